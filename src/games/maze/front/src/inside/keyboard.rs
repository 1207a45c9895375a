//! The four cursor keys, as the game reads them and as the Spectrum's ports would show them.

use crate::common::controls::pointing::Gesture;
use crate::common::controls::steering::Steering;
use crate::info::GAME;
use engine_front::{Control, Input};
use engine_rules::Point;
use maze_rules::original::Game;

/// Five keys that are read together.
pub struct Port {
    pub address: u16,
    /// From bit 4 down to bit 0.
    pub keys: [char; 5],
}

pub const PORTS: [Port; 2] = [
    Port { address: 0xf7fe, keys: ['5', '4', '3', '2', '1'] },
    Port { address: 0xeffe, keys: ['6', '7', '8', '9', '0'] },
];

impl Port {
    /// Each key, with what its bit is worth.
    pub fn bits(&self) -> impl Iterator<Item = (char, u8)> {
        self.keys.into_iter().zip([16, 8, 4, 2, 1])
    }

    /// The low five bits. A key that is down gives 0.
    pub fn read(&self, held: Held) -> u8 {
        self.bits().filter(|&(key, _)| !held.has(key)).map(|(_, worth)| worth).sum()
    }
}

/// Which of the keys 5 to 8 are down.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Held([bool; 4]);

impl Held {
    const KEYS: [char; 4] = ['5', '6', '7', '8'];

    pub fn of(keys: &str) -> Self {
        Self(Self::KEYS.map(|key| keys.contains(key)))
    }

    pub fn has(self, key: char) -> bool {
        Self::KEYS.into_iter().zip(self.0).any(|pair| pair == (key, true))
    }

    pub fn with(self, key: char, down: bool) -> Self {
        Self(Self::KEYS.map(|other| if other == key { down } else { self.has(other) }))
    }

    /// Such as "key 8", "keys 6 and 8" or "no key".
    pub fn name(self) -> String {
        let down: Vec<_> = Self::KEYS.into_iter().filter(|&key| self.has(key)).collect();
        let down: Vec<_> = down.iter().map(char::to_string).collect();
        match &down[..] {
            [] => "no key".into(),
            [key] => format!("key {key}"),
            [others @ .., last] => format!("keys {} and {last}", others.join(", ")),
        }
    }

    /// The way that the game's own controls would send the window.
    pub fn scroll(self, game: &Game) -> Point {
        let mut input = Input::default();
        for &(code, control, _) in GAME.keys {
            let digit = code.strip_prefix("Digit").and_then(|digit| digit.chars().next());
            if let Control::Button(button) = control
                && digit.is_some_and(|digit| self.has(digit))
            {
                input.held[0] |= button.bit();
            }
        }
        Steering::default().scroll(game, &input, &|_| Gesture::Run).unwrap_or_default()
    }
}

/// The routine deals with one pair of keys, and then the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Axis {
    Across,
    Down,
}

impl Axis {
    /// The key that lowers this coordinate, and the one that raises it.
    pub fn keys(self) -> [char; 2] {
        match self {
            Self::Across => ['5', '8'],
            Self::Down => ['7', '6'],
        }
    }

    /// What the routine has once it has thrown away all but this pair's bits.
    pub fn sum(self, held: Held) -> u8 {
        let [low, high] = PORTS.map(|port| port.read(held));
        match self {
            Self::Across => low & 16 | high & 4,
            Self::Down => high & (16 | 8),
        }
    }

    pub fn variable(self) -> &'static str {
        match self {
            Self::Across => "X_COORD",
            Self::Down => "Y_COORD",
        }
    }

    pub fn address(self) -> u16 {
        23728 + self as u16
    }

    pub fn of(self, point: Point) -> i32 {
        match self {
            Self::Across => point.x,
            Self::Down => point.y,
        }
    }

    /// `point` with this coordinate replaced.
    pub fn set(self, point: Point, value: i32) -> Point {
        match self {
            Self::Across => Point::new(value, point.y),
            Self::Down => Point::new(point.x, value),
        }
    }
}

/// What the computer presses, and for how many calls. It passes every misprint, tries opposite keys
/// and runs into the edge, then comes home.
const TOUR: [(&str, usize); 13] = [
    ("8", 1),
    ("68", 1),
    ("8", 10),
    ("56", 3),
    ("6", 3),
    ("68", 15),
    ("6", 3),
    ("58", 1),
    ("5", 24),
    ("78", 6),
    ("7", 12),
    ("57", 7),
    ("", 1),
];

/// The keys that the computer holds for a call, counting from 0.
pub fn toured(call: usize) -> Held {
    let length: usize = TOUR.iter().map(|&(_, calls)| calls).sum();
    let mut keys = TOUR.iter().flat_map(|&(keys, calls)| std::iter::repeat_n(keys, calls));
    keys.nth(call % length).map(Held::of).unwrap_or_default()
}
