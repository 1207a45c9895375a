//! A rival's recording, playing beside the player's game. It only ever looks at that game.

use crate::cabinet::display::Display;
use crate::cabinet::pictures;
use crate::cabinet::run::Run;
use crate::engine::{
    Effects, GhostPicture, Layout, Picture, Position, Rect, Rest, Scene, Screen, Stage,
    TICKS_PER_SECOND,
};
use crate::formats::log::Log;
use crate::formats::purpose::{Moves, Purpose};
use crate::formats::simulation::Simulation;
use std::cmp::Ordering;

/// A small picture needs no more than 15 frames a second.
const PICTURE_TICKS: u32 = 4;

pub struct Ghost {
    name: String,
    log: Log,
    /// Where its recording ends.
    end: u32,
    run: Run,
    position: Position,
    /// Only the damage is wanted: it plays in silence.
    effects: Effects,
    stage: Stage,
    display: Display,
    painted_at: Option<u32>,
}

impl Ghost {
    /// The ghost of a challenge that carries one, level with the player's game.
    pub fn of(purpose: &Purpose, player: &Simulation, stage: &Stage) -> Option<Self> {
        let Purpose::Challenge(rival, Some(Moves { ticks, log })) = purpose else { return None };
        // The upright layout is the one cropped to the play area.
        let layout = if player.setup().game.ghost_picture == GhostPicture::InPlay {
            Layout::Upright
        } else {
            Layout::Full
        };
        let stage = Stage {
            layout,
            scene: Scene::Replay,
            reduced_motion: true,
            best: None,
            ..stage.clone()
        };
        let display = Display::new(player.setup().game.size(layout));
        let run = Run::new(player.setup().clone(), &stage);
        let (name, position) =
            (rival.name_or("Your friend").into(), run.simulation().rules().position());
        let mut ghost = Self {
            name,
            log: log.clone(),
            end: *ticks,
            run,
            position,
            effects: Effects::default(),
            display,
            painted_at: None,
            stage,
        };
        ghost.effects.redraw_all();
        ghost.keep_up(player);
        Some(ghost)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn is_seen_in_play(&self) -> bool {
        self.run.setup().game.ghost_picture == GhostPicture::InPlay
    }

    /// Plays on to the player's tick or, in a game of moves, to the player's count of them. Once
    /// the player's game is over, it plays to its own end. True if its position has changed.
    pub fn keep_up(&mut self, player: &Simulation) -> bool {
        if player.is_over() {
            self.leap(|_| true);
        } else if self.position.moves.is_some() {
            let moves = player.rules().position().moves;
            self.leap(|ghost| ghost.rules().position().moves < moves);
        } else if player.ticks() > self.run.ticks() + 1 {
            self.leap(|ghost| ghost.ticks() < player.ticks());
        } else if player.ticks() > self.run.ticks() && self.run.ticks() < self.end {
            self.step();
        } else {
            return false;
        }
        let position = self.run.simulation().rules().position();
        std::mem::replace(&mut self.position, position) != self.position
    }

    /// How the player's game compares with it.
    pub fn compare(&self, player: &Simulation) -> Ordering {
        player.rules().position().lead.cmp(&self.position.lead)
    }

    /// For screen readers, as the lead changes hands.
    pub fn announcement(&self, player_is: Ordering) -> String {
        match player_is {
            Ordering::Greater => format!("You are ahead of {}", self.name),
            Ordering::Equal => format!("Level with {}", self.name),
            Ordering::Less => format!("{} is ahead", self.name),
        }
    }

    /// Its picture, if that is one to be seen only at the end.
    pub fn last_picture(&self) -> Option<Picture> {
        let game = self.run.setup().game;
        let stage = Stage { scene: Scene::Over, ..self.stage.clone() };
        let draw = |screen: &mut Screen| self.run.draw(&stage, screen);
        (game.ghost_picture == GhostPicture::AtTheEnd)
            .then(|| pictures::taken(game, stage.layout, draw))
    }

    /// How soon the player's game should wake, for the ghost's sake.
    pub fn shorten(&self, rest: Rest) -> Rest {
        match rest {
            _ if self.run.ticks() >= self.end || self.position.moves.is_some() => rest,
            Rest::UntilInput => rest,
            _ => rest.cut_short(Some(if self.is_seen_in_play() {
                PICTURE_TICKS
            } else {
                TICKS_PER_SECOND
            })),
        }
    }

    /// Paints whatever has changed, if it is time for another frame of it.
    pub fn paint(&mut self) -> (&Screen, Vec<Rect>) {
        let (now, mut changed) = (self.run.ticks(), Vec::new());
        if now >= self.end || self.painted_at.is_none_or(|then| now.abs_diff(then) >= PICTURE_TICKS)
        {
            self.painted_at = Some(now);
            changed = self
                .display
                .update(&mut self.effects.damage, &|screen| self.run.draw(&self.stage, screen));
        }
        (&self.display.screen, changed)
    }

    /// For when its canvas has lost the picture.
    pub fn forget_picture(&mut self) {
        (self.display, self.painted_at) = (Display::new(self.display.screen.size()), None);
        self.effects.redraw_all();
    }

    /// One tick, seen.
    fn step(&mut self) {
        self.apply_due();
        self.run.force_tick(&self.stage, &mut self.effects);
        self.apply_due();
        self.effects =
            Effects { damage: std::mem::take(&mut self.effects.damage), ..Effects::default() };
    }

    fn apply_due(&mut self) {
        while let Some(entry) = self.log.read(self.run.simulation().place())
            && entry.tick <= self.run.ticks()
        {
            // A link can carry anything, and a ghost that breaks the rules stops where it is.
            if !self.run.apply(entry.code, &self.stage, &mut self.effects) {
                return self.end = self.run.ticks();
            }
        }
    }

    /// Goes on unseen, for as long as it `is_behind`.
    fn leap(&mut self, is_behind: impl Fn(&Simulation) -> bool) {
        if self.run.ticks() >= self.end || !is_behind(self.run.simulation()) {
            return;
        }
        let mut simulation = self.run.simulation().clone();
        while simulation.ticks() < self.end && is_behind(&simulation) {
            if simulation.follow(&self.log, simulation.ticks() + 1).is_err() {
                self.end = simulation.ticks();
            }
        }
        self.run = Run::showing(simulation, &self.log, &self.stage);
        self.effects.redraw_all();
    }
}
