//! Taking in records from elsewhere, a backup or a refused write. Neither copy of a record is lost,
//! unless somebody has since deleted it.

use super::acts::{self, Act};
use super::attempts::{self, Attempt};
use super::by_key::ByKey;
use super::documents::{self, Document};
use super::hall::{self, Objection};
use super::saves::{self, Save};
use super::scores::{self, Score};
use super::store::{Record, SEAL, Store};
use super::{club, daily, figures, finished, rounds, seen};
use engine_front::{Fronts, GameFront};
use engine_rules::{Catalogue, checksum, sort_by};
use formats::daily::game_of;
use formats::date::Day;
use formats::purpose::Purpose;
use formats::recording::Lineage;

/// What came of a merge.
#[derive(Default)]
pub(super) struct Merged {
    /// How many records added anything.
    pub added: usize,
    /// The records that came, and that something done here rules out.
    pub left_out: Vec<Record>,
    /// The records that were here, and that a later act from there has deleted.
    pub removed: Vec<Record>,
}

/// Tries refused writes again. It costs nothing when there are none.
pub fn recover(store: &Store, fronts: Fronts) {
    let overtaken = store.retry();
    if !overtaken.is_empty() {
        Merger::new(store, fronts, Occasion::Recovery).take_all(&overtaken);
    }
    store.finish_removals();
}

/// Takes in the records of one backup.
pub(super) fn merge_all(store: &Store, fronts: Fronts, records: &[Record]) -> Merged {
    Merger::new(store, fronts, Occasion::Import).take_all(records)
}

/// The same for records that somebody wants back, which is a later act than their deletion.
pub(super) fn restore(store: &Store, fronts: Fronts, records: &[Record]) {
    Merger::new(store, fronts, Occasion::BringingBack).take_all(records);
}

/// An id for the second of two records that have parted. The same record always gets the same
/// one, so that importing it twice adds it once.
fn second_id(id: u32, text: &str) -> u32 {
    id.wrapping_add(checksum(text.as_bytes()) | 1)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    Added,
    /// It had nothing new.
    Known,
    LeftOut,
}

impl From<bool> for Fate {
    fn from(is_new: bool) -> Self {
        if is_new { Self::Added } else { Self::Known }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Occasion {
    /// What is doubtful is left out, as the player will be shown it and can bring it back.
    Import,
    /// Nobody will be asked, so what is doubtful is kept.
    Recovery,
    BringingBack,
}

struct Merger<'a> {
    store: &'a Store,
    fronts: Fronts,
    catalogue: Catalogue,
    occasion: Occasion,
    /// The acts that came, by the keys of their records.
    their_acts: ByKey<Act>,
    /// By game. They are read once, so that a thousand new ones are not each compared with all.
    documents: ByKey<KnownDocuments>,
}

struct KnownDocuments {
    texts: ByKey<()>,
    /// The stamp of the one in use, which stays in use.
    in_use: Option<u64>,
}

impl<'a> Merger<'a> {
    fn new(store: &'a Store, fronts: Fronts, occasion: Occasion) -> Self {
        let (catalogue, (their_acts, documents)) = (fronts.catalogue(), Default::default());
        Self { store, fronts, catalogue, occasion, their_acts, documents }
    }

    fn take_all(mut self, records: &[Record]) -> Merged {
        let (mut merged, mut others) = (Merged::default(), Vec::new());
        // Acts and lists of finished runs go in first, as they rule other records out.
        for record @ (key, value) in records {
            let act = |subject| Some((subject, Act::read(&SEAL.open(value).ok()?)?));
            if let Some((subject, act)) = acts::subject(key).and_then(act) {
                self.take_act(subject, act, &mut merged.removed);
            } else if key.starts_with("finished:") {
                self.take(record);
            } else {
                others.push(record);
            }
        }
        // A round's key begins those of its entries, so it goes in before them.
        sort_by(&mut others, |(a, _), (b, _)| a.cmp(b));
        for record in others {
            match self.take(record) {
                Fate::Added => merged.added += 1,
                Fate::Known => {}
                Fate::LeftOut => merged.left_out.push(record.clone()),
            }
        }
        acts::forget_oldest(self.store);
        merged
    }

