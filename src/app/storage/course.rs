//! How far the user has come with each topic of Learn.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::shared_file::{Shared, SharedFile};
use crate::app::Jobs;
use crate::explain::Topic;
use crate::formats::native::Versioned;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredCourse {
    version: u32,
    /// By the topic's name, how many exercises were right the first time and without a hint.
    passed: BTreeMap<String, u32>,
}

impl Default for StoredCourse {
    fn default() -> Self {
        Self { version: Self::VERSION, passed: BTreeMap::new() }
    }
}

impl Versioned for StoredCourse {
    const VERSION: u32 = 1;

    fn version(&self) -> u32 {
        self.version
    }
}

impl Shared for StoredCourse {
    const FILE_NAME: &str = "course.ron";
    const NAME: &str = "record of your lessons";
    const FAILURE: &str = "Could not keep the record of your lessons";
}

pub type Course = SharedFile<StoredCourse>;

impl Course {
    /// How many exercises it takes to master a topic.
    pub const TO_PASS: u32 = 3;

    pub fn passed(&self, topic: Topic) -> u32 {
        self.current.passed.get(topic.name()).map_or(0, |&count| count.min(Self::TO_PASS))
    }

    pub fn is_mastered(&self, topic: Topic) -> bool {
        self.passed(topic) == Self::TO_PASS
    }

    /// The first topic that is not mastered, in the course's order and starting after `topic`.
    pub fn next(&self, topic: Option<Topic>) -> Option<Topic> {
        let later = Topic::in_course().skip_while(|&other| Some(other) != topic);
        later.chain(Topic::in_course()).find(|&other| !self.is_mastered(other))
    }

    pub fn pass(&mut self, topic: Topic, jobs: &Jobs) {
        self.change(jobs, move |stored| {
            let count = stored.passed.entry(topic.name().to_owned()).or_default();
            *count = count.saturating_add(1);
        });
    }
}
