//! Golden pictures of every screen, and the picture in the player's page.

use crate::*;
use maze_front::Chart;
use maze_front::original::Tool;
use maze_rules::{REPAIRS, Survey};
use testing::golden::{assert_golden, enlarged};

#[test]
fn the_walk_from_title_to_solution() {
    for layout in LAYOUTS {
        let mut rig = start_in(layout, "explore", &[]);
        rig.restage(|stage| stage.best = Some(1873));
        rig.assert_golden(&named("start", layout));
        rig.bot(900);
        rig.assert_golden(&named("play", layout));
        rig.assert_golden_title(&named("title", layout), 0);
        rig.bot(100_000);
        rig.restage(|stage| stage.scene = Scene::Over);
        rig.assert_golden(&named("solution", layout));
    }
}

#[test]
fn between_two_cells_with_f_in_sight() {
    let mut rig = start("explore", &[]);
    while point(&rig, "walker") != (31, 29) {
        assert!(!rig.status().over);
        rig.bot(1);
    }
    rig.bot(2);
    rig.assert_golden("nearly-there");
}

#[test]
fn generated_mazes_revealed() {
    for size in ["16", "32", "64"] {
        let mut setup = setup(&GAME, "generated", &[("size", size)], 1984);
        setup.revision = 1;
        let mut rig = Rig::new(&GAME, setup);
        rig.bot(1_000_000);
        rig.assert_golden(&format!("generated-{size}"));
    }
}

#[test]
fn the_published_window() {
    for layout in LAYOUTS {
        start_in(layout, "window", &[]).assert_golden(&named("window", layout));
    }
}

#[test]
fn the_editor_near_and_whole() {
    for layout in LAYOUTS {
        let mut rig = editor_with(&Maze::printed(), layout);
        for button in [[Button::Right; 19].as_slice(), &[Button::Down; 3]].concat() {
            rig.tap(button);
        }
        rig.assert_golden(&named("editor", layout));
        type_in(&mut rig, "ZZ");
        for button in [Button::Fire, Button::Fire, Button::Down] {
            rig.tap(button);
        }
        rig.assert_golden(&named("editor-whole", layout));
    }
    let mut rig = editor_with(&Maze::blank(16), Layout::Full);
    rig.send(InputEvent::Action(Tool::Zoom as u8));
    for button in [Button::Right, Button::Fire, Button::Down, Button::Down, Button::Right] {
        rig.tap(button);
    }
    rig.assert_golden("editor-pen");
    rig.assert_golden_legend("editor-legend");
}

/// `docs/games/maze.md` shows this picture.
#[test]
fn the_maze_as_printed_and_as_repaired() {
    let (black, red, green, cyan, yellow, white) = (0, 10, 12, 13, 14, 15);
    let mut screen = Screen::new(Point::new(560, 292));
    screen.clear(white);
    let halves =
        [(16, "AS PRINTED", Maze::printed(), red), (288, "REPAIRED", Maze::repaired(), green)];
    for (x, heading, maze, highlight) in halves {
        let chart = Chart::across(Rect::new(x, 24, 256, 256), 32, Maze::START);
        let survey = Survey::of(&maze);
        Pen::new(&Font::FIXED, black).centre(&mut screen, x + 128, 10, heading);
        for cell in maze.cells() {
            if survey.distances[maze.index(cell)].is_none() {
                screen.fill(chart.square(cell), cyan);
            } else if survey.on_way[maze.index(cell)] {
                screen.fill(chart.square(cell).inset(3), yellow - 8);
            }
        }
        for (cell, _) in REPAIRS {
            screen.fill(chart.square(cell), highlight);
            screen.outline(chart.square(cell).inset(-3), highlight);
        }
        chart.characters(&mut screen, &maze);
    }
    assert_golden("maze/misprints", &enlarged(&screen.to_picture(GAME.palette), 2, 2));
}

#[test]
fn a_maze_in_a_list() {
    let likeness = |maze| (GAME.document.as_ref().unwrap().likeness)(&hex::to_digits(&maze));
    assert_eq!(likeness(Maze::blank(64)).caption, "64 × 64");
    let picture = likeness(Maze::repaired()).screen.to_picture(GAME.palette);
    assert_golden("maze/likeness", &enlarged(&picture, 2, 2));
}

#[test]
fn the_first_hint_names_the_key_in_use() {
    let mut rig = start("explore", &[]);
    let standard = rig.look().clone();
    rig.restage(|stage| stage.keys = KeyNames::new([("Space", "B".into())]));
    assert!(*rig.look() != standard);
}
