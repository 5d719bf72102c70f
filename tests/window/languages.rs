//! Choosing a language, typing with an input method, and checking every screen in every language.

use std::collections::BTreeSet;

use egui::epaint::{ClippedShape, Shape, TextShape};
use egui::{Event, ImeEvent, Key, Rect, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use ninefold_language::Language;
use ninefold_testing::window::{Home, SCREENS, User, chinese};
use ninefold_testing::*;

#[test]
fn a_new_language_shows_at_once_even_in_an_open_hint_and_is_remembered() {
    let mut user = User::with(CLASSIC);
    user.press(Key::H).type_keys("HHH").sees("Place 8 in row 1, column 6.");
    user.choose(&["View", "Language", "简体中文"])
        .sees("在第1行第6列填8。")
        .sees("唯一解 · 30个已知数");
    let mut later = user.home.start();
    later.sees("逐步演示").choose(&["视图", "语言 (Language)", "跟随系统"]).sees("Step through");
    user.home.start().sees("Step through");
}

#[test]
fn the_systems_language_is_followed_until_one_is_chosen() {
    let home = Home::new().speaking(chinese());
    home.start().sees("玩一局").choose(&["视图", "语言 (Language)", "English"]).sees("Play a game");
    home.start().sees("Play a game");
}

#[test]
fn work_in_the_background_and_its_failures_speak_the_language() {
    let mut user = Home::new().speaking(chinese()).start();
    user.paste(&CLASSIC[1..]).sees("第1行有80格，应为81格。你的盘面没有变化。").click("确定");
    user.click("简单难度的新游戏").sees("简单题");
}

#[test]
fn a_lesson_has_the_english_name_beside_the_chinese_and_terms_are_explained() {
    let mut user = Home::new().speaking(chinese()).start();
    user.choose(&["学习", "摩天楼"]).sees("摩天楼（Skyscraper）").click("关闭");
    user.choose(&["回到我的盘面"]).paste(CLASSIC).press(Key::H);
    user.harness.get_by_role_and_label(Role::Label, "看看第2宫。").focus();
    user.settle().sees("粗线围出的九个3×3方块之一");
}

#[test]
fn an_input_method_is_on_in_a_text_field_and_off_on_the_board() {
    let is_on = |user: &User| user.harness.output().platform_output.ime.is_some();
    let mut user = User::with(CLASSIC);
    assert!(!is_on(&user));
    assert!(is_on(user.choose(&["Edit", "Title and author…"])));
    user.event(Event::Ime(ImeEvent::Preedit {
        text: "shu du ti".into(),
        active_range_chars: None,
    }));
    user.event(Event::Ime(ImeEvent::Commit("数独题".into()))).press(Key::Enter).sees("数独题");
    assert!(!is_on(&user));
    assert_eq!(user.click_cell(1, 3).type_keys("4").cell(1, 3), "4, yours");
}

/// Each text that is painted, with where it is and what it is clipped to.
fn painted(user: &User) -> Vec<(&TextShape, Rect, Rect)> {
    fn texts(shape: &Shape) -> Vec<&TextShape> {
        match shape {
            Shape::Text(text) => vec![text],
            Shape::Vec(shapes) => shapes.iter().flat_map(texts).collect(),
            _ => Vec::new(),
        }
    }
    let each = user.harness.output().shapes.iter().flat_map(
        |ClippedShape { clip_rect, shape, .. }| {
            texts(shape).into_iter().map(|text| (text, text.visual_bounding_rect(), *clip_rect))
        },
    );
    each.filter(|(_, rect, clip)| rect.is_positive() && rect.y_range().intersects(clip.y_range()))
        .collect()
}

/// Describes each text that is clipped at the left or the right, or that overlaps another text.
fn misfits(user: &User) -> Vec<String> {
    let mut all = painted(user);
    all.retain(|(text, ..)| text.galley.text().chars().count() > 2 && !is_code(text));
    let mut misfits = Vec::new();
    for (index, (text, rect, clip)) in all.iter().enumerate() {
        if rect.left() < clip.left() - 1.0 || rect.right() > clip.right() + 1.0 {
            misfits.push(format!("clipped: {} ({rect} in {clip})", text.galley.text()));
        }
        let is_touched = |(_, other, its_clip): &&(_, Rect, Rect)| {
            its_clip == clip && other.shrink(1.0).intersects(*rect)
        };
        let touched = all[index + 1..].iter().take(8).find(is_touched);
        misfits.extend(touched.map(|(other, ..)| {
            format!("{} runs into {}", text.galley.text(), other.galley.text())
        }));
    }
    misfits
}

fn is_code(text: &TextShape) -> bool {
    text.galley
        .job
        .sections
        .iter()
        .all(|it| it.format.font_id.family == egui::FontFamily::Monospace)
}

/// Words that rightly stay untranslated: names of keys, words of code, the tests' own titles, and the
/// English name of a technique in its lesson.
const NOT_OURS: &str = "Alt Ctrl Shift Delete Down End Enter Escape Home Minus Page Plus Tab Up \
                        Python board boxes cols rows seen Puzzle ron Hidden single Skyscraper \
                        Tuesday txt contradiction";

/// The words on the screen, or for a screen reader, that have not been through the catalogue.
fn untranslated(user: &User) -> BTreeSet<String> {
    let nodes = user.harness.root().children_recursive().map(|node| node.accesskit_node());
    let nodes = nodes.filter(|node| !matches!(node.role(), Role::Code | Role::TextRun));
    let spoken = nodes.flat_map(|node| [node.label(), node.value(), node.description()]).flatten();
    let shown = painted(user).into_iter().filter(|(text, ..)| !is_code(text));
    let all = spoken.chain(shown.map(|(text, ..)| text.galley.text().to_owned()));
    let is_plain =
        |word: &&str| word.len() > 1 && word.chars().all(|one| one.is_ascii_alphabetic());
    let words = |text: String| {
        Vec::from_iter(
            text.split(|one: char| !one.is_alphanumeric()).filter(is_plain).map(str::to_owned),
        )
    };
    all.flat_map(words)
        .filter(|word| NOT_OURS.split_whitespace().all(|known| known != word))
        .collect()
}

#[test]
fn every_screen_is_all_from_the_catalogue_and_has_room_for_longer_words() {
    let mut faults = Vec::new();
    for (name, reach) in SCREENS {
        let mut user = User::new();
        reach(&mut user).harness.remove_cursor();
        faults.extend(
            untranslated(user.speak(Language::PSEUDO))
                .iter()
                .map(|word| format!("{name}: untranslated: {word}")),
        );
        for size in [[1100.0, 820.0], [640.0, 480.0]] {
            user.harness.set_size(size.into());
            for language in Language::all().chain([Language::PSEUDO]) {
                let place = format!("{name}, {}, {}", language.tag(), size[0]);
                faults.extend(
                    misfits(user.speak(language)).iter().map(|fault| format!("{place}: {fault}")),
                );
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_tabs_in_the_toolbar_leave_room_for_its_buttons_in_every_language() {
    let mut user = User::with(CLASSIC);
    for size in [[640.0, 480.0], [880.0, 620.0]] {
        user.harness.set_size(size.into());
        for (key, language) in [Key::F3, Key::F4, Key::F6]
            .into_iter()
            .flat_map(|key| Language::all().map(move |one| (key, one)))
        {
            user.press(key).speak(language);
            let in_toolbar = |role| {
                let places = user.harness.query_all_by_role(role).map(|node| node.rect());
                Vec::from_iter(places.filter(|place| place.center().y < 70.0))
            };
            let (tabs, buttons) = (in_toolbar(Role::Tab), in_toolbar(Role::Button));
            assert!(tabs.len() >= 3 && buttons.len() >= 2);
            for tab in tabs {
                let is_clear = buttons.iter().all(|button| !button.intersects(tab.shrink(1.0)));
                assert!(is_clear, "{key:?} in {} at {size:?}", language.tag());
            }
            user.press(Key::Escape);
        }
    }
}
