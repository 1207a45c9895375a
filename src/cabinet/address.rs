//! What the element is asked to show, by its attributes, a script or a link. See `docs/formats.md`.

use super::contest::{Contest, Mark};
use super::recording::{MOST_TEXT, read_setup, write_setup};
use super::seal;
use crate::cabinet::number;
use crate::engine::{Setup, Values, append, quoted};
use crate::games;

const CHALLENGE_VERSION: u32 = 1;
/// Room for the largest maze.
const MOST_CHALLENGE: usize = 5_000;
/// Room for a recording and its wrapping, percent-encoded.
const MOST_FRAGMENT: usize = 2 * MOST_TEXT;

/// Unchecked text. An empty field was not given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Address {
    pub game: String,
    pub mode: String,
    pub seed: String,
    pub options: Vec<(String, String)>,
    pub replay: String,
    pub challenge: String,
    /// A save, carried over from another tab.
    pub resume: String,
    /// The id of a run: the one carried over, or a stored one to continue.
    pub run: String,
    /// A document, carried over from another tab.
    pub document: String,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seed {
    #[default]
    Fresh,
    Fixed(u32),
    Daily,
}

impl Address {
    /// Reads a fragment such as `game=maze&size=16`, without its `#`.
    pub fn from_fragment(fragment: &str) -> Result<Self, String> {
        if fragment.len() > MOST_FRAGMENT {
            return Err(format!("This link is over the limit of {} KB.", MOST_TEXT / 1000));
        }
        let mut address = Self::default();
        for part in fragment.split('&') {
            let part = percent_decoded(part);
            // Forums leave a sentence's punctuation on the end, and e-mail wraps lines anywhere.
            let junk =
                part.bytes().rev().take_while(|it| b".,;:!?)]>\"' \r\n".contains(it)).count();
            let part = part.get(..part.len() - junk).unwrap_or_default();
            let Some((name, value)) = part.split_once('=') else { continue };
            let name: String = name.chars().filter(char::is_ascii_alphanumeric).collect();
            let field = match name.as_str() {
                "game" => &mut address.game,
                "mode" => &mut address.mode,
                "seed" => &mut address.seed,
                "replay" => &mut address.replay,
                "challenge" => &mut address.challenge,
                "resume" => &mut address.resume,
                "continue" => &mut address.run,
                "document" => &mut address.document,
                _ => {
                    address.options.push((name, value.into()));
                    continue;
                }
            };
            if value.is_empty() && matches!(name.as_str(), "replay" | "challenge" | "resume") {
                return Err("This link is cut short: its end is missing.".into());
            }
            *field = value.into();
        }
        Ok(address)
    }

    /// Reads the `options` attribute. A word with no `=` continues the value before it.
    pub fn add_options(&mut self, text: &str) -> Result<(), String> {
        for word in text.split_ascii_whitespace() {
            match (word.split_once('='), self.options.last_mut()) {
                (Some((name, value)), _) => self.options.push((name.into(), value.into())),
                (None, Some((_, value))) => append!(*value, " {word}"),
                _ => {
                    return Err(format!(
                        "Options go as name=value, which {} is not.",
                        quoted(word)
                    ));
                }
            }
        }
        Ok(())
    }

    /// Sets the mode and options that this names.
    pub fn adjust(&self, setup: &mut Setup) -> Result<(), String> {
        if !self.mode.is_empty() {
            setup.set_mode(&self.mode)?;
        } else if let Some(mode) = self.mode_for_text(setup) {
            setup.set_mode(mode)?;
        }
        self.options.iter().try_for_each(|(name, value)| setup.set_option(name, value))
    }

    /// Whoever gives a maze means to play it, so a text option implies its mode.
    fn mode_for_text(&self, setup: &Setup) -> Option<&'static str> {
        let mut texts = setup.game.options.iter().filter(|it| matches!(it.values, Values::Text(_)));
        texts
            .find(|text| self.options.iter().any(|given| given.0 == text.id))?
            .modes
            .first()
            .copied()
    }

    /// The named game with its defaults, or none for the chooser.
    pub fn default_setup(&self) -> Result<Option<Setup>, String> {
        if self.game.is_empty() && self.mode.is_empty() && self.options.is_empty() {
            return Ok(None);
        }
        let needed = if self.game.is_empty() { "A mode or an option needs a game. " } else { "" };
        let game = games::find(&self.game).map_err(|why| format!("{needed}{why}"))?;
        Ok(Some(Setup::new(game, 0)))
    }

    pub fn parse_seed(&self) -> Result<Seed, String> {
        match self.seed.trim_ascii() {
            "" => Ok(Seed::Fresh),
            daily if daily.eq_ignore_ascii_case("daily") => Ok(Seed::Daily),
            digits => number(digits).map(Seed::Fixed).ok_or_else(|| {
                let given = quoted(digits);
                format!(
                    "Unknown seed {given}. Choose a whole number from 0 to 4294967295, or daily."
                )
            }),
        }
    }
}

/// The fragment that opens this game's title.
pub fn title_fragment(setup: &Setup, seed: Seed) -> String {
    let mut fragment = format!("game={}&mode={}", setup.game.id, setup.mode.id);
    for (option, value) in setup.options() {
        append!(fragment, "&{}={value}", option.id);
    }
    match seed {
        Seed::Fresh => fragment,
        Seed::Fixed(seed) => format!("{fragment}&seed={seed}"),
        Seed::Daily => fragment + "&seed=daily",
    }
}

/// The fragment that offers exactly this game, with a result to beat if there is one.
pub fn challenge_fragment(setup: &Setup, mark: Option<&Mark>) -> String {
    let contest = mark.cloned().map_or(Contest::None, Contest::Challenge);
    let body = format!("{}.{}", write_setup(setup), contest.write());
    format!("challenge={}", seal::close('c', CHALLENGE_VERSION, &body))
}

pub fn read_challenge(text: &str) -> Result<(Setup, Contest), String> {
    let body = seal::open('c', CHALLENGE_VERSION, "link", MOST_CHALLENGE, text)?;
    let fields = &mut body.split('.');
    let setup = read_setup(fields).map_err(|why| format!("This link {why}"))?;
    let contest = Contest::read(fields).ok_or("This link is damaged: its score cannot be read.")?;
    Ok((setup, contest))
}

fn percent_decoded(text: &str) -> String {
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let digit = |index: usize| char::from(*piece.as_bytes().get(index)?).to_digit(16);
        let byte = digit(0).zip(digit(1)).map(|(high, low)| (high * 16 + low) as u8);
        bytes.push(byte.unwrap_or(b'%'));
        bytes.extend_from_slice(&piece.as_bytes()[if byte.is_some() { 2 } else { 0 }..]);
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
