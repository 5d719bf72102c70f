//! Pixels: sampling between them, and copies at smaller sizes.

use kurbo::Vec2;

/// Rows of pixels with `C` channels. It has at least one pixel.
#[derive(Clone)]
pub struct Raster<const C: usize> {
    pub width: usize,
    pub height: usize,
    pub bytes: Vec<u8>,
}

impl<const C: usize> Raster<C> {
    pub fn pixels(&self) -> &[[u8; C]] {
        self.bytes.as_chunks().0
    }

    /// Each pixel is the mean of `factor` by `factor` of these, or of as many as there are.
    pub fn reduced(&self, factor: usize) -> Self {
        let (across, down) = (factor.min(self.width), factor.min(self.height));
        let (width, height) = (self.width / across, self.height / down);
        let share = 1.0 / (across * down) as f32;
        let mut bytes = Vec::with_capacity(width * height * C);
        let mut sums = vec![0_u32; self.width * C];
        for band in self.bytes.chunks_exact(self.width * C * down) {
            sums.fill(0);
            for row in band.chunks_exact(self.width * C) {
                sums.iter_mut().zip(row).for_each(|(sum, &byte)| *sum += u32::from(byte));
            }
            for block in sums.as_chunks::<C>().0.chunks_exact(across) {
                let total = |channel: usize| block.iter().map(|sum| sum[channel]).sum::<u32>();
                bytes.extend::<[u8; C]>(std::array::from_fn(|c| {
                    (total(c) as f32 * share + 0.5) as u8
                }));
            }
        }
        Self { width, height, bytes }
    }

    /// The colour at a point, where the first pixel runs from 0 to 1. The edges go on for ever.
    #[inline]
    fn sample(&self, x: f32, y: f32) -> [f32; C] {
        let neighbours = |at: f32, count: usize| {
            let at = (at - 0.5).clamp(0.0, (count - 1) as f32);
            let first = at as u32;
            (first as usize, (first as usize + 1).min(count - 1), at - first as f32)
        };
        let (left, right, across) = neighbours(x, self.width);
        let (top, bottom, down) = neighbours(y, self.height);
        let pixel = |row: usize, column: usize| self.pixels()[row * self.width + column];
        let [a, b, c, d] =
            [pixel(top, left), pixel(top, right), pixel(bottom, left), pixel(bottom, right)];
        let mix = |from: f32, to: f32, share: f32| from + (to - from) * share;
        std::array::from_fn(|i| {
            mix(mix(a[i].into(), b[i].into(), across), mix(c[i].into(), d[i].into(), across), down)
        })
    }
}

impl Raster<3> {
    pub fn to_grey(&self) -> Raster<1> {
        let grey = |&[r, g, b]: &[u8; 3]| {
            ((5 * u16::from(r) + 8 * u16::from(g) + 3 * u16::from(b) + 8) / 16) as u8
        };
        let bytes = self.pixels().iter().map(grey).collect();
        Raster { width: self.width, height: self.height, bytes }
    }
}

/// A raster at its own size and at each half of that.
pub struct Pyramid<const C: usize>(Vec<Raster<C>>);

/// One size of a pyramid, measured in the pixels of the largest.
#[derive(Clone, Copy)]
pub struct Level<'a, const C: usize> {
    pub raster: &'a Raster<C>,
    /// How many of the largest's pixels go across one of these.
    pub scale: f64,
}

impl<const C: usize> Pyramid<C> {
    const SMALLEST_SIDE: usize = 160;

    pub fn new(largest: Raster<C>) -> Self {
        let half = |last: &Raster<C>| {
            (last.width.min(last.height) >= 2 * Self::SMALLEST_SIDE).then(|| last.reduced(2))
        };
        Self(std::iter::successors(Some(largest), half).collect())
    }

    /// From the smallest to the largest.
    pub fn levels(&self) -> impl Iterator<Item = Level<'_, C>> {
        let level = |(index, raster)| Level { raster, scale: f64::from(1_u32 << index) };
        self.0.iter().enumerate().rev().map(level)
    }

    /// The smallest level on which `length` still takes `pixels`, or else the largest.
    pub fn level_for(&self, length: f64, pixels: f64) -> Level<'_, C> {
        let enough = self.levels().find(|level| length / level.scale >= pixels);
        enough.unwrap_or(Level { raster: self.largest(), scale: 1.0 })
    }

    pub fn largest(&self) -> &Raster<C> {
        &self.0[0]
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.largest().width as f64, self.largest().height as f64)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        let size = self.size();
        (0.0..=size.x).contains(&point.x) && (0.0..=size.y).contains(&point.y)
    }
}

impl<const C: usize> Level<'_, C> {
    /// The colours at `from`, and after each `step` from there.
    pub fn along(self, from: Vec2, step: Vec2) -> impl Iterator<Item = [f32; C]> {
        let [x, y, dx, dy] = [from.x, from.y, step.x, step.y].map(|n| (n / self.scale) as f32);
        (0_u16..).map(f32::from).map(move |n| self.raster.sample(x + n * dx, y + n * dy))
    }
}
