//! A simulated user, who sends clicks and keys to one window and reads what is on its screen.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use ninefold::ui::Window;
use ninefold_language::Language;

use super::Home;

/// Far longer than any test should take, so that a job that never ends fails instead of hanging.
const DEADLINE: Duration = Duration::from_secs(180);

/// One window and the means to drive it. Dropping a `User` ends the window without warning, as a crash would.
pub struct User {
    pub harness: Harness<'static, Window>,
    pub home: Home,
    /// The text that the window last copied.
    pub clipboard: String,
    pub(super) has_quit: bool,
}

impl Default for User {
    fn default() -> Self {
        Self::new()
    }
}

impl User {
    pub(super) fn of(harness: Harness<'static, Window>, home: Home) -> Self {
        let mut user = Self { harness, home, clipboard: String::new(), has_quit: false };
        user.settle();
        user
    }

    pub fn new() -> Self {
        Home::new().start()
    }

    /// A window in Play, with this puzzle pasted in.
    pub fn with(puzzle: &str) -> Self {
        let mut user = Self::new();
        user.paste(puzzle);
        user
    }

    /// Draws frames until the background work is done and its results are on the screen.
    ///
    /// The window's time barely moves while the work goes on. Otherwise a game's clock would depend on how
    /// fast the machine is.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        let mut quiet_frames = 0;
        self.wait_until("the background work to end", |user| {
            let is_busy = user.harness.state().is_busy();
            user.harness.input_mut().time = is_busy.then(|| user.harness.ctx.time() + 1e-6);
            quiet_frames = if is_busy { 0 } else { quiet_frames + 1 };
            quiet_frames == 3
        })
    }

    /// Draws frames until `is_done` returns true. `what` names the wait in the message if it times out.
    #[track_caller]
    pub fn wait_until(
        &mut self,
        what: &str,
        mut is_done: impl FnMut(&mut Self) -> bool,
    ) -> &mut Self {
        let started = Instant::now();
        loop {
            self.frame();
            if is_done(self) {
                return self;
            }
            assert!(
                started.elapsed() < DEADLINE,
                "gave up waiting for {what}: {:#?}",
                self.texts()
            );
            std::thread::yield_now();
        }
    }

    #[track_caller]
    pub fn waits_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |user| user.can_see(text))
    }

    /// Changes the language, even where a dialog covers the menu.
    pub fn speak(&mut self, language: Language) -> &mut Self {
        self.harness.state_mut().set_language(language);
        self.settle()
    }

    /// Makes background jobs with this label pause at their first report of progress, until the returned
    /// guard is dropped. A test can then act in the middle of a job without racing it.
    pub fn hold(&self, label: &'static str) -> Arc<()> {
        self.harness.state().hold_jobs(label)
    }

    /// Draws a frame, and records any text that it copies and any request to close the window.
    fn frame(&mut self) {
        self.harness.step();
        let output = self.harness.output();
        for command in &output.platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.clipboard.clone_from(text);
            }
        }
        let mut commands = output.viewport_output.values().flat_map(|viewport| &viewport.commands);
        self.has_quit |= commands.any(|command| *command == egui::ViewportCommand::Close);
    }

    pub fn event(&mut self, event: Event) -> &mut Self {
        self.harness.event(event);
        self.settle()
    }

    pub fn press(&mut self, key: Key) -> &mut Self {
        self.press_with(Modifiers::NONE, key)
    }

    pub fn ctrl(&mut self, key: Key) -> &mut Self {
        self.press_with(Modifiers::COMMAND, key)
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) -> &mut Self {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle()
    }

    /// Presses a key for each character, all within one frame.
    pub fn type_keys(&mut self, keys: &str) -> &mut Self {
        self.queue_keys(
            keys.chars().map(|c| Key::from_name(&c.to_string()).unwrap()),
            Modifiers::NONE,
        );
        self.settle()
    }

    /// Adds key presses to the next frame, without drawing it.
    pub fn queue_keys(&mut self, keys: impl IntoIterator<Item = Key>, modifiers: Modifiers) {
        for (key, pressed) in keys.into_iter().flat_map(|key| [(key, true), (key, false)]) {
            let event = Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
            self.harness.input_mut().events.push(event);
        }
    }

    /// Types the solution's digit into each cell that lacks it.
    pub fn finish(&mut self) -> &mut Self {
        let clues = self
            .cells()
            .iter()
            .map(|cell| if cell.contains("clue") { &cell[..1] } else { "." })
            .collect::<String>();
        let solution = ninefold::solve(&clues.parse().unwrap()).solution().unwrap().to_string();
        self.widget("Row 1, column 1").click_accesskit();
        let board = self.settle().board();
        for (at, (now, right)) in board.chars().zip(solution.chars()).enumerate() {
            let digit = (now != right).then(|| Key::from_name(&right.to_string()).unwrap());
            let onward = [Some(Key::ArrowRight), (at % 9 == 8).then_some(Key::ArrowDown)];
            self.queue_keys(digit.into_iter().chain(onward.into_iter().flatten()), Modifiers::NONE);
        }
        self.settle()
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.event(Event::Paste(text.to_owned()))
    }

    /// The last control with this name. Menus and dialogs are drawn last, so their controls are chosen
    /// over any behind them.
    #[track_caller]
    pub fn widget<'a>(&'a self, name: &'a str) -> Node<'a> {
        let controls = self.harness.query_all_by_label(name);
        let control = controls
            .rev()
            .find(|node| !matches!(node.accesskit_node().role(), Role::Label | Role::Log));
        control.unwrap_or_else(|| panic!("no {name:?} among {:#?}", self.texts()))
    }

    #[track_caller]
    pub fn click(&mut self, name: &str) -> &mut Self {
        self.widget(name).click();
        self.settle()
    }

    pub fn click_cell(&mut self, row: usize, column: usize) -> &mut Self {
        self.click(&format!("Row {row}, column {column}"))
    }

    /// Clicks where this candidate is drawn, when a cell's candidates are in their fixed 3×3 places.
    pub fn click_candidate(&mut self, row: usize, column: usize, digit: usize) -> &mut Self {
        let pos = self.place_of((row, column, digit));
        self.harness.event(Event::PointerMoved(pos));
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
            self.harness.event(Event::PointerButton { pos, button, pressed, modifiers });
        }
        self.settle()
    }

    /// Drags from each of these candidates to the next. Each is a row, a column and a digit.
    pub fn draw_chain(&mut self, candidates: &[(usize, usize, usize)]) -> &mut Self {
        for ends in candidates.windows(2) {
            for (end, pressed) in [(ends[0], true), (ends[1], false)] {
                let (pos, button) = (self.place_of(end), egui::PointerButton::Primary);
                self.event(Event::PointerMoved(pos));
                self.event(Event::PointerButton {
                    pos,
                    button,
                    pressed,
                    modifiers: Modifiers::NONE,
                });
            }
        }
        self
    }

    fn place_of(&self, (row, column, digit): (usize, usize, usize)) -> egui::Pos2 {
        let cell = self.widget(&format!("Row {row}, column {column}")).rect();
        let third = |nth: usize| (nth as f32 + 0.5) / 3.0;
        cell.lerp_inside(egui::vec2(third((digit - 1) % 3), third((digit - 1) / 3)))
    }

    /// Clicks twice in quick succession on the middle of a control, whatever the first click puts there.
    pub fn double_click(&mut self, name: &str) -> &mut Self {
        let pos = self.widget(name).rect().center();
        self.event(Event::PointerMoved(pos));
        // The harness's frames are too far apart for a double click, so these are given times of their own.
        let start = self.harness.ctx.input(|input| input.time) + 1.0;
        for frame in 0..6 {
            self.harness.input_mut().time = Some(start + f64::from(frame) * 0.02);
            if frame % 5 == 0 {
                let (button, modifiers) = (egui::PointerButton::Primary, Modifiers::NONE);
                let click = [true, false].map(|pressed| Event::PointerButton {
                    pos,
                    button,
                    pressed,
                    modifiers,
                });
                self.harness.input_mut().events.extend(click);
            }
            self.frame();
        }
        self.harness.input_mut().time = None;
        self.settle()
    }

    /// The names of the controls on the screen, whether or not they are enabled. The board's cells are left out,
    /// and so are paragraphs, which take the focus only to explain their terms.
    pub fn controls(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive().map(|node| node.accesskit_node());
        let controls = nodes.filter(|node| {
            !matches!(node.role(), Role::GridCell | Role::Label)
                && node.data().supports_action(egui::accesskit::Action::Focus)
        });
        controls.map(|node| node.label().or(node.value()).unwrap_or_default()).collect()
    }

    pub fn is_toggled(&self, name: &str) -> bool {
        self.widget(name).accesskit_node().toggled() == Some(egui::accesskit::Toggled::True)
    }

    /// The time on the clock in Play, in seconds.
    pub fn seconds(&self) -> u64 {
        let time = |text: String| {
            let (minutes, seconds) = text.split_once(':')?;
            Some(minutes.parse::<u64>().ok()? * 60 + seconds.parse::<u64>().ok()?)
        };
        self.texts().into_iter().find_map(time).expect("a clock")
    }

    /// Clicks the controls with these names in turn, such as a menu and then one of its items.
    #[track_caller]
    pub fn choose(&mut self, names: &[&str]) -> &mut Self {
        names.iter().fold(self, |user, name| user.click(name))
    }

    /// Narrows the collection's list, by one choice in a drop-down list of the Filter dialog.
    pub fn filter_by(&mut self, field: &str, choice: &str) -> &mut Self {
        self.choose(&["Filter…", field, choice, "Apply"])
    }

    /// Goes to My puzzles, and checks how many items it lists under a choice of "Show".
    #[track_caller]
    pub fn lists(&mut self, count: usize, shown: &str) -> &mut Self {
        self.press(Key::F6).choose(&["Show", shown]);
        let expected = format!("{count} item{}", if count == 1 { "" } else { "s" });
        assert!(self.texts().contains(&expected), "no {expected:?} among {:#?}", self.texts());
        self
    }

    /// Ends the window without warning, and starts another on the same home.
    pub fn crash(self) -> Self {
        let home = self.home.clone();
        drop(self);
        home.start()
    }

    /// Quits, asserting that no question is asked, and starts another window on the same home.
    #[track_caller]
    pub fn quit_and_return(mut self) -> Self {
        assert!(self.ctrl(Key::Q).has_quit, "quitting asked: {:#?}", self.texts());
        self.crash()
    }

    /// Types over whatever a text field holds.
    pub fn fill_in(&mut self, name: &str, text: &str) -> &mut Self {
        self.harness
            .get_by(|node| node.is_text_input() && node.label().as_deref() == Some(name))
            .focus();
        self.settle().ctrl(Key::A).press(Key::Backspace).event(Event::Text(text.to_owned()))
    }

    /// Answers the in-app file chooser with a name in the home folder.
    pub fn choose_file(&mut self, name: &str) -> &mut Self {
        let path = self.home.path(name).display().to_string();
        self.event(Event::Text(path)).press(Key::Enter)
    }

    pub fn open(&mut self, name: &str) -> &mut Self {
        self.ctrl(Key::O).choose_file(name)
    }

    pub fn save_as(&mut self, name: &str) -> &mut Self {
        self.press_with(Modifiers::COMMAND | Modifiers::SHIFT, Key::S).choose_file(name)
    }
}
