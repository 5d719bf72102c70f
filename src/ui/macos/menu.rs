//! The application menu, in the bar at the top of the screen.
//!
//! It takes the place of winit's, whose Quit ends the program at once. This Quit closes the window instead,
//! so that the user is asked about any unsaved work.

use std::cell::RefCell;
use std::sync::Arc;

use egui::{Context, ViewportCommand};
use muda::accelerator::{Accelerator, Code, Modifiers};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};
use ninefold_language::tr;

const QUIT: &str = "quit";

thread_local! {
    /// The menu works only for as long as it is kept. There is none in tests, which have no desktop.
    static MENU: RefCell<Option<Menu>> = const { RefCell::new(None) };
}

/// Shows the menu. Call it on the main thread, once the event loop is running.
pub fn install(ctx: &Context) {
    let ctx = ctx.clone();
    MenuEvent::set_event_handler(Some(Arc::new(move |event: MenuEvent| {
        if event.id == QUIT {
            ctx.send_viewport_cmd(ViewportCommand::Close);
        }
    })));
    show();
}

/// Writes the menu again in the current language.
pub fn translate() {
    if MENU.with_borrow(Option::is_some) {
        show();
    }
}

fn show() {
    // Without the menu, Cmd+Q still reaches the window's own Quit.
    if let Ok(menu) = build() {
        menu.init_for_nsapp();
        MENU.set(Some(menu));
    }
}

fn build() -> muda::Result<Menu> {
    let quit_keys = Accelerator::new(Modifiers::META, Code::KeyQ);
    let application = Submenu::with_items(
        "Ninefold",
        true,
        &[
            &PredefinedMenuItem::about(Some(&tr!("about-ninefold").to_string()), None),
            &PredefinedMenuItem::separator(),
            &PredefinedMenuItem::services(Some(&tr!("macos-services").to_string())),
            &PredefinedMenuItem::separator(),
            &PredefinedMenuItem::hide(Some(&tr!("macos-hide").to_string())),
            &PredefinedMenuItem::hide_others(Some(&tr!("macos-hide-others").to_string())),
            &PredefinedMenuItem::show_all(Some(&tr!("macos-show-all").to_string())),
            &PredefinedMenuItem::separator(),
            &MenuItem::with_id(QUIT, tr!("macos-quit").to_string(), true, Some(quit_keys)),
        ],
    )?;
    Menu::with_items(&[&application])
}
