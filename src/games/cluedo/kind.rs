//! The three kinds of card.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Suspect,
    Weapon,
    Room,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Suspect, Self::Weapon, Self::Room];

    pub fn name(self) -> &'static str {
        match self {
            Self::Suspect => "suspect",
            Self::Weapon => "weapon",
            Self::Room => "room",
        }
    }
}
