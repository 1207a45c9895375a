//! How to play.

use super::view::{draw_capsule, draw_medal};
use crate::common::help::{CONTROLS, LEGEND_SIZE};
use crate::common::view::palette::{BLACK, BLUE, GREEN};
use batball_rules::common::Power;
use engine_front::{Help, Legend, Screen, Stage};
use engine_rules::Medal;

pub static HELP: Help = Help {
    aim: "Clear eight walls, and catch what falls. \
        Get the ball behind a wall: hits in a row multiply your score.",
    legend: &[
        legend(|_, screen| draw(Power::Wide, screen), "Wide bat"),
        legend(|_, screen| draw(Power::Catch, screen), "Catch the ball"),
        legend(|_, screen| draw(Power::Laser, screen), "Laser"),
        legend(|_, screen| draw(Power::Slow, screen), "Slow ball"),
        legend(|_, screen| draw(Power::Fire, screen), "Fireball"),
        legend(|_, screen| draw(Power::Triple, screen), "Triple ball"),
        legend(|_, screen| draw(Power::Life, screen), "Extra life"),
        legend(|_, screen| draw(Power::Narrow, screen), "Dodge this one!"),
        legend(draw_ceiling, "Time bonus left"),
        legend(draw_goal, "Your next medal"),
    ],
    ..CONTROLS
};

const fn legend(draw: fn(&Stage, &mut Screen), caption: &'static str) -> Legend {
    Legend { size: LEGEND_SIZE, draw, caption }
}

fn draw(power: Power, screen: &mut Screen) {
    screen.clear(BLACK);
    draw_capsule(power, screen.bounds().row(1, 11), screen);
}

fn draw_ceiling(_: &Stage, screen: &mut Screen) {
    let ceiling = screen.bounds().row(5, 2);
    screen.clear(BLACK);
    screen.fill(ceiling, BLUE);
    screen.fill(ceiling.column(0, 9), GREEN);
}

fn draw_goal(_: &Stage, screen: &mut Screen) {
    screen.clear(BLACK);
    draw_medal(Medal::Bronze, screen.bounds().part(4, 1, 6, 10), screen);
}
