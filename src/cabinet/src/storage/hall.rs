//! What is kept for a hall of fame: the player's answer and name, `hall:<id>`; each key that they
//! have had there, `hall-key:<key>`; and the scores that it has yet to answer, `unsent:<id>`.
//!
//! Every body begins with the hall's address, so nothing of one hall's can reach another.

use super::store::Store;
use engine_rules::checksum;
use formats::mark::Mark;
use formats::name::{read_name, write_name};

/// For one hall, how many scores may wait, and how many characters their recordings may have.
const MOST_UNSENT: (usize, usize) = (200, 1_000_000);

/// Whether the player's scores are sent as they are made.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Consent {
    #[default]
    Unasked,
    Given,
    Refused,
}

#[derive(Default)]
pub struct Membership {
    pub consent: Consent,
    /// The one that their scores go under. It is empty until one is needed.
    pub key: String,
    pub name: String,
    /// Whether the hall has yet to hear of a change of name.
    pub is_renamed: bool,
}

/// A key only ever goes forward through these, unless the player deletes again.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyState {
    Live,
    /// The hall is to be told to delete all that the key sent.
    Deleting,
    /// It has been told once. A later visit tells it again, in case a score was still on its way.
    Deleted,
    Gone,
}

/// A score that a hall has yet to answer.
#[derive(Clone)]
pub struct Unsent {
    pub key: String,
    /// The table that it is for, as a query names it.
    pub listing: String,
    /// With the name that it goes under, unless its key has since been given another.
    pub mark: Mark,
    pub recording: String,
}

const CONSENTS: [(Consent, &str); 3] =
    [(Consent::Unasked, "unasked"), (Consent::Given, "yes"), (Consent::Refused, "no")];
const KEY_STATES: [(KeyState, &str); 4] = [
    (KeyState::Live, "live"),
    (KeyState::Deleting, "deleting"),
    (KeyState::Deleted, "deleted"),
    (KeyState::Gone, "gone"),
];

fn meaning<T: Copy>(words: &[(T, &str)], word: &str) -> Option<T> {
    words.iter().find(|it| it.1 == word).map(|it| it.0)
}

impl Unsent {
    /// `key~listing~mark~recording`
    fn read(body: &str) -> Option<Self> {
        let mut fields = body.split('~');
        Some(Self {
            key: fields.next()?.into(),
            listing: fields.next()?.into(),
            mark: Mark::read(&mut fields.next()?.split('.'))?,
            recording: fields.next()?.into(),
        })
    }

    /// What tells it from the player's other scores.
    pub fn id(&self) -> u32 {
        checksum(self.recording.as_bytes())
    }

    /// A table has only each player's best.
    fn makes_needless(&self, other: &Self) -> bool {
        self.key == other.key && self.listing == other.listing && self.mark.beats(&other.mark)
    }
}

/// The records of one hall.
pub struct HallRecords<'a> {
    store: &'a Store,
    /// Its address, written as a name is.
    hall: String,
}

impl<'a> HallRecords<'a> {
    pub fn of(store: &'a Store, address: &str) -> Self {
        Self { store, hall: write_name(address) }
    }

    /// A key that has been given up, here or in a backup, takes the player's yes with it.
    pub fn membership(&self) -> Membership {
        let stored = self.store.read(&self.membership_key(), |body| {
            let mut fields = self.own(body)?.split('~');
            Some(Membership {
                consent: meaning(&CONSENTS, fields.next()?)?,
                key: fields.next()?.into(),
                name: read_name(fields.next()?)?,
                is_renamed: fields.next()? == "renamed",
            })
        });
        match stored.unwrap_or_default() {
            it if self.is_given_up(&it.key) => {
                Membership { consent: Consent::Refused, ..Membership::default() }
            }
            it => it,
        }
    }

    pub fn put_membership(&self, Membership { consent, key, name, is_renamed }: &Membership) {
        let (consent, name) = (CONSENTS[*consent as usize].1, write_name(name));
        let news = if *is_renamed { "renamed" } else { "known" };
        self.put(&self.membership_key(), &format!("{consent}~{key}~{name}~{news}"));
    }

