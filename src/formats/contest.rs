//! Playing against someone else's result: a challenge, or two players taking turns.

use crate::engine::{Mode, whole_number};
use std::cmp::Ordering;

pub const NAME_LENGTH: usize = 10;

/// A name as a field of a record or link.
pub fn write_name(name: &str) -> String {
    name.replace(' ', "_")
}

pub fn read_name(field: &str) -> Option<String> {
    let sound = field.bytes().all(|it| it.is_ascii_uppercase() || it == b'_');
    (sound && field.len() <= NAME_LENGTH).then(|| field.replace('_', " "))
}

/// A result and whose it is.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Mark {
    pub score: u32,
    pub rank: Vec<i32>,
    pub name: String,
}

impl Mark {
    /// `score.rank.name`
    pub fn write(&self) -> String {
        let rank: Vec<_> = self.rank.iter().map(i32::to_string).collect();
        format!("{}.{}.{}", self.score, rank.join("_"), write_name(&self.name))
    }

    pub fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        Some(Self {
            score: whole_number(fields.next()?)?,
            rank: fields.next()?.split('_').map(whole_number).collect::<Option<_>>()?,
            name: read_name(fields.next()?)?,
        })
    }

    pub fn beats(&self, other: &Self) -> bool {
        self.rank < other.rank
    }

    pub fn name_or<'a>(&'a self, unnamed: &'a str) -> &'a str {
        if self.name.is_empty() { unnamed } else { &self.name }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Contest {
    #[default]
    None,
    Challenge(Mark),
    FirstTurn {
        player: String,
        next: String,
    },
    SecondTurn {
        player: String,
        rival: Mark,
    },
}

impl Contest {
    pub fn rival(&self) -> Option<&Mark> {
        match self {
            Self::Challenge(rival) | Self::SecondTurn { rival, .. } => Some(rival),
            _ => None,
        }
    }

    /// The player's name, where it is already known.
    pub fn player(&self) -> Option<&str> {
        match self {
            Self::FirstTurn { player, .. } | Self::SecondTurn { player, .. } => Some(player),
            _ => None,
        }
    }

    /// What to keep in view during play.
    pub fn banner(&self, mode: &Mode) -> String {
        let mut text = self.player().map_or(String::new(), |player| format!("{player}’s turn. "));
        if let Some(rival) = self.rival() {
            let score = (mode.score_text)(rival.score);
            text += &format!("To beat: {score}, by {}", rival.name_or("your friend"));
        }
        text
    }

    /// Who won, given the player's own result.
    pub fn verdict(&self, mode: &Mode, own: &Mark) -> Option<String> {
        let rival = self.rival()?;
        let (ours, theirs) = ((mode.score_text)(own.score), (mode.score_text)(rival.score));
        Some(match (own.rank.cmp(&rival.rank), self.player()) {
            (Ordering::Less, Some(player)) => format!("{player} wins, {ours} against {theirs}!"),
            (Ordering::Less, None) => format!("You win, {ours} against {theirs}!"),
            (Ordering::Equal, _) => format!("A draw, at {ours} each."),
            _ => format!("{} wins, {theirs} against {ours}.", rival.name_or("Your friend")),
        })
    }

    pub fn write(&self) -> String {
        match self {
            Self::None => "none".into(),
            Self::Challenge(rival) => format!("challenge.{}", rival.write()),
            Self::FirstTurn { player, next } => {
                format!("first.{}.{}", write_name(player), write_name(next))
            }
            Self::SecondTurn { player, rival } => {
                format!("second.{}.{}", write_name(player), rival.write())
            }
        }
    }

    pub fn read<'a>(fields: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        Some(match fields.next()? {
            "none" => Self::None,
            "challenge" => Self::Challenge(Mark::read(fields)?),
            "first" => {
                let player = read_name(fields.next()?)?;
                Self::FirstTurn { player, next: read_name(fields.next()?)? }
            }
            "second" => {
                let player = read_name(fields.next()?)?;
                Self::SecondTurn { player, rival: Mark::read(fields)? }
            }
            _ => return None,
        })
    }
}
