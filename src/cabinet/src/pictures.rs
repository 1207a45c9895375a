//! Still pictures for menus and cards.

use super::assets::Assets;
use super::run::Run;
use engine_front::{GameFront, Layout, Legend, Picture, Scene, Screen, Stage};
use engine_rules::{GhostPicture, Point, Rect, Setup};
use formats::recording::Recording;

pub fn still_stage(stage: &Stage, scene: Scene) -> Stage {
    Stage { layout: Layout::Full, scene, reduced_motion: true, ..stage.clone() }
}

/// What `draw` paints on a game's screen, in true colour and square pixels.
pub fn taken(game: &GameFront, draw: impl FnOnce(&mut Screen)) -> Picture {
    taken_at(game, game.size(Layout::Full), draw)
}

pub fn of_legend(game: &GameFront, legend: &Legend, stage: &Stage) -> Picture {
    taken_at(game, legend.size, |screen| (legend.draw)(&still_stage(stage, Scene::Playing), screen))
}

fn taken_at(game: &GameFront, size: Point, draw: impl FnOnce(&mut Screen)) -> Picture {
    let mut screen = Screen::new(size);
    draw(&mut screen);
    screen.to_picture(game.palette).widened(game.pixel_width as u32)
}

/// A game as it stood at the end of a recording, if that can be played.
pub fn of_recording(
    game: &'static GameFront,
    mut recording: Recording,
    assets: &Assets,
    stage: &Stage,
) -> Option<Picture> {
    assets.supply(&mut recording.setup).ok()?;
    let stage = still_stage(stage, Scene::Replay);
    let run = Run::resume(game, &recording, &stage).ok()?;
    Some(taken(game, |screen| run.draw(&stage, screen)))
}

/// The end of the game where that gives nothing away, and otherwise its title.
pub fn for_card(
    game: &'static GameFront,
    recording: Recording,
    assets: &Assets,
    stage: &Stage,
) -> Picture {
    let ending = (game.rules.ghost_picture == GhostPicture::InPlay)
        .then(|| of_recording(game, recording, assets, stage));
    ending.flatten().unwrap_or_else(|| {
        let (setup, stage) = (Setup::new(game.rules, 0), still_stage(stage, Scene::Title));
        taken(game, |screen| {
            Run::new(game, setup.clone(), &stage).draw(&stage, screen);
            (game.title.draw)(&setup, u32::MAX, &stage, screen);
        })
    })
}

const PLOT: Rect = Rect::new(0, 0, 300, 80);
const PLOT_PALETTE: [u32; 3] = [0x14141c, 0x3f8cff, 0xffd23f];
const BAR: u8 = 1;
const LATEST_BAR: u8 = 2;
const WIDEST_BAR: i32 = 24;

/// Scores as bars, the latest last.
pub fn plot(scores: &[u32]) -> Picture {
    let (area, top) = (PLOT.inset(5), scores.iter().copied().max().unwrap_or(0).max(1));
    let pitch = (area.width / scores.len().max(1) as i32).min(WIDEST_BAR);
    let mut screen = Screen::new(Point::new(PLOT.width, PLOT.height));
    for (index, &score) in scores.iter().enumerate() {
        let height = 1 + (u64::from(score) * (area.height - 1) as u64 / u64::from(top)) as i32;
        let bar = area.part(index as i32 * pitch, area.height - height, pitch - 2, height);
        screen.fill(bar, if index + 1 == scores.len() { LATEST_BAR } else { BAR });
    }
    screen.to_picture(&PLOT_PALETTE)
}
