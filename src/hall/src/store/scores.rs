//! Taking a checked game: whether it counts where it was sent, and storing it.

use super::players::{self, Player};
use super::settings::Settings;
use super::statement::{Db, sql};
use super::{bests, room};
use crate::board::{Board, month_of};
use crate::game::CheckedGame;
use crate::key::{KeyHash, digest};
use crate::name::identity;
use crate::rank::sort_key;
use crate::refusal::{Refusal, Result};
use formats::date::Day;
use formats::setup::write_setup;

pub const TOO_FAST: &str = "too-fast";

pub struct Submission {
    pub key: KeyHash,
    pub name: String,
    /// A table's of all time, a day's or a round's.
    pub board: Board,
    pub game: CheckedGame,
    /// Whether the owner found it in a thread. It then needs no approval, and may come late.
    pub is_pasted: bool,
    pub time_ms: u64,
}

pub struct Taken {
    pub id: String,
    pub player: Player,
    pub is_new: bool,
}

impl Submission {
    fn id(&self) -> String {
        digest(16, &[self.key.as_str(), &self.board.id(), &self.game.text])
    }

    /// What marks its seed as its key's, if it is free play on a seed that matters. A game's modes
    /// may deal the same board from one seed, so it is claimed for them all.
    fn claim(&self) -> Option<String> {
        let setup = &self.game.setup;
        (matches!(self.board, Board::AllTime(_)) && setup.mode.seeded)
            .then(|| digest(16, &[self.key.as_str(), setup.game.id, &setup.seed.to_string()]))
    }

    /// What a copy would have in common with it, where others play the same game. Otherwise empty.
    fn moves(&self) -> String {
        if self.claim().is_some() || self.game.moves.is_empty() {
            return String::new();
        }
        digest(24, &[&self.board.id(), &self.game.moves])
    }
}

/// Every refusal comes before anything of the score is stored, so the transaction may go on after one.
pub async fn take(db: &mut Db, settings: &Settings, room: i64, it: &Submission) -> Result<Taken> {
    let known = players::with_key(db, &it.key).await?;
    if let Some(player) = &known
        && (player.is_banned || players::person_of(db, player).await?.is_banned)
    {
        return Err(Refusal::Banned);
    }
    if (known.is_some() || it.is_pasted)
        && let Some((id, player)) = earlier_copy(db, it).await?
    {
        return Ok(Taken { id, player: players::with_id(db, player).await?, is_new: false });
    }
    check_counts(db, it, known.as_ref()).await?;
    room::take_for_score(db, room, it.game.text.len()).await?;
    let is_held = settings.holds_names && !it.is_pasted;
    let player = match known {
        None => players::add(db, &it.key, &it.name, is_held).await?,
        Some(player) if it.is_pasted => player,
        Some(before) => {
            let after = before.clone().with_name(&it.name, is_held);
            players::change(db, &before, &after).await?;
            after
        }
    };
    store(db, it, &player).await?;
    Ok(Taken { id: it.id(), player, is_new: true })
}

/// The id and player of this very game, if it is here. A member may both send a game and post it.
async fn earlier_copy(db: &mut Db, it: &Submission) -> Result<Option<(String, i64)>> {
    let same_key = sql!("SELECT id, player FROM scores WHERE id = $1", it.id()).first(db).await?;
    if same_key.is_some() || !it.is_pasted {
        return Ok(same_key);
    }
    let same_game: Vec<(String, i64)> = sql!(
        "SELECT id, player FROM scores JOIN replays ON replays.serial = scores.serial
         WHERE moves <> '' AND moves = $1 AND recording = $2",
        it.moves(),
        &it.game.text
    )
    .all(db)
    .await?;
    for (id, player) in same_game {
        let Player { sent, waiting, renamed, .. } = players::with_id(db, player).await?;
        if [sent, waiting, renamed].iter().any(|name| identity(name) == identity(&it.name)) {
            return Ok(Some((id, player)));
        }
    }
    Ok(None)
}

