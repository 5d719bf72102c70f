//! Compares every screen with its picture in `tests/snapshots`. It needs a graphics driver.

use egui::Theme;
use egui_kittest::{Harness, SnapshotOptions, SnapshotResults};
use ninefold_language::Language;
use ninefold_testing::in_repository;
use ninefold_testing::window::{Home, SCREENS, User};

const LOOKS: [(&str, Theme, [f32; 2]); 3] = [
    ("light", Theme::Light, [1100.0, 820.0]),
    ("dark-small", Theme::Dark, [640.0, 480.0]),
    ("dark-wide", Theme::Dark, [1500.0, 820.0]),
];

fn seen_in(theme: Theme, size: [f32; 2], reach: fn(&mut User) -> &mut User) -> User {
    let builder = Harness::builder().with_size(size).with_render_cursor(false);
    let mut user = Home::new().start_in(builder, None);
    user.harness.input_mut().system_theme = Some(theme);
    reach(&mut user).harness.remove_cursor();
    user.settle();
    user
}

/// Allows small differences, because graphics drivers round the edges of shapes a little differently.
fn options() -> SnapshotOptions {
    SnapshotOptions::new()
        .output_path(in_repository("tests/snapshots"))
        .threshold(1.5)
        .max_failed_pixels(20)
}

#[test]
fn snapshots() {
    let mut results = SnapshotResults::new();
    for (name, reach) in SCREENS {
        let is_wider = ["each-digit", "one-pass", "logic", "filtered-steps"].contains(&name);
        for (look, theme, size) in LOOKS.into_iter().take(2 + usize::from(is_wider)) {
            let mut user = seen_in(theme, size, reach);
            results.add(user.harness.try_snapshot_options(format!("{name}-{look}"), &options()));
        }
    }
}

#[test]
fn snapshots_in_other_languages() {
    const MAIN: &str = "home no-solution hint logic each-digit lesson learn statistics print-book find view-menu candidate-colours calendar";
    // German has the longest words, so it is drawn in the smallest window.
    let looks = [("zh", LOOKS[0]), ("zh", LOOKS[1]), ("de", LOOKS[1])];
    let mut results = SnapshotResults::new();
    for (name, reach) in
        SCREENS.into_iter().filter(|(name, _)| MAIN.split(' ').any(|it| it == *name))
    {
        for (tag, (look, theme, size)) in looks {
            let mut user = seen_in(theme, size, reach);
            let harness = &mut user.speak(Language::tagged(tag).unwrap()).harness;
            results.add(harness.try_snapshot_options(format!("{tag}-{name}-{look}"), &options()));
        }
    }
}
