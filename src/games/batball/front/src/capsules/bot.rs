//! A decent player, who also goes after capsules when there is time.

use super::controls::situation;
use crate::common::bot::{HAND_SPEED, SERVING_TICKS, landing, misjudge, move_hand, towards_blocks};
use batball_rules::capsules::{CAPSULE_SPEED, Command, Game};
use batball_rules::common::Power;
use batball_rules::common::motion::{BAT_TOP, UNIT, WIDTH, at_speed, middle_of, to_pixels};
use engine_rules::{Point, Rng, TICKS_PER_SECOND};

/// The time that it likes to have in hand when it gets back for a ball.
const SPARE_TICKS: i32 = 10;
/// How badly it judges a ball while it is fresh, in parts of [`misjudge`].
const FRESH_DOUBT: i32 = 60;
const DOUBT_PARTS: i32 = 90;
/// The bot that sets par plays its best for this long, so that par is seldom low.
const FRESH_TICKS: u32 = 150 * TICKS_PER_SECOND;
/// After that its doubt grows by one in this many ticks, so that par is seldom high.
const TIRING_TICKS: u32 = 50;

pub struct Bot {
    rng: Rng,
    /// How long it has played, if it is one that tires.
    played: Option<u32>,
    waited: u32,
    /// The ball that it is watching, and where on the bat it will take it, meant or not.
    watching: Option<(usize, i32)>,
}

impl Bot {
    pub fn new(seed: u32) -> Self {
        Self { rng: Rng::new(seed, 1), played: None, waited: 0, watching: None }
    }

    /// The same player, but one whose eye gets worse as the game goes on.
    pub fn tiring(seed: u32) -> Self {
        Self { played: Some(0), ..Self::new(seed) }
    }

    /// Plays for the side that has more blocks.
    pub fn play(&mut self, rules: &Game) -> Option<Command> {
        self.play_aiming(rules, |landing| towards_blocks(&rules.court.wall, landing))
    }

    /// `aim` is given where a ball will land, and chooses how far from the bat's middle to take it.
    pub fn play_aiming(&mut self, rules: &Game, aim: impl FnOnce(i32) -> i32) -> Option<Command> {
        self.played = self.played.map(|ticks| ticks + 1);
        self.waited = if rules.holds_a_ball() { self.waited + 1 } else { 0 };
        if self.waited >= SERVING_TICKS {
            return Some(Command::Serve);
        }
        let ball = self.next_ball(rules, aim);
        let leaves_time = |(x, ticks): (i32, i32)| {
            ball.is_none_or(|(ball_x, due)| {
                ticks + (ball_x - x).abs() / (2 * UNIT * HAND_SPEED) + SPARE_TICKS < due
            })
        };
        let wanted = rules.capsules.iter().filter(|capsule| capsule.power != Power::Narrow);
        let capsule = wanted
            .map(|capsule| (capsule.at.x, (BAT_TOP - capsule.at.y) / CAPSULE_SPEED))
            .find(|&(x, ticks)| (0..60).contains(&ticks) && leaves_time((x, ticks)));
        let block = if rules.is_armed() { rules.court.wall.places().next() } else { None };
        let target = block.map(|cell| (middle_of(cell).x, 0));
        let idle = rules.balls.first().map_or(WIDTH / 2, |ball| (ball.at.x + WIDTH / 2) / 2);
        let goal = capsule.or(target.filter(|&it| leaves_time(it))).or(ball);
        let goal = goal.map_or(if rules.serving { rules.bat } else { idle }, |(x, _)| x);
        move_hand(situation(rules), to_pixels(Point::new(goal, 0)).x)
    }

    /// Where the bat should be for the next ball down, and in how many ticks.
    fn next_ball(&mut self, rules: &Game, aim: impl FnOnce(i32) -> i32) -> Option<(i32, i32)> {
        let falling = rules.balls.iter().enumerate().filter_map(|(index, ball)| {
            let velocity = at_speed(ball.heading, rules.speed());
            (ball.held.is_none() && velocity.y > 0 && ball.at.y < BAT_TOP + 5 * UNIT)
                .then(|| (index, ball.at, velocity, (BAT_TOP - ball.at.y) / velocity.y))
        });
        let watched = self.watching.take();
        let (index, at, velocity, ticks) = falling.min_by_key(|ball| ball.3)?;
        let landing = landing(at, velocity);
        let offset = match watched {
            Some((same, offset)) if same == index => offset,
            _ => aim(landing) + misjudge(velocity, &mut self.rng) * self.doubt() / DOUBT_PARTS,
        };
        self.watching = Some((index, offset));
        Some((landing - offset, ticks))
    }

    fn doubt(&self) -> i32 {
        let tired_for = self.played.unwrap_or(0).saturating_sub(FRESH_TICKS);
        FRESH_DOUBT + (tired_for / TIRING_TICKS) as i32
    }
}
