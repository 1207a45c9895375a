//! Cascade's rules, and those that a duel shares with it.

use crate::common::{arrange, assert_nothing_floats, careless, well};
use crate::setup;
use columns_rules::arcade::{Command, Event, Game, MEDALS};
use columns_rules::common::STAR;
use engine_rules::{Medal, Rules};
use proptest::prelude::*;
use testing::seeded;

fn game(seed: u32) -> Game {
    Game::new(setup("arcade", &[], seed).parameters())
}

fn arranged(rows: &[&str], colours: [u8; 3]) -> Game {
    let mut game = game(1);
    arrange(&mut game.shaft, rows, colours);
    game
}

fn obeys(game: &mut Game, command: Command) -> bool {
    game.apply(command, &mut Vec::new())
}

fn wait(game: &mut Game, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(&mut Vec::new()));
}

/// All that happens until the next column, or the end.
fn settle(game: &mut Game) -> Vec<Event> {
    let mut events = Vec::new();
    while !events.contains(&Event::Settled) {
        game.tick(&mut events);
    }
    events
}

fn awards(game: &mut Game) -> Vec<u32> {
    let points = |it| if let Event::Scored(points) = it { Some(points) } else { None };
    settle(game).into_iter().filter_map(points).collect()
}

/// Plays to the end, and gives the game and its columns as they appeared.
fn play_out(seed: u32, slips: u32) -> (Game, Vec<[u8; 3]>) {
    let (mut game, mut player, mut columns) = (game(seed), careless(slips, seed), Vec::new());
    for _ in 0..200_000 {
        let (next, mut events) = (game.shaft.deal.next, Vec::new());
        player(&game.shaft).map(|command| obeys(&mut game, command));
        game.tick(&mut events);
        if events.contains(&Event::Appeared) {
            assert_eq!(game.shaft.falling().unwrap().colours, next);
            assert_nothing_floats(&game.shaft);
            columns.push(next);
        }
        if game.status().over {
            return (game, columns);
        }
    }
    panic!("the game never ended");
}

#[test]
fn each_link_doubles_and_the_level_multiplies() {
    for level in [1, 7] {
        let mut game = arranged(&["22....", "11.3..", "45435."], [6, 2, 1]);
        game.shaft.level = level;
        // Both rows go at once: six squares, of which three count twice.
        assert_eq!(awards(&mut game), [90 * level]);
    }
    let mut game = arranged(&["...22.", "11.34."], [2, 5, 1]);
    assert_eq!((awards(&mut game), game.longest_chain), (vec![30, 60], 2));
}

#[test]
fn a_star_takes_the_colour_that_it_lands_on_and_pays_if_there_is_none() {
    let mut game = arranged(&["1.3..3", "234132"], [STAR; 3]);
    assert_eq!(awards(&mut game), [40]);
    assert_eq!(game.shaft.well, well(&["1.....", "2.41.2"]));
    let mut game = arranged(&["1....."], [STAR; 3]);
    assert_eq!((awards(&mut game), game.shaft.well), (vec![200], well(&["1....."])));
}

#[test]
fn emptying_the_well_pays_and_a_medal_is_announced_once() {
    let mut game = arranged(&[], [1; 3]);
    game.score = MEDALS.bronze - 30;
    let events = settle(&mut game);
    assert_eq!(game.score, MEDALS.bronze + 300);
    assert_eq!(events.iter().filter(|&&it| it == Event::Earned(Medal::Bronze)).count(), 1);
}

#[test]
fn a_landed_column_can_be_moved_for_half_a_second_that_never_starts_again() {
    let mut game = arranged(&["..4..."], [1, 2, 3]);
    for _ in 0..20 {
        assert!(obeys(&mut game, Command::Rotate));
        wait(&mut game, 1);
    }
    // Off the ledge, it falls a row and has only the rest of its time.
    assert!(obeys(&mut game, Command::Right));
    let fall = game.shaft.wait;
    wait(&mut game, fall + 9);
    assert_eq!(game.shaft.falling().map(|it| (it.x, it.y)), Some((3, 15)));
    wait(&mut game, 1);
    assert_eq!(game.shaft.well.top(3), 15);
}

#[test]
fn a_plunge_is_final_and_a_late_one_spares_the_next_column() {
    let mut game = arranged(&[], [1, 2, 3]);
    settle(&mut game);
    assert!(!obeys(&mut game, Command::Plunge));
    wait(&mut game, 10);
    assert!(obeys(&mut game, Command::Plunge) && !obeys(&mut game, Command::Left));
    assert_eq!(game.score, 12);
    wait(&mut game, 1);
    assert!(obeys(&mut game, Command::Plunge));
}

#[test]
fn a_player_quick_enough_clears_the_last_level_and_that_ends_it() {
    let (game, columns) = play_out(1, 0);
    assert_eq!((game.status().level, &*game.outcome()), (20, "You cleared every level"));
    let stars: Vec<_> = (0..columns.len()).filter(|&it| columns[it] == [STAR; 3]).collect();
    assert!(stars[0] < 10 && stars.len() > 4, "{stars:?}");
    assert_eq!(columns.iter().flatten().filter(|&&it| it != STAR).max(), Some(&6));
    assert_ne!(columns[..9], play_out(2, 0).1[..9]);
}

#[test]
fn a_game_won_with_a_high_stack_is_not_blocked() {
    let mut game = arranged(&[".1....", ".2...."].repeat(7), [3; 3]);
    game.cleared = 599;
    assert!(settle(&mut game).contains(&Event::Won));
    assert!(game.shaft.in_danger() && !game.shaft.is_blocked());
    assert!(play_out(1, 10).0.shaft.is_blocked());
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn nothing_floats_every_game_ends_and_play_never_changes_the_deal(seed: u32, slips in 1..=10u32) {
        let (careful, careless) = (play_out(seed, 0).1, play_out(seed, slips).1);
        let shared = careful.len().min(careless.len());
        prop_assert!(shared >= 5);
        prop_assert_eq!(&careful[..shared], &careless[..shared]);
    }
}
