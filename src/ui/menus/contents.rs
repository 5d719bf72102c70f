//! What is in each menu. A control that is always in view, such as a mode's tab, is not repeated here, and
//! neither are Play's tools.

use ninefold_collection::ListFormat;
use ninefold_formats::{Capacity, Format};
use ninefold_language::{Language, Phrase, file_name, tr};
use ninefold_logic::difficulty::Level;
use ninefold_logic::generator::daily;
use ninefold_logic::watchable::CodeLanguage;
use ninefold_render::print::Output;
use ninefold_render::scene::NoteLayout;

use super::items::{Item, Menu};
use crate::app::{
    Approach, BoardPart, FileAction, GameAction, GameKind, Page, Post, PuzzleAction, Sample,
    Scaling, SettingsAction, StepAction, Switch, Theme,
};
use crate::ui::command::Command;

pub fn file(menu: &mut Menu) {
    menu.commands(&[Command::Open]);
    menu.submenu_if(!menu.app.settings().recent().is_empty(), tr!("open-recent"), recent_files);
    menu.submenu(tr!("open-a-sample"), samples);
    menu.commands_if_usable(&[Command::GoBack]);
    menu.separator();
    menu.commands(&[Command::Save, Command::SaveAs]);
    let can_export = menu.app.can(&FileAction::ExportPicture(Output::Png).into());
    menu.submenu_if(can_export, tr!("export"), |menu| {
        parts_and_formats(menu, FileAction::Export);
        if menu.app.list_on_show().is_some() {
            menu.submenu(tr!("the-list"), list_formats);
        }
        menu.separator();
        for output in [Output::Png, Output::Svg] {
            menu.action(output.label(), FileAction::ExportPicture(output));
        }
    });
    menu.commands(&[Command::Print]);
    menu.separator();
    menu.commands(&[Command::SetPuzzle, Command::MakePuzzles, Command::MakeBook]);
    menu.separator();
    menu.commands(&[Command::Quit]);
}

pub fn edit(menu: &mut Menu) {
    menu.commands(&[Command::Undo, Command::Redo]);
    menu.separator();
    menu.commands(&[Command::CopyClues, Command::CopyBoard]);
    menu.submenu_if(Command::CopyBoard.is_enabled(menu.app), tr!("copy-as"), |menu| {
        parts_and_formats(menu, FileAction::Copy);
        menu.submenu(tr!("forum-post"), |menu| {
            menu.commands(&[Post::Position, Post::Step, Post::Path].map(Command::CopyPost));
        });
    });
    menu.commands(&[Command::Paste]);
    menu.commands_if_usable(&[Command::InsertCell, Command::RemoveCell]);
    menu.separator();
    menu.commands(&[
        Command::SelectAll,
        Command::SwitchSource,
        Command::ClearAnswers,
        Command::ClearBoard,
        Command::Header,
    ]);
}

pub fn game(menu: &mut Menu) {
    menu.commands(&[Command::NewGame, Command::Today]);
    menu.commands(&[Page::Calendar, Page::Statistics].map(Command::Page));
    menu.commands(&[Command::Practise]);
    menu.commands_if_usable(&[Command::Pause, Command::Restart]);
    menu.commands_if_usable(&[Command::Reveal, Command::WhyWrong, Command::Rewind]);
    menu.commands_if_usable(&[Command::GoToStep, Command::ContinueFromHere]);
    menu.separator();
    menu.commands(&[Command::Review, Command::StepFromBoard, Command::Techniques]);
}

pub fn view(menu: &mut Menu) {
    let settings = menu.app.settings();
    menu.submenu(tr!("theme"), |menu| {
        let themes = [
            (tr!("follow-the-system"), Theme::System),
            (tr!("light"), Theme::Light),
            (tr!("dark"), Theme::Dark),
        ];
        choices(menu, themes, settings.theme(), SettingsAction::SetTheme);
    });
    menu.submenu(tr!("language"), |menu| {
        // Each language is listed under its own name, so that anyone can find theirs.
        let own = |one: Language| (one.write(&tr!("language-name")).into(), Some(one));
        let languages =
            [(tr!("follow-the-system"), None)].into_iter().chain(Language::all().map(own));
        choices(menu, languages, settings.language(), SettingsAction::SetLanguage);
    });
    menu.submenu(tr!("candidates-label"), |menu| {
        let layouts = [
            (tr!("notes-automatic"), NoteLayout::Automatic),
            (tr!("notes-fixed"), NoteLayout::Fixed),
            (tr!("notes-packed"), NoteLayout::Packed),
        ];
        choices(menu, layouts, settings.note_layout(), SettingsAction::SetNoteLayout);
        menu.separator();
        menu.commands(&[Command::Toggle(Switch::TidyMarks)]);
    });
    menu.submenu(tr!("notation"), |menu| {
        menu.commands(&[Switch::ShortCellNames, Switch::Eureka].map(Command::Toggle));
    });
    menu.separator();
    menu.commands(&[Scaling::Larger, Scaling::Smaller, Scaling::Reset].map(Command::Scale));
    menu.separator();
    menu.commands(
        &[Switch::Timer, Switch::ShowMistakes, Switch::ReduceMotion].map(Command::Toggle),
    );
    // The status bar offers to turn this setting on when it may be needed, so the menu only has to offer
    // turning it off.
    if settings.is_on(Switch::OwnBrowser) {
        menu.commands(&[Command::Toggle(Switch::OwnBrowser)]);
    }
}

