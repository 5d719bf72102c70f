//! What to learn next, going by the hints of the last few games.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::GameList;
use crate::app::Course;
use crate::explain::Topic;

const GAMES_CONSIDERED: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recommendation {
    pub topic: Topic,
    /// How many of the last `games` had a hint for it.
    pub hinted: usize,
    pub games: usize,
}

impl Recommendation {
    /// The topic that was hinted at in most games, the easiest if several, and not mastered yet.
    pub fn of(games: &GameList, course: &Course) -> Option<Self> {
        let (latest, mut counts) = (games.latest(GAMES_CONSIDERED), BTreeMap::new());
        for summary in &latest {
            let topics: BTreeSet<Topic> = summary.game.hinted.iter().map(Topic::teaching).collect();
            topics.into_iter().for_each(|topic| *counts.entry(topic).or_insert(0) += 1);
        }
        let open = counts.into_iter().filter(|&(topic, _)| !course.is_mastered(topic));
        let (topic, hinted) = open.max_by_key(|&(topic, count)| (count, Reverse(topic)))?;
        Some(Self { topic, hinted, games: latest.len() })
    }
}

impl std::fmt::Display for Recommendation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "You needed a hint for {} in ", self.topic.in_sentence())?;
        match (self.hinted, self.games) {
            (_, 1) => write!(f, "your last game."),
            (hinted, games) if hinted == games => write!(f, "each of your last {games} games."),
            (hinted, games) => write!(f, "{hinted} of your last {games} games."),
        }
    }
}
