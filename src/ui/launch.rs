//! Opening the window, or saying why it will not open.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use clap::Parser;
use eframe::{NativeOptions, Renderer};
use egui::vec2;
use egui_system_font_provider::SystemFontProvider;
use ninefold_language::{Phrase, tr};

use super::Window;
use crate::app::{Environment, Geometry, JobPanic, Settings};

const ICON: &[u8] = include_bytes!("../../assets/icon.png");
/// The limit on the window's width and height. Not every graphics driver can draw a larger one.
const MAX_SIDE: u16 = 8_192;

/// The renderers to try, in order. A driver may be installed and yet fail to start.
const RENDERERS: &[Renderer] = &[
    #[cfg(windows)]
    Renderer::Wgpu,
    Renderer::Glow,
];

const REMEDY: Phrase = if cfg!(windows) {
    tr!("remedy-windows")
} else if cfg!(target_os = "macos") {
    tr!("remedy-macos")
} else {
    tr!("remedy-linux")
};

#[derive(Parser)]
#[command(name = "ninefold", version, about = tr!("tagline").to_string())]
struct Arguments {
    #[arg(help = tr!("file-to-open").to_string())]
    file: Option<PathBuf>,
}

/// Opens the window, and returns when it closes.
pub fn main() -> ExitCode {
    let environment = Environment::standard();
    let Arguments { file } = Arguments::try_parse().unwrap_or_else(|error| {
        // On Windows the program has no console to print to.
        if cfg!(windows) {
            show_message(&error.to_string());
        }
        error.exit()
    });
    environment.language.make_current();
    let has_opened = Cell::new(false);
    let attempt = |renderer| {
        // A missing system library makes the windowing library panic.
        let run = AssertUnwindSafe(|| run(&environment, file.as_deref(), renderer, &has_opened));
        match panic::catch_unwind(run) {
            Ok(result) => result.map_err(|error| error.to_string()),
            Err(panic) => Err(JobPanic::from(panic).0.into()),
        }
    };
    let mut result = attempt(RENDERERS[0]);
    for &renderer in &RENDERERS[1..] {
        if !has_opened.get() {
            result = result.or_else(|cause| attempt(renderer).map_err(|_| cause));
        }
    }
    let Err(cause) = result else { return ExitCode::SUCCESS };
    let trouble = if has_opened.get() {
        tr!("had-to-close")
    } else {
        tr!("could-not-open-window", remedy = REMEDY)
    };
    let message = format!("{trouble}\n\n{cause}");
    eprintln!("{message}");
    // A user who started the program from a desktop menu does not see standard error.
    if !std::io::IsTerminal::is_terminal(&std::io::stderr()) {
        show_message(&message);
    }
    ExitCode::FAILURE
}

fn run(
    environment: &Environment,
    file: Option<&Path>,
    renderer: Renderer,
    has_opened: &Cell<bool>,
) -> eframe::Result {
    let size = |window: Geometry| {
        vec2(window.width.min(MAX_SIDE).into(), window.height.min(MAX_SIDE).into())
    };
    let last = Settings::last_window(&environment.settings_folder);
    let smallest = size(Geometry::MIN);
    let viewport = egui::ViewportBuilder::default()
        .with_app_id("ninefold")
        .with_icon(eframe::icon_data::from_png_bytes(ICON).unwrap_or_default())
        .with_inner_size(size(last).max(smallest))
        .with_min_inner_size(smallest)
        .with_maximized(last.maximised);
    // Dithering smooths gradients, of which there are none, and is slow where drawing is done in software.
    let mut options = NativeOptions { viewport, renderer, dithering: false, ..Default::default() };
    adapt_to_system(&mut options);
    // eframe would list the system's fonts while the first frame is drawn. From here, that is done while the
    // graphics driver loads.
    let system_fonts = Arc::new(SystemFontProvider::new());
    options.system_font_fallback = false;
    let create = |creation: &eframe::CreationContext| {
        has_opened.set(true);
        creation.egui_ctx.add_font_provider(system_fonts);
        Box::new(Window::on_desktop(&creation.egui_ctx, environment, file))
    };
    eframe::run_native("Ninefold", options, Box::new(|creation| Ok(create(creation))))
}

/// Prefers the low-power graphics adapter. A grid of digits is no reason to wake a laptop's second card.
#[cfg(windows)]
fn adapt_to_system(options: &mut NativeOptions) {
    use eframe::egui_wgpu::{WgpuSetup, WgpuSetupCreateNew};
    use wgpu::PowerPreference;
    let mut graphics = WgpuSetupCreateNew::without_display_handle();
    graphics.power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    options.wgpu_options.wgpu_setup = WgpuSetup::CreateNew(graphics);
}

/// Turns off the default menu, in favour of our own in `macos::menu`.
#[cfg(target_os = "macos")]
fn adapt_to_system(options: &mut NativeOptions) {
    use winit::platform::macos::EventLoopBuilderExtMacOS;
    options.event_loop_builder = Some(Box::new(|builder| _ = builder.with_default_menu(false)));
    super::macos::opened_files::listen();
}

#[cfg(not(any(windows, target_os = "macos")))]
fn adapt_to_system(_: &mut NativeOptions) {}

fn show_message(text: &str) {
    rfd::MessageDialog::new().set_title("Ninefold").set_description(text).show();
}
