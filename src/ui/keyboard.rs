//! What a key press asks for.

use egui::{Event, Key, Modifiers};

use super::Request;
use super::command::Command;
use crate::app::{Action, Direction, Mode};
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
    // Some layouts need Shift for a digit or a dot. In Play, Shift and a digit is not a digit.
    if !(modifiers.is_none() || modifiers.shift_only() && mode == Mode::Enter) {
        return None;
    }
    match key {
        // These come first, because they are also the numpad's digits with Num Lock off.
        _ if direction(key).is_some() => direction(key).map(Action::Move),
        Key::Home | Key::End | Key::PageUp | Key::PageDown | Key::Insert => None,
        Key::Backspace => Some(Action::Backspace),
        Key::Space | Key::Period | Key::Comma if mode == Mode::Enter => Some(Action::Type(None)),
        // By the key's place, so that AZERTY works unshifted.
        _ => physical_key.and_then(number).or(number(key)).map(|n| Action::Type(Digit::new(n))),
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
