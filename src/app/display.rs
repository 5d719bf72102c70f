//! The size of the window, and the scale of what is drawn in it.

use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use super::App;

/// In per cent.
const SCALES: [u16; 10] = [80, 90, 100, 110, 125, 150, 175, 200, 250, 300];
/// In a window larger than this, the text grows with the board.
const ROOMY: [u16; 2] = [1_600, 1_080];
/// A window that is being resized is remembered once it has kept still for this long.
const STILLNESS: Duration = Duration::from_millis(600);

/// The window, in the system's units. The settings store it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Geometry {
    pub width: u16,
    pub height: u16,
    pub maximised: bool,
}

impl Geometry {
    pub const SMALLEST: Self = Self { width: 640, height: 480, maximised: false };

    /// How many times it holds a rectangle of this size, in per cent.
    fn holds(self, [width, height]: [u16; 2]) -> u32 {
        let times = |side: u16, other: u16| 100 * u32::from(side) / u32::from(other);
        times(self.width, width).min(times(self.height, height))
    }

    /// What is drawn at `scale`, in per cent, if the window has room for that.
    fn zoom(self, scale: u16) -> Option<u32> {
        let growth = (self.holds(ROOMY) / 25 * 25).max(100);
        let zoom = u32::from(scale) * growth / 100;
        (zoom <= self.holds([Self::SMALLEST.width, Self::SMALLEST.height]).max(100)).then_some(zoom)
    }
}

impl Default for Geometry {
    fn default() -> Self {
        Self { width: 1_100, height: 820, maximised: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scaling {
    Larger,
    Smaller,
    Reset,
}

pub struct Display {
    window: Geometry,
    /// Present until the new size has been remembered.
    resized_at: Option<Instant>,
}

impl Display {
    pub fn new(window: Geometry) -> Self {
        Self { window, resized_at: None }
    }

    pub fn until_still(&self) -> Option<Duration> {
        self.resized_at.map(|at| STILLNESS.saturating_sub(at.elapsed()))
    }
}

impl App {
    pub fn set_window(&mut self, window: Geometry) {
        if self.display.window != window {
            self.display = Display { window, resized_at: Some(Instant::now()) };
        }
    }

    /// The factor by which everything is enlarged.
    pub fn zoom(&self) -> f32 {
        self.display.window.zoom(self.scale()).unwrap_or(100) as f32 / 100.0
    }

    /// The user's choice, or the nearest that leaves every control inside the window.
    pub fn scale(&self) -> u16 {
        let allowed = |&scale: &u16| scale <= self.settings.scale() && self.has_room_for(scale);
        SCALES.into_iter().rfind(allowed).unwrap_or(SCALES[0])
    }

    pub(super) fn rescale(&mut self, how: Scaling) {
        let now = self.scale();
        let next = match how {
            Scaling::Larger => SCALES.into_iter().find(|&scale| scale > now),
            Scaling::Smaller => SCALES.into_iter().rfind(|&scale| scale < now),
            Scaling::Reset => Some(100),
        };
        let scale = next.unwrap_or(now);
        self.remark = Some(if self.has_room_for(scale) {
            self.settings.set_scale(scale);
            format!("Scale {scale}%")
        } else {
            format!("Enlarge the window to go beyond {now}%.")
        });
    }

    pub(super) fn poll_display(&mut self) {
        if self.display.until_still() == Some(Duration::ZERO) {
            self.remember_window();
        }
    }

    pub(super) fn remember_window(&mut self) {
        if self.display.resized_at.take().is_some() {
            let window = self.display.window;
            // A maximised window goes back to the size that it had before.
            let size = if window.maximised { self.settings.window() } else { window };
            self.settings.set_window(Geometry { maximised: window.maximised, ..size });
        }
    }

    fn has_room_for(&self, scale: u16) -> bool {
        self.display.window.zoom(scale).is_some()
    }
}
