//! The quest in the hands, and by ear.

use super::*;
use testing::rig::finger;

fn number(rig: &Rig, field: &str) -> u32 {
    rig.detail()[field].as_u64().unwrap() as u32
}

#[test]
fn fire_waits_when_a_creature_is_in_sight_on_every_device() {
    let fires: [fn(&mut Rig, Point); 3] = [
        |rig, _| rig.tap(Button::Fire),
        |rig, at| rig.click(at + Point::new(40, 0), MouseButton::Right),
        |rig, at| {
            rig.send(InputEvent::PointerDown(finger(1, at), MouseButton::Left));
            rig.send(InputEvent::PointerUp(finger(1, at), MouseButton::Left));
        },
    ];
    for fire in fires {
        let (mut rig, mut game) = played_until(1, |it| it.creatures_in_sight().next().is_some());
        let at = on_screen(&rig, game.walker);
        fire(&mut rig, at);
        rig.wait(60);
        turn(&mut game, Command::Wait);
        assert_eq!(quest_of(&rig), game);
    }
}

#[test]
fn a_run_never_meets_a_creature_passes_a_junction_or_leaves_the_floor() {
    let mut long_runs = 0;
    for turns in 0..90 {
        let (mut rig, before) = played_until(turns % 6, |it| it.turn == turns || it.level > 1);
        if before.creatures_in_sight().next().is_none() {
            rig.tap(Button::Fire);
            for _ in 0..20 {
                let (here, steps) = (quest_of(&rig), number(&rig, "steps"));
                rig.wait(TURN_TICKS);
                if number(&rig, "steps") > steps {
                    assert!(!here.floor.maze.is_junction(here.walker) && !rig.run.is_busy());
                }
            }
            let after = quest_of(&rig);
            assert!(after.floor.creatures.len() >= before.floor.creatures.len());
            long_runs += u32::from(after.steps > before.steps + 2);
        }
    }
    assert!(long_runs > 8, "only {long_runs} runs went far");
}

#[test]
fn a_held_key_stops_short_of_a_creature_and_a_fresh_press_does_not() {
    let (mut rig, game) = played_until(1, |it| risky_step(it).is_some());
    let way = button(risky_step(&game).unwrap());
    rig.input.held[0] = way.bit();
    rig.wait(60);
    assert_eq!(number(&rig, "lamp"), game.lamp);
    rig.tap(way);
    assert!(rig.effects.speech.contains(&"A bat spills your oil!".into()));
}

#[test]
fn a_locked_door_names_its_key_and_costs_nothing() {
    let door = Thing::Door(Shape::Ring);
    let (mut rig, mut game) =
        (Rig::new(&GAME, quest_setup(1)), Game::new(quest_setup(1).parameters()));
    let to_door = distances(&game.floor.maze, game.floor.places(door).next().unwrap());
    while step_to(&game, door).is_none() {
        let side = downhill(&game.floor.maze, &to_door, game.walker).unwrap();
        turn(&mut game, Command::Step(side));
        let at = on_screen(&rig, game.walker);
        rig.click(at, MouseButton::Left);
        rig.wait(8);
    }
    rig.tap(button(step_to(&game, door).unwrap()));
    assert_eq!(rig.effects.speech.last().unwrap(), "You need the ring key.");
    assert_eq!(quest_of(&rig), game);
}

/// The step that reaches F, if one does.
fn is_by_f(game: &Game) -> Option<Side> {
    let finish = game.floor.maze.finish();
    Side::ALL.into_iter().find(|&side| game.can_go(side) && side.of(game.walker) == finish)
}

#[test]
fn a_direction_held_down_the_stairs_burns_no_oil_on_the_next_floor() {
    let (mut rig, game) = played_until(1, |it| is_by_f(it).is_some());
    rig.tap(button(is_by_f(&game).unwrap()));
    let mut ahead = rig.resumed();
    ahead.wait(600);
    let way = button(Side::ALL.into_iter().find(|&side| quest_of(&ahead).can_go(side)).unwrap());
    rig.input.held[0] = way.bit();
    rig.wait(600);
    assert_eq!((number(&rig, "floor"), number(&rig, "lamp")), (2, FULL_LAMP));
    rig.tap(way);
    assert!(number(&rig, "lamp") < FULL_LAMP);
}

#[test]
fn a_press_cuts_the_tally_short_and_a_save_made_during_it_goes_on() {
    let (mut rig, game) = played_until(1, |it| is_by_f(it).is_some());
    rig.tap(button(is_by_f(&game).unwrap()));
    rig.wait(45);
    let mut resumed = rig.resumed();
    assert_eq!((number(&rig, "floor"), resumed.run.rest(&rig.stage)), (1, Rest::Ticks(1)));
    rig.tap(Button::Fire);
    resumed.wait(1);
    assert_eq!((number(&rig, "floor"), number(&rig, "lamp")), (2, FULL_LAMP));
    assert_eq!(resumed.detail(), rig.detail());
}

