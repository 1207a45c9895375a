//! The front of `capsules`.

use super::bot::{capsules::Bot, towards_blocks};
use super::controls::{self, Controls};
use super::rules::motion::BAT_TOP;
use super::rules::{Capsules, Command, Event, to_pixels};
use super::sound;
use super::view::capsules::View;
use crate::engine::{Action, Effects, Front, Input, Point, Rest, Rules, Screen, Setup, Stage};
use serde::Serialize;

/// The snapshot's `detail`, in the units of the listing.
#[derive(Serialize)]
pub struct Detail {
    ball: Point,
    bat: i32,
    blocks: u32,
    misses: u32,
    waiting: bool,
    balls: Vec<Point>,
    capsules: Vec<Falling>,
}

#[derive(Serialize)]
struct Falling {
    x: i32,
    y: i32,
    kind: &'static str,
}

/// The top left of the character whose middle is here.
fn in_listing_units(middle: Point) -> Point {
    let corner = to_pixels(middle) - Point::new(4, 4);
    Point::new(corner.x.max(0) / 2, corner.y)
}

pub struct CapsulesFront {
    controls: Controls,
    view: View,
    bot: Bot,
}

impl Front for CapsulesFront {
    type Rules = Capsules;
    type Detail = Detail;

    fn new(game: &Capsules, setup: &Setup, _: &Stage) -> Self {
        Self { controls: Controls::default(), view: View::new(game), bot: Bot::new(setup.seed) }
    }

    fn control(
        &mut self,
        game: &Capsules,
        input: &Input,
        _: &Stage,
        _: &mut Effects,
        commands: &mut Vec<Command>,
    ) {
        self.controls.read(game.into(), input, commands);
    }

    fn bot(&mut self, game: &Capsules, _: &Stage) -> Option<Command> {
        self.bot.play(game, |landing| towards_blocks(&game.court.wall, landing))
    }

    fn react(&mut self, game: &Capsules, event: Event, stage: &Stage, effects: &mut Effects) {
        self.view.react(game, event, stage, effects);
        sound::capsules::play(game, event, effects);
        match event {
            Event::Missed | Event::Cleared => effects.say(self.describe(game)),
            Event::Earned(medal) => effects.say(format!("You have {}", medal.name())),
            _ => {}
        }
    }

    fn animate(&mut self, game: &Capsules, stage: &Stage, effects: &mut Effects) {
        self.view.animate(game, stage, effects);
    }

    fn busy(&self) -> bool {
        self.view.busy()
    }

    fn rest(&self, game: &Capsules, _: &Stage) -> Rest {
        self.view.rest(game)
    }

    fn draw(&self, game: &Capsules, stage: &Stage, screen: &mut Screen) {
        self.view.draw(game, stage, screen);
    }

    fn detail(&self, game: &Capsules) -> Detail {
        let balls: Vec<_> = game.balls.iter().map(|ball| in_listing_units(ball.at)).collect();
        let bat = Point::new(game.bat, BAT_TOP);
        let falling = game.capsules.iter().map(|capsule| {
            let Point { x, y } = in_listing_units(capsule.at);
            Falling { x, y, kind: capsule.power.id() }
        });
        Detail {
            // Between walls there is no ball, and the next will be on the bat.
            ball: balls.iter().copied().max_by_key(|ball| ball.y).unwrap_or(in_listing_units(bat)),
            bat: ((to_pixels(bat).x - 6) / 4).clamp(0, 36),
            blocks: game.court.wall.count(),
            misses: game.court.misses,
            waiting: game.holds_a_ball(),
            balls,
            capsules: falling.collect(),
        }
    }

    fn describe(&self, game: &Capsules) -> String {
        let status = game.status();
        format!("Wall {} of 8, score {}, lives {}", status.level, status.score, game.lives)
    }

    fn actions(&self, _: &Capsules) -> Vec<Action> {
        controls::actions()
    }

    fn real_time(&self, game: &Capsules) -> bool {
        !game.serving
    }

    fn in_danger(&self, game: &Capsules) -> bool {
        game.lives == 1
    }
}