pub fn help(menu: &mut Menu) {
    menu.commands(&[Command::Find, Command::Glossary, Command::About]);
}

pub fn new_games(menu: &mut Menu) {
    for level in Level::ALL {
        menu.action(level.title(), GameAction::New(GameKind::at(level)));
    }
    menu.separator();
    for level in daily::LEVELS {
        menu.action(
            tr!("today-at", level = level.title()),
            GameAction::Daily(menu.app.today(), level),
        );
    }
    menu.separator();
    menu.commands(&[Command::Page(Page::Calendar)]);
    menu.add(Item { name: tr!("more-choices"), ..Item::of(Command::NewGame, menu.app) });
}

/// The tabs of Step through and the languages of its code, which are in no menu but can be found by name.
pub fn ways_to_step(menu: &mut Menu) {
    for approach in Approach::ALL.into_iter().filter(|&approach| approach != Approach::Review) {
        menu.action(approach.title(), PuzzleAction::Watch(approach));
    }
    let languages =
        CodeLanguage::ALL.map(|one| (tr!("code-in", language = one.name().to_owned()), one));
    choices(menu, languages, menu.app.settings().code_language(), SettingsAction::SetCodeLanguage);
}

pub fn samples(menu: &mut Menu) {
    for sample in Sample::ALL {
        let (name, remark) = (sample.name.clone(), Some(sample.description.clone()));
        menu.add(Item { remark, ..Item::doing(name, FileAction::OpenSample(sample), menu.app) });
    }
}

/// The menu that copies a board as an array, in the notation that programming exercises use.
pub fn arrays(menu: &mut Menu) {
    menu.action(tr!("copy-clues-as-array"), FileAction::Copy(BoardPart::Clues, Format::Json));
    menu.action(tr!("copy-step-as-array"), FileAction::Copy(BoardPart::Whole, Format::Json));
    menu.action(tr!("copy-answer-as-array"), StepAction::CopyAnswer);
}

pub fn list_printing(menu: &mut Menu) {
    menu.commands(&[Command::PrintList, Command::MakeBook]);
}

fn recent_files(menu: &mut Menu) {
    for path in menu.app.settings().recent() {
        let item =
            Item::doing(file_name(path).into(), FileAction::OpenFile(path.clone()), menu.app);
        menu.add(Item { tooltip: Some(path.display().to_string()), ..item });
    }
    menu.separator();
    menu.action(tr!("clear-this-list"), SettingsAction::ClearRecentFiles);
}

/// The clues or the whole board, in each format that other programs read.
fn parts_and_formats(menu: &mut Menu, action: fn(BoardPart, Format) -> FileAction) {
    for (name, part) in
        [(tr!("the-clues"), BoardPart::Clues), (tr!("the-whole-board"), BoardPart::Whole)]
    {
        menu.submenu(name, |menu| {
            for format in Format::ALL.into_iter().filter(|&format| format != Format::Native) {
                menu.action(format.spec().label, action(part, format));
            }
        });
    }
}

pub fn list_formats(menu: &mut Menu) {
    let mut work =
        menu.app.workspace().collection().into_iter().flat_map(|collection| collection.work());
    let has_work = work.any(|(_, open)| Format::Line.drops_work_of(open.board()));
    for format in ListFormat::all().filter(|format| format.spec().capacity != Capacity::One) {
        let remark = (has_work && !format.spec().keeps_progress).then_some(tr!("clues-only"));
        let item = Item::doing(format.spec().label, FileAction::ExportList(format), menu.app);
        menu.add(Item { remark, ..item });
    }
}

/// Adds a line for each value of a setting, with a tick beside the `chosen` one.
fn choices<T: PartialEq>(
    menu: &mut Menu,
    all: impl IntoIterator<Item = (Phrase, T)>,
    chosen: T,
    set: fn(T) -> SettingsAction,
) {
    for (name, value) in all {
        menu.add(Item {
            is_ticked: Some(value == chosen),
            ..Item::doing(name, set(value), menu.app)
        });
    }
}
