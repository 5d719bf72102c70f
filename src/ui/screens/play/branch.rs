//! The card of a "What if?" branch.

use egui::Ui;

use crate::app::{App, WhatIf, WhatIfAction};
use crate::board::Candidate;
use crate::explain;
use crate::phrase::phrase;
use crate::ui::Outbox;
use crate::ui::command::Command;
use crate::ui::widgets::{Card, Look, Tone, command_button, explained};

pub fn show(ui: &mut Ui, branch: &WhatIf, app: &App, outbox: &mut Outbox) {
    let (heading, tone, text) = match branch.broken() {
        Some(fact) => {
            ("A contradiction", Tone::Bad, phrase!("Now {broken}.", broken = explain::is_broken(fact)))
        }
        None if branch.has_duplicate() => ("A contradiction", Tone::Bad, "Now a digit repeats.".into()),
        None if branch.sheet().values().is_solved() => {
            ("It works out", Tone::Good, "Every cell is filled, and nothing repeats.".into())
        }
        None => (
            "What if?",
            Tone::Caution,
            "Try a digit, or strike a candidate. Your board stays as it is unless you keep the branch.".into(),
        ),
    };
    Card::headed(heading, tone).show(ui, |ui| {
        explained(ui, text);
        let disproved = branch.disproved();
        if let Some(Candidate { cell, digit }) = disproved {
            explained(ui, phrase!("So {cell} is not {digit}.", cell, digit));
        }
        ui.horizontal_wrapped(|ui| {
            let mut button = |action, name: &str, is_first: bool| {
                command_button(ui, Command::WhatIf(action), app, outbox, |button| {
                    button.named(name).look(if is_first { Look::Primary } else { Look::Outlined })
                });
            };
            match (tone, disproved) {
                (_, Some(wrong)) => {
                    button(WhatIfAction::Conclude, &format!("Remove the {}", wrong.digit), true)
                }
                (Tone::Caution, _) => button(WhatIfAction::PlaySingles, "Play the singles", true),
                _ => {}
            }
            button(WhatIfAction::Keep, "Keep", tone == Tone::Good);
            button(WhatIfAction::Drop, "Drop", tone == Tone::Bad && disproved.is_none());
        });
    });
}
