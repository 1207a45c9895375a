//! The example of `docs/adding-a-game.md`. It is never shipped: the cabinet's own source is
//! compiled again here, unchanged, around a list of games that holds only the example.

#![cfg(not(target_arch = "wasm32"))]

// The cabinet and the game find these through `crate::`, as they do in the library.
use type_in_arcade::engine;

#[path = "../../src/cabinet/mod.rs"]
#[allow(dead_code, unused_imports, reason = "there is no web layer here to use the rest")]
mod cabinet;
mod catch;
#[path = "../cabinet/harness/mod.rs"]
#[allow(dead_code, reason = "this suite uses only a part of it")]
mod harness;

mod games {
    use crate::engine::{GameInfo, Setup};

    pub static GAMES: &[&GameInfo] = &[&crate::catch::GAME];

    pub fn find(id: &str) -> Result<&'static GameInfo, String> {
        Ok(GAMES[Setup::choose("game", id, &mut GAMES.iter().map(|game| game.id))?])
    }
}

use engine::Value;
use harness::{Profile, Tab};

fn number(value: &Value) -> i64 {
    let Value::Number(number) = value else { panic!("{value:?} is not a number") };
    *number
}

fn catch_drops(tab: &mut Tab, score: i64) {
    tab.wait_until("enough drops", |tab| {
        let snapshot = tab.snapshot();
        let detail = snapshot.get("detail");
        match number(detail.get("drop").get("x")) - number(detail.get("cup")) {
            0 => {}
            distance => drop(tab.press(if distance < 0 { "ArrowLeft" } else { "ArrowRight" })),
        }
        assert!(tab.canvas_is_true());
        number(snapshot.get("score")) == score
    });
}

#[test]
fn one_line_in_the_list_gives_it_menus_saves_a_table_and_replays() {
    let profile = Profile::new();
    let mut tab = profile.open("");
    tab.follow(&["Catch", "Play"]);
    assert!(tab.shows("Move the cup"));
    tab.choose("Start");
    catch_drops(&mut tab, 3);
    tab.set_visible(false);
    assert_eq!(tab.sounds, 3);

    let mut tab = profile.open("game=catch");
    tab.choose("Resume saved game: Classic, 3");
    catch_drops(&mut tab, 5);
    tab.wait_until("a miss", |tab| tab.heading() == "Game over");
    let score = number(tab.snapshot().get("score"));
    tab.wait(60);
    tab.type_line("ADA");
    assert!(score >= 5 && tab.shows(&format!("1. ADA: {score}")));

    tab.choose("Share the replay");
    let mut friend = Profile::new().open(&tab.link().unwrap());
    friend.wait_until("the end", |tab| tab.heading() == "End of the replay");
    assert_eq!(number(friend.snapshot().get("score")), score);
}

#[test]
fn its_bot_never_misses() {
    let (mut run, stage) =
        (cabinet::run::Run::new(engine::Setup::new(&catch::GAME, 1)), Default::default());
    for _ in 0..3600 {
        run.step_bot(&stage, &mut Default::default());
    }
    assert_eq!((run.is_over(), run.game.status().score), (false, 3600 / (7 * 12)));
}

#[test]
fn the_guide_quotes_the_example_as_it_is() {
    let source = [include_str!("catch/mod.rs"), include_str!("catch/rules.rs")].concat();
    let blocks: Vec<_> =
        include_str!("../../docs/adding-a-game.md").split("```rust\n").skip(1).collect();
    assert!(!blocks.is_empty());
    for block in blocks.iter().filter_map(|block| block.split("```").next()) {
        assert!(source.contains(block), "{block}");
    }
}
