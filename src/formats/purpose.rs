//! Why a game is being played. It is kept with the game through saves, links and "Play again".

use super::mark::Mark;
use super::name::{read_name, write_name};
use crate::engine::Setup;
use std::cmp::Ordering;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    #[default]
    Free,
    /// The deal that everyone has that day.
    Daily,
    /// A deal that a page or a link named.
    Seeded,
    /// A game that somebody sent, with no result to beat.
    Shared,
    /// Trying out a maze from its editor. It is never saved.
    Test,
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

impl Purpose {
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

    /// What to keep in view during play, if anything.
    pub fn banner(&self, setup: &Setup) -> Option<String> {
        let turn = self.player().map(|player| format!("{player}’s turn."));
        let target = self.rival().map(|rival| {
            format!("To beat: {}, by {}", rival.standing(setup), rival.name_or("your friend"))
        });
        turn.into_iter().chain(target).reduce(|turn, target| format!("{turn} {target}"))
    }

    /// Who won, given the player's own result.
    pub fn verdict(&self, setup: &Setup, own: &Mark) -> Option<String> {
        let rival = self.rival()?;
        let (ours, theirs) = (own.standing(setup), rival.standing(setup));
        Some(match (own.rank.cmp(&rival.rank), self.player()) {
            (Ordering::Less, Some(player)) => format!("{player} wins, {ours} against {theirs}!"),
            (Ordering::Less, None) => format!("You win, {ours} against {theirs}!"),
            (Ordering::Equal, _) => format!("A draw, at {ours} each."),
            _ => format!("{} wins, {theirs} against {ours}.", rival.name_or("Your friend")),
        })
    }

    pub fn write(&self) -> String {
        match self {
            Self::Free => "none".into(),
            Self::Daily => "daily".into(),
            Self::Seeded => "seeded".into(),
            Self::Shared => "shared".into(),
            Self::Test => "test".into(),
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
            "none" => Self::Free,
            "daily" => Self::Daily,
            "seeded" => Self::Seeded,
            "shared" => Self::Shared,
            "test" => Self::Test,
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