/// It hears only what was last announced, and presses only the five buttons.
#[test]
fn it_can_be_played_to_daylight_from_the_announcements_alone() {
    let ways = [
        ("up", Button::Up),
        ("down", Button::Down),
        ("left", Button::Left),
        ("right", Button::Right),
    ];
    let mut escapes = 0;
    for seed in 0..10 {
        let mut rig = Rig::new(&GAME, quest_setup(seed));
        let mut heard = rig.run.describe();
        while let Some(next) = heard.split(". ").find(|it| it.starts_with("Next: ")) {
            let part = |start| heard.split(". ").find(|it| it.starts_with(start)).unwrap_or("");
            let (risks, exits) = (part("Not safe: "), part("Exits: "));
            let wanted = ways.iter().find(|way| next.ends_with(way.0)).unwrap();
            let is_safe = |name| exits.contains(name) && !risks.contains(name);
            let is_sideways = |button: Button| (button.step().x == 0) != (wanted.1.step().x == 0);
            let aside = ways.iter().find(|way| is_safe(way.0) && is_sideways(way.1));
            rig.tap(match (is_safe(wanted.0), risks.contains("waiting")) {
                (false, false) => Button::Fire,
                (false, true) => aside.unwrap_or(wanted).1,
                (true, _) => wanted.1,
            });
            rig.wait(20);
            rig.settle();
            rig.wait(1);
            heard = rig.effects.speech.pop().unwrap();
        }
        assert!(rig.status().over, "nothing to go on after: {heard}");
        escapes += u32::from(heard.starts_with("Floor 3 cleared") || heard.contains("medal"));
    }
    assert!(escapes >= 7, "{escapes} of 10 got out");
}

#[test]
fn a_bot_game_marks_its_changes_and_resumes_anywhere() {
    for (layout, scene) in [(Layout::Full, Scene::Title), (Layout::Upright, Scene::Playing)] {
        let mut rig =
            Rig::staged(&GAME, quest_setup(2), Stage { layout, scene, ..Stage::default() });
        let mut saves = Vec::new();
        for tick in 0.. {
            rig.bot(1);
            if rig.status().level == 1 || rig.run.is_busy() || tick % 50 == 0 {
                rig.look();
            }
            if tick % 1500 == 0 {
                saves.push((rig.run.recording().to_text(), rig.detail()));
            }
            if rig.status().over && !rig.run.is_busy() {
                break;
            }
        }
        rig.assert_resumes_from(&saves);
    }
}

#[test]
fn a_pause_hides_the_floor_and_its_map() {
    let [first, second] = [1, 2].map(|seed| {
        let mut rig = Rig::staged(
            &GAME,
            quest_setup(seed),
            Stage { scene: Scene::Paused, ..Stage::default() },
        );
        rig.look().clone()
    });
    assert!(first == second);
}

#[test]
fn the_prompt_names_the_key_in_use_or_else_says_fire() {
    let (mut rig, _) = played_until(1, |it| it.steps == 1);
    rig.wait(200);
    let [space, other, foreign, long] = ["Space", "B", "Ж", "Numpad Multiply"].map(|name| {
        rig.restage(|stage| stage.keys = KeyNames::new([("Space", name.into())]));
        rig.look().clone()
    });
    assert!(space != other && other != foreign && foreign == long);
}

#[test]
fn the_haul_counts_the_gems_and_crowns_of_every_floor() {
    let (_, game) = played_until(5, Game::has_escaped);
    let here = game.gems_found() as u32;
    let dealt: usize = FLOORS.iter().map(|recipe| recipe.gems).sum();
    assert!(here < game.gems && game.gems <= dealt as u32 && (1..=3).contains(&game.crowns));
}

#[test]
fn getting_out_earns_bronze_however_little_is_brought() {
    let mut rig = Rig::new(&GAME, quest_setup(3));
    let medal = |rig: &Rig| rig.run.simulation().rules().medals()?.earned(rig.status().score);
    while !rig.status().over {
        assert_eq!(medal(&rig), None);
        let Game { floor, walker, .. } = quest_of(&rig);
        let to_errand = distances(&floor.maze, floor.errands()[0]);
        rig.tap(button(downhill(&floor.maze, &to_errand, walker).unwrap()));
        rig.settle();
        rig.wait(TURN_TICKS);
    }
    assert!(rig.status().score < MEDALS.bronze);
    assert_eq!(medal(&rig), Some(Medal::Bronze));
    assert_eq!(rig.effects.speech.last().unwrap(), "A bronze medal!");
}
