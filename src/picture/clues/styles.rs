//! Clues against typed answers. Apps tell them apart by colour, by weight or by the cell's shading,
//! and use the same three to highlight a selection, a digit or a clash.

use super::{CERTAIN, ClueOdds, shading};
use crate::board::{Cell, CellSet, Digit, DigitSet, Symmetry};
use crate::picture::glyph::Glyph;
use crate::picture::maths::{Colour, distance, median};
use crate::picture::mesh::Mesh;
use crate::picture::raster::Pyramid;

/// A style with fewer digits cannot be that of the clues, even if a highlight hides some of them.
const MIN_CLUES: usize = 11;
/// In a photo, fewer digits that stand out are a smudge or a reflection.
const MIN_ANSWERS_IN_PHOTO: usize = 4;
/// Inks that differ by fewer grey levels are the same.
const SAME_INK: f32 = 17.0;
/// The least by which a bolder face has wider strokes, as a logarithm.
const MIN_BOLDNESS: f32 = 0.13;

/// Digits in neither set are highlighted, which hides their style.
struct Division {
    clues: CellSet,
    answers: CellSet,
}

struct Page<'a> {
    glyphs: &'a [Glyph],
    filled: CellSet,
    is_screenshot: bool,
    /// That of the strongest digit.
    solid_ink: Colour,
    /// The digits on a shade, and those on the plain background.
    shading: Option<[CellSet; 2]>,
}

/// The likeliest first.
pub fn divisions(
    picture: &Pyramid<3>,
    mesh: &Mesh,
    glyphs: &[Glyph],
    is_screenshot: bool,
) -> Vec<ClueOdds> {
    let filled = glyphs.iter().map(|glyph| glyph.cell).collect();
    let shading = is_screenshot.then(|| shading::shaded_and_plain(picture, mesh, filled)).flatten();
    let strongest = glyphs.iter().max_by_key(|glyph| distance(&glyph.ink, &glyph.paper) as u32);
    let solid_ink = strongest.map(|glyph| glyph.ink).unwrap_or_default();
    let page = Page { glyphs, filled, is_screenshot, solid_ink, shading };
    let min_answers = if is_screenshot { 0 } else { MIN_ANSWERS_IN_PHOTO };
    let mut found: Vec<Division> =
        [page.by_ink(), page.by_weight(), page.by_shade()].into_iter().flatten().collect();
    found.retain(|Division { clues, answers }| {
        // If no digit has both looks, the look may only come of its shape.
        let is_by_shape = answers.len() > 1
            && !page.digits(*clues).intersects(page.digits(*answers))
            && !is_screenshot;
        clues.len() >= MIN_CLUES
            && !is_by_shape
            && *clues != page.filled
            && answers.len() >= min_answers
    });
    found.sort_by(|a, b| page.plausibility(b).total_cmp(&page.plausibility(a)));
    found.iter().map(|division| page.odds(division)).collect()
}

