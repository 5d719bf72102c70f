//! Seeded clicks on whatever is on the screen, and keys in between.

use egui::accesskit::Action;
use egui::{Key, Modifiers, Role};
use egui_kittest::kittest::NodeT;
use fastrand::Rng;

use crate::common::*;
use crate::screens::SCREENS;
use crate::user::User;

/// These would leave the test: for the system's viewer, or for good.
const AVOIDED: [&str; 3] = ["Print", "Quit", "Quit without saving"];
const KEYS: [Key; 12] = {
    use Key::*;
    [Num1, Num7, Space, Escape, Delete, ArrowDown, ArrowRight, H, N, F2, F3, F4]
};

#[test]
fn any_control_can_be_used_at_any_time_and_the_verdict_stays_true() {
    for (seed, (name, reach)) in (0..).zip(SCREENS) {
        let (mut user, mut rng) = (User::new(), Rng::with_seed(seed));
        reach(&mut user);
        for _ in 0..40 {
            act(&mut user, &mut rng);
            user.harness.run_steps(2);
            assert_verdict(&user, name);
        }
    }
}

fn act(user: &mut User, rng: &mut Rng) {
    if user.can_see("File name") {
        // The chooser starts among the user's real files.
        user.click("File name").press_with(Modifiers::COMMAND, Key::A).choose_file("puzzle.ron");
        return;
    }
    if rng.u8(..4) == 0 && !user.can_see("Save as PDF") {
        return user.queue_keys(rng.choice(KEYS), Modifiers::NONE);
    }
    let dialog = user.harness.root().children_recursive().find(|n| n.accesskit_node().is_modal());
    let controls = dialog.unwrap_or(user.harness.root()).children_recursive().filter(|node| {
        let node = node.accesskit_node();
        node.data().supports_action(Action::Click)
            && !node.is_disabled()
            && !AVOIDED.contains(&node.label().unwrap_or_default().as_str())
            && (node.role() != Role::GridCell || rng.u8(..20) == 0)
    });
    let controls: Vec<_> = controls.collect();
    rng.choice(controls).expect("something to click").click_accesskit();
}

fn assert_verdict(user: &User, screen: &str) {
    let cells = user.cells();
    let clue =
        |cell: &String| if cell.contains("given") { cell.as_bytes()[0] as char } else { '.' };
    let givens: String = cells.iter().map(clue).collect();
    // A paused game hides its board, and an exercise has a board of its own.
    if cells.len() == 81 && givens != EMPTY && !user.can_see("Practising") {
        let count = givens.matches(char::is_numeric).count();
        let solutions = ninefold::count(&givens.parse().unwrap(), 2);
        for (number, verdict) in (0..).zip(["No solution", "One solution", "Several solutions"]) {
            let is_shown = user.status().starts_with(&format!("{verdict} · "));
            let is_true = number == solutions && user.status().contains(&format!("· {count} clue"));
            assert!(!is_shown || is_true, "from {screen}: {} for {givens}", user.status());
        }
    }
}
