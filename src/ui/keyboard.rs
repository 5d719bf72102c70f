//! What a key press asks for.

use egui::{Event, Key, Modifiers};

use super::Request;
use super::command::Command;
use crate::app::{Action, Direction, Mode, Pen, Selecting};
use crate::board::Digit;

/// `on_control` is whether a button or slider has the focus, and so keeps the keys that work it.
pub fn interpret(event: &Event, mode: Mode, on_control: bool) -> Option<Request> {
    let (key, physical_key, modifiers) = match event {
        Event::Copy => return Some(Command::Copy.into()),
        Event::Paste(text) => return Some(Action::Paste(text.clone()).into()),
        Event::Key { key, physical_key, modifiers, pressed: true, .. } => {
            (*key, *physical_key, *modifiers)
        }
        _ => return None,
    };
    if on_control && modifiers.is_none() && (key == Key::Space || direction(key).is_some()) {
        return None;
    }
    match Command::for_key(key, modifiers, mode) {
        Some(command) => Some(command.into()),
        None if mode == Mode::StepThrough => None,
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
        Key::Space | Key::Period | Key::Comma if mode == Mode::Enter => Some(Action::Type(None)),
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
