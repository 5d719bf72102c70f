//! The commands' help, which comes from the catalogue. It is added only when something shows it, so
//! that a command which says nothing never reads the catalogue.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, ArgAction, Command, CommandFactory};
use ninefold_language::{Language, Phrase, tr};

use crate::Arguments;

/// For arguments that ask for help or are wrong: says so in the language that they name, and exits.
pub(super) fn parse_again() -> Arguments {
    let words = Vec::from_iter(std::env::args_os().map(|word| word.to_string_lossy().into_owned()));
    let mut words = words.iter().flat_map(|word| word.splitn(2, '='));
    let tag = words.find(|&word| word == "--lang").and_then(|_| words.next());
    tag.and_then(Language::tagged).unwrap_or_default().make_current();
    command().get_matches();
    <Arguments as clap::Parser>::parse()
}

/// With the help in the current language.
pub fn command() -> Command {
    described(Arguments::command())
        .about(tr!("about-commands").to_string())
        .after_help(tr!("about-exit-status").to_string())
        .mut_subcommands(|command| {
            let about = Phrase::Named(format!("about-{}", command.get_name()));
            let example = Phrase::Named(format!("example-{}", command.get_name()));
            let example = format!("{}\n  {example}", tr!("help-example"));
            without_idle_json(described(command)).about(about.to_string()).after_help(example)
        })
}

/// Every command accepts `--json`, but those that print no puzzles do not list it.
fn without_idle_json(command: Command) -> Command {
    if !["print", "completions", "man-pages"].contains(&command.get_name()) {
        return command;
    }
    command.arg(Arg::new("json").long("json").action(ArgAction::SetTrue).hide(true))
}

/// An argument that many commands share has one message for all of them.
fn described(command: Command) -> Command {
    let name = command.get_name().to_owned();
    command.mut_args(|argument| {
        let id = argument.get_id().as_str().replace('_', "-");
        let own = Phrase::find(format!("argument-{name}-{id}"));
        let help = own.unwrap_or_else(|| Phrase::Named(format!("argument-{id}")));
        with_choices(argument.help(help.to_string()), &id)
    })
}

/// Describes each value that an argument can have, provided that the catalogue describes them all.
fn with_choices(argument: Arg, id: &str) -> Arg {
    let describe = |value: PossibleValue| {
        let name = value.get_name();
        // A format is described by its name in the menus.
        let format = || (id == "to").then(|| Phrase::find(format!("format-{name}")))?;
        let help = Phrase::find(format!("choice-{id}-{name}")).or_else(format)?;
        Some(value.help(help.to_string()))
    };
    match argument.get_possible_values().into_iter().map(describe).collect::<Option<Vec<_>>>() {
        Some(values) if !values.is_empty() => {
            argument.value_parser(PossibleValuesParser::new(values))
        }
        _ => argument,
    }
}
