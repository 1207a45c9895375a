//! How to play.

use super::view::draw_capsule;
use crate::common::help::{CONTROLS, LEGEND_SIZE};
use crate::common::view::palette::BLACK;
use batball_rules::common::Power;
use engine_front::{Help, Legend, Screen, Stage};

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
