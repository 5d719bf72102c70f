//! What a key press asks for.

use std::sync::Arc;

use egui::{Color32, Event, Key, Modifiers};
use image::RgbaImage;

use super::Request;
use super::command::Command;
use crate::app::{Action, App, Direction, Mode, Pen, Selecting};
use crate::board::Digit;

/// `on_control` is whether a button or slider has the focus, and so keeps the keys that work it.
pub fn interpret(event: &Event, app: &App, on_control: bool) -> Option<Request> {
    let mode = app.mode();
    let (key, physical_key, modifiers) = match event {
        Event::Copy => return Some(Command::Copy.into()),
        Event::Paste(text) => return Some(Action::Paste(text.clone()).into()),
        Event::PasteImage(image) => {
            let pixels =
                image.pixels().iter().map(Color32::to_srgba_unmultiplied).collect::<Vec<_>>();
            let image = RgbaImage::from_raw(
                image.width() as u32,
                image.height() as u32,
                pixels.into_flattened(),
            );
            return Some(Action::PastePicture(Arc::new(image?)).into());
        }
        Event::Key { key, physical_key, modifiers, pressed: true, .. } => {
            (*key, *physical_key, *modifiers)
        }
        _ => return None,
    };
    let works_controls = matches!(key, Key::Space | Key::Enter) || direction(key).is_some();
    if on_control && modifiers.is_none() && works_controls {
        return None;
    }
    // On some layouts a digit's key has one of these signs, and there a pencil mark comes first.
    let is_mark = mode == Mode::Play
        && matches!(key, Key::Plus | Key::Minus)
        && physical_key.and_then(number).is_some();
    match Command::for_key(key, modifiers, mode).filter(|_| !is_mark) {
        Some(command) => Some(command.into()),
        None if mode == Mode::StepThrough || mode == Mode::Review && app.proof().is_none() => None,
        None => on_board(key, physical_key, modifiers, mode).map(Into::into),
    }
}

fn on_board(
    key: Key,
    physical_key: Option<Key>,
    modifiers: Modifiers,
    mode: Mode,
) -> Option<Action> {
    // By the key's place, so that AZERTY works unshifted.
    let number = physical_key.and_then(number).or(number(key));
    if mode == Mode::Play && !modifiers.is_none() {
        let pens = [
            (Modifiers::SHIFT, Pen::Corner),
            (Modifiers::COMMAND, Pen::Centre),
            (Modifiers::ALT, Pen::Colour),
        ];
        let (_, pen) = pens.into_iter().find(|(held, _)| modifiers.matches_exact(*held))?;
        return match direction(key) {
            Some(way) => modifiers.shift.then_some(Action::ChangeSelection(Selecting::Extend(way))),
            None => Some(Action::Mark(pen, Digit::new(number?)?)),
        };
    }
    // Some layouts need Shift for a digit or a dot.
    if !(modifiers.is_none() || modifiers.shift_only()) {
        return None;
    }
    match key {
        // These come first, because they are also the numpad's digits with Num Lock off.
        _ if direction(key).is_some() => direction(key).map(Action::Move),
        Key::Home | Key::End | Key::PageUp | Key::PageDown | Key::Insert => None,
        Key::Backspace => Some(Action::Backspace),
        Key::Space | Key::Period | Key::Comma if mode != Mode::Play => Some(Action::Type(None)),
        _ => number.map(|number| Action::Type(Digit::new(number))),
    }
}

fn number(key: Key) -> Option<u8> {
    key.name().parse().ok()
}

fn direction(key: Key) -> Option<Direction> {
    match key {
        Key::ArrowUp => Some(Direction::Up),
        Key::ArrowDown => Some(Direction::Down),
        Key::ArrowLeft => Some(Direction::Left),
        Key::ArrowRight => Some(Direction::Right),
        _ => None,
    }
}
