//! The picture. All of it follows from the rules and the cursors, so a replay needs nothing more.

mod board;
pub mod layout;
mod list;

use super::cursors::Cursors;
use super::study::Study;
use crate::common::keys::Key;
use crate::common::view::font;
use crate::common::view::palette::{BLACK, BLUE, GREY, PINK, PLAYERS, WHITE};
use crate::common::view::parts::{figure, key};
use board::PlayerBoard;
use engine_front::{Asset, Layout, Scene, Screen, Stage};
use engine_rules::{Rect, Rules, counted, minutes_and_seconds};
use layout::Plan;
use scramble_rules::options::Variant;
use scramble_rules::original::{Game, Phase};
use scramble_rules::{Path, SIDE};

pub struct View<'a> {
    game: &'a Game,
    study: &'a Study,
    cursors: &'a Cursors,
    stage: &'a Stage,
    /// Empty until the round's result.
    missed: Vec<Path>,
}

impl<'a> View<'a> {
    pub fn of(game: &'a Game, study: &'a Study, cursors: &'a Cursors, stage: &'a Stage) -> Self {
        let missed = if game.is_reviewed() { study.missed(game) } else { Vec::new() };
        Self { game, study, cursors, stage, missed }
    }

    pub fn draw(&self, screen: &mut Screen) {
        let &Self { game, cursors, stage, .. } = self;
        let plan = Plan::of(game, stage);
        screen.clear(BLACK);
        for (player, board) in plan.boards.iter().enumerate() {
            if let Some(board) = board {
                let (seat, missed) = (&cursors.seats[player], self.missed.get(cursors.missed));
                PlayerBoard { game, stage, player, seat, missed }.draw(screen, board);
            }
            screen.clipped(plan.scores[player], |it| self.score(it, plan.scores[player], player));
            screen.clipped(plan.notes[player], |it| self.note(it, plan.notes[player], player));
        }
        if let Some(list) = plan.list {
            list::draw(game, stage, &self.missed, cursors.missed, screen, list);
        }
        screen.clipped(plan.clock, |screen| self.clock(screen, plan.clock));
        screen.clipped(plan.facts, |screen| {
            let rect = plan.facts.row(0, 28);
            figure(screen, rect, "Turn", game.round.to_string(), BLUE);
            figure(screen, rect.moved(0, 42), "Target", game.options.target.to_string(), PINK);
        });
        for &key in plan.keys {
            let rect = plan.key(key);
            screen.clipped(rect, |screen| self.key(screen, rect, key));
        }
    }

    fn score(&self, screen: &mut Screen, rect: Rect, index: usize) {
        let game = self.game;
        let (name, value, colour) = match game.players.get(index) {
            Some(player) => (game.name(index), player.score, PLAYERS[index]),
            None if self.stage.layout == Layout::Upright => ("Target", game.options.target, PINK),
            None => return,
        };
        let value = value.to_string();
        if self.stage.layout == Layout::Full {
            let pen = font::pen(colour);
            pen.write(screen, rect.x, rect.y + 4, name);
            pen.scaled(2, 2).right(screen, rect.right(), rect.y, &value);
        } else {
            let name =
                if game.options.variant == Variant::Versus { ["P1", "P2"][index] } else { name };
            figure(screen, rect, name, value, colour);
        }
    }

    fn clock(&self, screen: &mut Screen, rect: Rect) {
        match self.game.seconds_left() {
            Some(left) => {
                let time = minutes_and_seconds(left);
                figure(screen, rect, "Time", time, if left <= 10 { PINK } else { WHITE });
            }
            None if self.stage.layout == Layout::Upright => {
                figure(screen, rect, "Turn", self.game.round.to_string(), BLUE);
            }
            None => {}
        }
    }

    /// One of the two lines under the boards.
    fn note(&self, screen: &mut Screen, rect: Rect, line: usize) {
        let game = self.game;
        let mut write = |text: &str, colour| font::small(screen, rect, text, colour);
        match (game.phase, line) {
            (Phase::Finding | Phase::Lull, _) => self.tally(screen, rect, line),
            (Phase::Repeat(slot) | Phase::Judging(slot), 0) => {
                let (name, total) = (game.name(slot.player), game.players[slot.player].words.len());
                write(&format!("{name}: {} of {total}", slot.index + 1), PLAYERS[slot.player]);
            }
            (Phase::Repeat(_), _) => write("A repeat: removed", PINK),
            (Phase::Judging(slot), _) => match self.study.opinion(game, &game.word(slot).path) {
                Some(true) => write("# In the dictionary", WHITE),
                Some(false) => write("* Not in the dictionary", PINK),
                None if self.stage.scene == Scene::Replay => {}
                None if matches!(self.stage.asset, Asset::Loading) => {
                    write("Dictionary on its way", GREY)
                }
                None => write("No dictionary: you judge", WHITE),
            },
            (_, 0) => {
                if let Some(path) = self.missed.get(self.cursors.missed) {
                    write(&format!("Nobody found it: {} pts", game.points(path)), PINK);
                }
            }
            _ => match game.winner() {
                Some(winner) => font::large(screen, rect, &game.outcome(), PLAYERS[winner]),
                None if game.players[0].score >= game.options.target => {
                    write("A tie: play on", WHITE)
                }
                None => write(&format!("Playing to {}", game.options.target), WHITE),
            },
        }
    }

    /// How many words a player has, with a tick once they are done.
    fn tally(&self, screen: &mut Screen, rect: Rect, index: usize) {
        let Some(player) = self.game.players.get(index) else { return };
        let (count, colour) = (player.words.len() as u32, PLAYERS[index]);
        if rect.width < 60 {
            return figure(screen, rect, "Words", count.to_string(), colour);
        }
        let name =
            if rect.width >= 160 && self.game.is_computer(index) { "Computer: " } else { "" };
        let mut text = format!("{name}{}", counted(count, "word"));
        if player.done {
            text.extend([" ", font::TICK]);
        }
        font::small(screen, rect, &text, colour);
    }

    fn key(&self, screen: &mut Screen, rect: Rect, which: Key) {
        let game = self.game;
        let player = which.player();
        let (long, short) = match which {
            Key::Accept => ("< Accept", "<Yes"),
            Key::Reject => ("Reject >", "No>"),
            Key::TakeRest => ("Auto judge", "Auto"),
            Key::Hold if game.held => ("Go on", "Go"),
            Key::Hold => ("Pause", "Wait"),
            Key::More => ("Next word", ""),
            Key::Next if game.winner().is_some() => ("Finish", ""),
            Key::Next => ("Next turn", ""),
            _ if game.players[player].done => ("Play on", "Undo"),
            _ => ("Done", "Done"),
        };
        let reached = match which {
            Key::FirstDone | Key::SecondDone => self.cursors.seats[player].cursor.y == SIDE,
            Key::TakeRest => self.cursors.on_take_rest,
            _ => which == Key::Next,
        };
        let ink = if which.is_enabled(self.study.has_dictionary()) { BLACK } else { GREY };
        key(screen, rect, if rect.width < 60 { short } else { long }, ink, reached);
    }
}