    /// Every key that the player has had here. An import can bring more than one.
    pub fn keys(&self) -> Vec<(String, KeyState)> {
        self.store.read_all("hall-key:", |record, body| {
            Some((record.split_once(':')?.1.into(), meaning(&KEY_STATES, self.own(body)?)?))
        })
    }

    pub fn key_state(&self, key: &str) -> Option<KeyState> {
        self.store.read(&format!("hall-key:{key}"), |body| meaning(&KEY_STATES, self.own(body)?))
    }

    pub fn is_given_up(&self, key: &str) -> bool {
        self.key_state(key).is_some_and(|state| state != KeyState::Live)
    }

    pub fn put_key(&self, key: &str, state: KeyState) {
        self.put(&format!("hall-key:{key}"), KEY_STATES[state as usize].1);
    }

    pub fn unsent(&self) -> Vec<Unsent> {
        self.store.read_all("unsent:", |record, body| {
            Unsent::read(self.own(body)?).filter(|score| self.unsent_key(score) == record)
        })
    }

    /// False if there is no room, even without the scores that could gain nobody a place.
    pub fn put_unsent(&self, score: &Unsent) -> bool {
        let has_room = |waiting: &[Unsent]| {
            let length: usize = waiting.iter().map(|it| it.recording.len()).sum();
            waiting.len() < MOST_UNSENT.0 && length + score.recording.len() <= MOST_UNSENT.1
        };
        let waiting = self.unsent();
        if !has_room(&waiting) {
            let is_beaten =
                |it: &&Unsent| waiting.iter().chain([score]).any(|by| by.makes_needless(it));
            waiting.iter().filter(is_beaten).for_each(|it| self.remove_unsent(it));
            if !has_room(&self.unsent()) {
                return false;
            }
        }
        let Unsent { key, listing, mark, recording } = score;
        let body = format!("{key}~{listing}~{}~{recording}", mark.write());
        self.put(&self.unsent_key(score), &body);
        true
    }

    pub fn remove_unsent(&self, score: &Unsent) {
        self.store.remove(&self.unsent_key(score));
    }

    fn membership_key(&self) -> String {
        format!("hall:{}", checksum(self.hall.as_bytes()))
    }

    fn unsent_key(&self, score: &Unsent) -> String {
        format!("unsent:{}", checksum(self.hall.as_bytes()) ^ score.id())
    }

    fn own<'b>(&self, body: &'b str) -> Option<&'b str> {
        body.strip_prefix(&self.hall)?.strip_prefix('~')
    }

    fn put(&self, record: &str, body: &str) {
        self.store.put(record, &format!("{}~{body}", self.hall));
    }
}

/// Whether a record is one of these, each of which holds a player's key.
pub(super) fn is_own_record(record: &str) -> bool {
    ["hall:", "hall-key:", "unsent:"].iter().any(|kind| record.starts_with(kind))
}

/// A key that was given up there is given up here. Only a deletion that the hall has yet to hear of
/// is passed on, as this browser may have sent more since. Gives whether the record was news.
pub(super) fn merge_key(store: &Store, record: &str, body: &str) -> Option<bool> {
    let (hall, state) = body.split_once('~')?;
    let (records, key) = (HallRecords { store, hall: hall.into() }, record.split_once(':')?.1);
    let theirs = match meaning(&KEY_STATES, state)? {
        KeyState::Deleted => KeyState::Gone,
        state => state,
    };
    let is_news = match records.key_state(key) {
        Some(ours) => ours == KeyState::Live && theirs != ours,
        None => store.value(record).is_none(),
    };
    if is_news {
        records.put_key(key, theirs);
    }
    Some(is_news)
}

/// What stands in the way of a waiting score that comes from elsewhere.
pub(super) enum Objection {
    Deleted,
    Refused,
}

pub(super) fn objection_to_unsent(store: &Store, body: &str) -> Option<Objection> {
    let (hall, score) = body.split_once('~')?;
    let records = HallRecords { store, hall: hall.into() };
    if records.is_given_up(&Unsent::read(score)?.key) {
        return Some(Objection::Deleted);
    }
    (records.membership().consent == Consent::Refused).then_some(Objection::Refused)
}