async fn check_counts(db: &mut Db, it: &Submission, player: Option<&Player>) -> Result<()> {
    if let Board::AllTime(_) = it.board {
        return check_free_play(db, it).await;
    }
    if write_setup(&it.game.setup) != write_setup(&it.board.setup()) {
        return Err(Refusal::WrongGame);
    }
    if !it.is_pasted {
        it.board.check_open(it.time_ms)?;
    }
    if let (Board::Day(_), Some(player)) = (&it.board, player) {
        let earlier = sql!(
            "SELECT 1 FROM players JOIN scores ON scores.player = players.id
             WHERE person = $1 AND board = $2",
            player.person,
            it.board.id()
        );
        if earlier.finds_any(db).await? {
            return Err(Refusal::NotFirst);
        }
    }
    Ok(())
}

async fn check_free_play(db: &mut Db, it: &Submission) -> Result<()> {
    let setup = &it.game.setup;
    if setup.revision != setup.mode.revision {
        return Err(Refusal::Older);
    }
    let Some(claim) = it.claim() else { return Ok(()) };
    let (rounds, others): (i64, i64) = sql!(
        "SELECT (SELECT COUNT(*) FROM rounds WHERE game = $1 AND seed = $2),
           (SELECT COUNT(*) FROM seeds WHERE game = $1 AND seed = $2 AND claim <> $3)",
        setup.game.id,
        i64::from(setup.seed),
        claim
    )
    .one(db)
    .await?;
    if rounds > 0 || Day::from_number(setup.seed).is_some() {
        Err(Refusal::ChosenSeed)
    } else if others > 0 {
        Err(Refusal::Copied)
    } else {
        Ok(())
    }
}

async fn store(db: &mut Db, it: &Submission, player: &Player) -> Result<()> {
    let (board, sort_key, moves) = (it.board.id(), sort_key(&it.game.rank), it.moves());
    let month = matches!(it.board, Board::AllTime(_)).then(|| month_of(Day::at(it.time_ms)));
    let note = note(db, it, &moves, player).await?;
    let serial = sql!(
        "INSERT INTO scores (serial, id, player, board, month, sort_key, score, time_ms, moves, note,
           seen, hidden, record)
         VALUES ((SELECT COALESCE(MAX(serial), 0) + 1 FROM scores), $1, $2, $3, $4, $5, $6, $7, $8, $9,
           0, 0, CASE WHEN $4 = '' OR (SELECT MIN(sort_key) FROM bests WHERE board = $3) <= $5
             THEN 0 ELSE 1 END)
         RETURNING serial",
        it.id(),
        player.id,
        &board,
        month.as_deref().unwrap_or_default(),
        &sort_key,
        i64::from(it.game.score),
        it.time_ms as i64,
        &moves,
        note
    )
    .number(db)
    .await?;
    sql!("INSERT INTO replays (serial, recording) VALUES ($1, $2)", serial, &it.game.text)
        .run(db)
        .await?;
    if let Some(claim) = it.claim() {
        sql!(
            "INSERT INTO seeds (game, seed, claim) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
            it.game.setup.game.id,
            i64::from(it.game.setup.seed),
            claim
        )
        .run(db)
        .await?;
    }
    if players::person_of(db, player).await?.shown_name().is_empty() {
        return Ok(());
    }
    let monthly = month.map(|month| Board::Month(it.game.setup.clone(), month).id());
    bests::improve(db, player.person, (&board, monthly.as_deref()), &sort_key, serial).await
}

/// Why the owner should look at it, or nothing.
async fn note(db: &mut Db, it: &Submission, moves: &str, player: &Player) -> Result<String> {
    if !moves.is_empty() {
        let first: Option<(String, i64)> = sql!(
            "SELECT id, person FROM score_rows WHERE moves <> '' AND moves = $1
             ORDER BY serial LIMIT 1",
            moves
        )
        .first(db)
        .await?;
        if let Some((id, _)) = first.filter(|(_, person)| *person != player.person) {
            return Ok(id);
        }
    }
    Ok(if it.game.is_too_fast { TOO_FAST.into() } else { String::new() })
}
