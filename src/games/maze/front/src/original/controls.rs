//! Steers the walker, or the published window.

use super::window;
use crate::common::controls::actions::EDIT;
use crate::common::controls::ground::Ground;
use crate::common::controls::pointing::{Aim, Gesture, compass};
use crate::common::controls::steering::{self, Steering};
use crate::common::sound::bump;
use crate::common::view::layout::Plan;
use engine_front::{Effects, Input, Request, Stage};
use engine_rules::Point;
use maze_rules::options::{HEX, Kind, Variant};
use maze_rules::original::{Command, Game};
use maze_rules::{Side, hex};

#[derive(Default)]
pub struct Controls {
    pub steering: Steering,
}

impl Controls {
    pub fn walk(
        &mut self,
        game: &Game,
        input: &Input,
        stage: &Stage,
        effects: &mut Effects,
    ) -> Option<Command> {
        if game.variant == Variant::Custom && input.has_action(EDIT) {
            edit(game, stage, effects);
        }
        let compass = compass(stage.layout, game.window, game.walker);
        match self.steering.walk(game, input, &compass)? {
            steering::Command::Step(side) => return Some(Command::Step(side)),
            steering::Command::Bump(_) if !game.has_arrived() => bump(effects),
            _ => {}
        }
        None
    }

    /// Which way the window is being pushed, or nothing while it is not ready to move.
    pub fn scroll(&mut self, game: &Game, input: &Input, stage: &Stage) -> Option<Point> {
        let compass = |at: Point| match window::key_at(stage.layout, at) {
            Some(side) => Gesture::Tap(Aim::only(side)),
            None => Gesture::towards(at - Plan::of(stage.layout).published.centre(), 4),
        };
        self.steering.scroll(game, input, &compass)
    }
}

/// Goes back to the editor, or opens one on a maze that came from elsewhere.
fn edit(game: &Game, stage: &Stage, effects: &mut Effects) {
    if stage.is_trial {
        return effects.ask(Request::Leave);
    }
    // It is somebody's work, so it is kept, beside the player's own and not over it.
    let digits = hex::to_digits(&game.maze);
    effects.ask(Request::NewDocument(digits.clone()));
    effects.ask(Request::KeepDocument(digits));
    effects.ask(Request::StartWith(HEX.id, String::new()));
}

impl Ground for Game {
    fn is_ready(&self) -> bool {
        self.is_ready()
    }

    fn exits(&self) -> u8 {
        self.exits()
    }

    fn facing(&self) -> Side {
        self.facing
    }

    fn has_walker(&self) -> bool {
        self.kind == Kind::Walk
    }
}
