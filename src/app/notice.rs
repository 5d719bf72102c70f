/// A message that sits in the side panel without asking for an answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub heading: String,
    pub text: String,
    pub kind: NoticeKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoticeKind {
    /// About the board as it is now, so the next change takes it away.
    Passing,
    /// Stays until it is dismissed.
    Lasting,
}

impl Notice {
    pub fn passing(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self { heading: heading.into(), text: text.into(), kind: NoticeKind::Passing }
    }

    pub fn lasting(heading: impl Into<String>, text: impl Into<String>) -> Self {
        Self { kind: NoticeKind::Lasting, ..Self::passing(heading, text) }
    }
}
