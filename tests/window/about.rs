//! About, with the notices that the licences of fonts and crates ask for.

use egui::Key;
use ninefold_testing::window::User;

#[test]
fn about_has_the_version_and_the_notices_which_the_keyboard_can_scroll() {
    let mut user = User::new();
    user.choose(&["Help", "About Ninefold"]).sees(concat!("Ninefold ", env!("CARGO_PKG_VERSION")));
    user.sees("The Inter Project Authors");
    assert!(!user.can_see("The font Noto"));
    user.press(Key::Tab);
    let has_reached_next_font = (0..10).any(|_| user.press(Key::PageDown).can_see("The font Noto"));
    assert!(has_reached_next_font);
}

#[test]
fn the_notices_cover_the_fonts_that_come_inside_crates() {
    let notices = include_str!("../../THIRD-PARTY-NOTICES.txt");
    for holder in ["UBUNTU FONT LICENCE", "Source Foundry", "Bitstream", "PDFium Authors", "Lucide"]
    {
        assert!(notices.contains(holder), "{holder}");
    }
}