impl Page<'_> {
    fn by_ink(&self) -> Vec<Division> {
        let ink = |glyph: &Glyph| match self.is_screenshot {
            true => glyph.ink,
            false => glyph.tone().map(|share| 180.0 * share.ln_1p()),
        };
        // A thin stroke never reaches its full colour, so lightness says less than hue.
        let is_same = |a: &Colour, b: &Colour| {
            let lighter = (0..3).map(|channel| a[channel] - b[channel]).sum::<f32>() / 3.0;
            distance(a, &b.map(|value| value + 0.45 * lighter)) < SAME_INK
        };
        let inks: Vec<_> = self.glyphs.iter().map(|glyph| (glyph.cell, ink(glyph))).collect();
        let inks = groups(&inks, is_same);
        let division = |&clues: &CellSet| {
            let others = inks.iter().filter(|&&ink| ink != clues && !self.is_highlight(ink, clues));
            Division { clues, answers: others.copied().collect() }
        };
        inks.iter().map(division).collect()
    }

    /// Whether `cells`, which share an ink, have it for some other reason than who wrote them.
    fn is_highlight(&self, cells: CellSet, clues: CellSet) -> bool {
        let digits = self.digits(cells);
        let is_every_copy = digits.len() == 1
            && cells.len() > 1
            && !digits.is_subset(self.digits(self.filled - cells));
        let clashes = |a: &Glyph| self.among(cells & a.cell.peers()).any(|b| a.digit == b.digit);
        let is_clash = self.among(cells).all(clashes);
        let paper =
            std::array::from_fn(|channel| self.median_of(clues, |glyph| glyph.paper[channel]));
        let is_recoloured = |glyph: &Glyph| {
            let is_inverted = distance(&glyph.ink, &paper) < distance(&glyph.paper, &paper);
            let has_own_paper = self
                .among(self.filled - cells)
                .all(|other| distance(&other.paper, &glyph.paper) > SAME_INK);
            is_inverted
                || has_own_paper
                    && colourfulness(glyph) < self.median_of(clues, colourfulness) + SAME_INK
        };
        is_every_copy || is_clash || self.among(cells).all(is_recoloured)
    }

    /// Each digit has its own usual stroke width, so copies of one digit are what is compared.
    fn by_weight(&self) -> Vec<Division> {
        let weight = |glyph: &Glyph| self.weight(glyph);
        // A digit that comes in two weights shows where the line between them lies.
        let lines: Vec<Option<f32>> = Digit::all()
            .map(|digit| {
                let weights =
                    || self.glyphs.iter().filter(|glyph| glyph.digit == digit).map(weight);
                let (least, most) = (weights().reduce(f32::min)?, weights().reduce(f32::max)?);
                (most - least > MIN_BOLDNESS).then_some(least.midpoint(most))
            })
            .collect();
        let past_line = |glyph: &Glyph| Some(weight(glyph) - lines[glyph.digit.index()]?);
        if lines.iter().all(Option::is_none) {
            return Vec::new();
        }
        let (usual_line, margin) = (
            median(lines.iter().copied().flatten()),
            median(self.glyphs.iter().filter_map(past_line).map(f32::abs)),
        );
        // A digit that has one weight only, and that near the line, is left undecided.
        let [bold, light] = [1.0, -1.0].map(|way| {
            let is_past = |glyph: &&Glyph| match past_line(glyph) {
                Some(past) => way * past > 0.0,
                None => way * (weight(glyph) - usual_line) > 0.6 * margin,
            };
            self.glyphs.iter().filter(is_past).map(|glyph| glyph.cell).collect::<CellSet>()
        });
        let noise = [bold, light].into_iter().flat_map(|cells| {
            self.among(cells).flat_map(move |glyph| {
                let twins = self
                    .among(cells)
                    .filter(|twin| twin.digit == glyph.digit && twin.cell > glyph.cell);
                twins.map(move |twin| (weight(twin) - weight(glyph)).abs())
            })
        });
        if margin < 4.0 * median(noise.chain([0.0])) {
            return Vec::new();
        }
        // Early in a game, such a digit has no answers at all.
        let few: CellSet = self
            .among(light)
            .filter(|glyph| past_line(glyph).is_some())
            .map(|glyph| glyph.cell)
            .collect();
        [(bold, light), (light, bold), (self.filled - few, few)]
            .map(|(clues, answers)| Division { clues, answers })
            .into()
    }

    /// The logarithm of its stroke width. A stroke thinner than a pixel shows as a paler one.
    fn weight(&self, glyph: &Glyph) -> f32 {
        let [own, solid] =
            [glyph.ink, self.solid_ink].map(|ink| distance(&ink, &glyph.paper).max(1.0));
        let is_same_ink = distance(&glyph.ink, &self.solid_ink) < 0.3 * solid;
        (glyph.stroke_width * if is_same_ink { own / solid } else { 1.0 }).ln()
    }

    fn by_shade(&self) -> Vec<Division> {
        let Some([shaded, plain]) = self.shading else { return Vec::new() };
        let both =
            [(shaded, plain), (plain, shaded)].map(|(clues, answers)| Division { clues, answers });
        both.into_iter().take(if self.has_empty_cells() { 1 } else { 2 }).collect()
    }

    /// Enough of them to show which background is the plain one.
    fn has_empty_cells(&self) -> bool {
        self.filled.len() < 78
    }

    /// Late in a game, the answers alone may make a proper puzzle too. Clues are the plainer in
    /// colour, the stronger, the bolder, the shaded and the symmetric ones.
    fn plausibility(&self, &Division { clues, answers }: &Division) -> f32 {
        if answers.is_empty() {
            return -2.0;
        }
        let lead = |measure: fn(&Glyph) -> f32, scale: f32| {
            ((self.median_of(clues, measure) - self.median_of(answers, measure)) / scale)
                .clamp(-1.0, 1.0)
        };
        let shaded = self
            .shading
            .filter(|_| self.has_empty_cells())
            .map_or(CellSet::EMPTY, |[shaded, _]| shaded);
        let shaded_share = |cells: CellSet| (cells & shaded).len() as f32 / cells.len() as f32;
        3.0 * (shaded_share(clues) - shaded_share(answers)) - 2.0 * lead(colourfulness, 20.0)
            + 2.0 * lead(|glyph| glyph.stroke_width.ln(), 0.25)
            + 0.5 * lead(|glyph| distance(&glyph.ink, &glyph.paper), 60.0)
            + 1.0 * lead(|glyph| -(glyph.paper[1] - 128.0).abs(), 10.0)
            + 4.0 * f32::from(!Symmetry::of(clues).is_empty() && Symmetry::of(answers).is_empty())
            + 0.7 * (answers.len().min(10) as f32).ln()
            - 0.2 * clues.len().saturating_sub(38) as f32
            - 0.3 * (self.filled - clues - answers).len().min(6) as f32
    }

    /// A highlighted digit goes by its weight if that tells, and otherwise is left to the rules.
    fn odds(&self, &Division { clues, answers }: &Division) -> ClueOdds {
        let width = |glyph: &Glyph| self.weight(glyph);
        let weights = (!answers.is_empty())
            .then(|| [clues, answers].map(|cells| self.median_of(cells, width)));
        let weights = weights.filter(|[clue, answer]| (clue - answer).abs() > 1.2 * MIN_BOLDNESS);
        let mut odds = ClueOdds::ALL_CLUES;
        for glyph in self.among(self.filled - clues) {
            odds[glyph.cell] = match weights {
                _ if answers.contains(glyph.cell) => -CERTAIN,
                Some([clue, answer]) => {
                    8.0 * (width(glyph) - clue.midpoint(answer)) / (clue - answer)
                }
                None if answers.is_empty() => 2.0,
                // If it is a clue, the rules or the symmetry will nearly always say so.
                None => -1.0,
            };
        }
        odds
    }

    fn among(&self, cells: CellSet) -> impl Iterator<Item = &Glyph> {
        self.glyphs.iter().filter(move |glyph| cells.contains(glyph.cell))
    }

    fn digits(&self, cells: CellSet) -> DigitSet {
        self.among(cells).map(|glyph| glyph.digit).collect()
    }

    fn median_of(&self, cells: CellSet, measure: impl Fn(&Glyph) -> f32) -> f32 {
        median(self.among(cells).map(measure))
    }
}

fn colourfulness(glyph: &Glyph) -> f32 {
    distance(&glyph.ink, &[glyph.ink.iter().sum::<f32>() / 3.0; 3])
}

/// Cells are in one group if a chain of like colours joins them.
fn groups(colours: &[(Cell, Colour)], is_same: impl Fn(&Colour, &Colour) -> bool) -> Vec<CellSet> {
    let mut groups: Vec<CellSet> = Vec::new();
    for (_, colour) in colours {
        let like = colours.iter().filter(|(_, other)| is_same(colour, other));
        let like: CellSet = like.map(|&(cell, _)| cell).collect();
        let joined = groups.extract_if(.., |group| group.intersects(like));
        let joined = joined.fold(like, |all, group| all | group);
        groups.push(joined);
    }
    groups
}