    fn take_act(&mut self, key: &str, act: Act, removed: &mut Vec<Record>) {
        self.their_acts.insert(key.into(), act);
        let is_due = acts::last(self.store, key) < Some(act)
            && self.date_here(key).is_some_and(|date| act.deletes(date));
        if is_due {
            for key in [key.to_owned()].into_iter().chain(club::parts_of(self.store, key)) {
                removed.extend(self.store.value(&key).map(|value| (key.clone(), value)));
                self.store.remove(&key);
            }
        }
        acts::learn(self.store, key, act);
    }

    /// The date of our own record. None if we have none, or none that this version could delete.
    fn date_here(&self, key: &str) -> Option<u64> {
        self.store.read(key, |body| match key.split(':').next()? {
            "save" => Some(Save::from_record(self.catalogue, key, body)?.stamp),
            "score" => Some(Score::from_record(self.catalogue, key, body)?.time_ms),
            "document" => Some(Document::from_record(self.game_of(key)?, key, body)?.stamp),
            "club" => Some(0),
            _ => None,
        })
    }

    fn game_of(&self, key: &str) -> Option<&'static GameFront> {
        let id = key.split(':').nth(1)?;
        self.fronts.games().iter().copied().find(|game| game.rules.id == id)
    }

    fn take(&mut self, (key, value): &Record) -> Fate {
        let merged = SEAL.open(value).ok().and_then(|body| self.merge(key, &body));
        // What this version cannot read is carried through as it is, and a setting stays as it was.
        merged.unwrap_or_else(|| {
            let is_new = self.store.value(key).is_none();
            if is_new {
                self.store.put_value(key, value.clone());
            }
            is_new.into()
        })
    }

    /// None if the record is of no kind that has to be merged.
    fn merge(&mut self, key: &str, body: &str) -> Option<Fate> {
        let (store, catalogue) = (self.store, self.catalogue);
        Some(match key.split(':').next()? {
            "save" => self.merge_save(Save::from_record(catalogue, key, body)?),
            "score" => self.merge_score(Score::from_record(catalogue, key, body)?),
            "document" => {
                let game = self.game_of(key)?;
                self.merge_document(game, Document::from_record(game, key, body)?)
            }
            "club" => self.merge_club(key, body),
            "daily" => daily::merge(store, key, body)?.into(),
            "attempt" => self.merge_attempt(attempts::day_of(key)?, Attempt::read(body)?),
            "figures" => figures::merge(store, key, body)?.into(),
            "round" => rounds::merge(store, catalogue, key, body)?.into(),
            "finished" => finished::merge(store, key, body).map(|()| Fate::Known)?,
            "seen" => seen::merge(store, key, body).map(|()| Fate::Known)?,
            "hall-key" => hall::merge_key(store, key, body)?.into(),
            "unsent" => match hall::objection_to_unsent(store, body)? {
                Objection::Deleted => Fate::Known,
                Objection::Refused if self.restores() => return None,
                Objection::Refused => Fate::LeftOut,
            },
            _ => return None,
        })
    }

    fn restores(&self) -> bool {
        self.occasion == Occasion::BringingBack
    }

    /// Whether a record with this date may go under this key. One that is wanted back always may.
    fn admits(&self, key: &str, date: u64) -> bool {
        if self.restores() {
            acts::keep(self.store, key);
        }
        !acts::is_deleted(self.store, key, date)
    }

    fn merge_save(&self, mut save: Save) -> Fate {
        let (store, catalogue) = (self.store, self.catalogue);
        let mut may_have_ended = false;
        loop {
            let (id, recording) = (save.id, &save.recording);
            match saves::compare(store, catalogue, id, recording) {
                None if finished::is_in_replay(store, catalogue, id, recording) == Some(true) => {
                    return Fate::Known;
                }
                None if finished::includes(store, catalogue, &save) => {
                    may_have_ended = true;
                    (save.id, save.purpose) =
                        (second_id(id, &recording.to_text()), Purpose::Practice);
                }
                None | Some(Lineage::Further) => break,
                Some(Lineage::Same | Lineage::Behind) => return Fate::Known,
                Some(Lineage::Parted) => {
                    // Of two ways on from one moment, only the one that is here already counts.
                    let game = save.recording.setup.game;
                    if saves::find(store, catalogue, game, save.id).is_some() {
                        save.purpose = Purpose::Practice;
                    }
                    save.id = second_id(save.id, &save.recording.to_text());
                }
            }
        }
        let is_doubtful = may_have_ended && self.occasion == Occasion::Import;
        if is_doubtful || !self.admits(&save.key(), save.stamp) {
            return Fate::LeftOut;
        }
        saves::put(store, &save);
        Fate::Added
    }

    /// A finished attempt takes the place of none, or ends the one that was begun here. If it is
    /// another browser's own attempt, the player chooses between them.
    fn merge_attempt(&self, day: Day, theirs: Attempt) -> Fate {
        match (attempts::find(self.store, day), theirs) {
            (Some(Attempt::Begun { run }), Attempt::Finished { .. }) => {
                let game = game_of(self.catalogue, day).game;
                let is_same_run = finished::lengths(self.store, game, run).next().is_some();
                if !is_same_run && self.occasion == Occasion::Import {
                    return Fate::LeftOut;
                }
            }
            (Some(_), _) => return Fate::Known,
            (None, _) => {}
        }
        attempts::put(self.store, day, theirs);
        Fate::Added
    }

    fn merge_score(&self, mut score: Score) -> Fate {
        while let Some(ours) = scores::find(self.store, self.catalogue, &score.setup, score.id) {
            if ours.is_same_game(&score) {
                let mut fuller = ours.clone();
                fuller.recording = fuller.recording.or(score.recording);
                fuller.mark.name = ours.mark.name_or(&score.mark.name).into();
                let gained = fuller.recording != ours.recording || fuller.mark != ours.mark;
                if gained {
                    scores::put(self.store, &fuller);
                }
                return gained.into();
            }
            score.id = second_id(score.id, &format!("{}.{}", score.ticks, score.mark.score));
        }
        if !self.admits(&score.key(), score.time_ms) {
            return Fate::LeftOut;
        }
        scores::put(self.store, &score);
        Fate::Added
    }

    fn known_documents(&mut self, game: &'static GameFront) -> &mut KnownDocuments {
        self.documents.get_or_insert_with(game.rules.id, || {
            let kept = documents::list(self.store, game);
            let in_use = kept.first().map(|document| document.stamp);
            let mut texts = ByKey::default();
            kept.into_iter().for_each(|it| texts.insert(it.text, ()));
            KnownDocuments { texts, in_use }
        })
    }

    fn merge_document(&mut self, game: &'static GameFront, mut document: Document) -> Fate {
        if self.known_documents(game).texts.contains_key(&document.text) {
            return Fate::Known;
        }
        while self.store.value(&documents::key(game, document.id)).is_some() {
            document.id = second_id(document.id, &document.text);
        }
        let (store, key) = (self.store, documents::key(game, document.id));
        if !self.admits(&key, document.stamp) {
            return Fate::LeftOut;
        }
        let known = self.known_documents(game);
        known.texts.insert(document.text.clone(), ());
        if let Some(in_use) = known.in_use.filter(|&in_use| in_use <= document.stamp) {
            // It goes in behind the one in use. The act holds its true date.
            acts::learn(store, &key, Act { stamp: document.stamp, keeps: true });
            document.stamp = in_use.saturating_sub(1);
        }
        documents::put(store, game, &document);
        Fate::Added
    }

    /// These have no dates but their acts'. Only a season's name can differ under one key.
    fn merge_club(&self, key: &str, body: &str) -> Fate {
        let (ours, last_act) = (self.store.get(key), acts::last(self.store, key));
        if ours.as_deref() == Some(body) {
            return Fate::Known;
        }
        if acts::is_deleted(self.store, club::round_of(key), 0) && !self.restores() {
            return Fate::LeftOut;
        }
        let is_latest = last_act.is_some() && self.their_acts.get(key) == last_act.as_ref();
        match ours {
            Some(_) if self.restores() || (is_latest && !club::is_entry(key)) => {}
            Some(_) if club::is_season(key) && last_act.is_some() => return Fate::LeftOut,
            Some(_) => return Fate::Known,
            None => {}
        }
        if !club::is_entry(key) && !self.admits(key, 0) {
            return Fate::LeftOut;
        }
        self.store.put(key, body);
        Fate::Added
    }
}
