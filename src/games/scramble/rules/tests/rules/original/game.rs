//! The rules alone, on the article's grid and on dealt ones.

use crate::*;
use proptest::prelude::*;
use scramble_rules::original::*;
use testing::rig::json;
use testing::seeded;

const ARTICLE: Grid = Grid(*b"ZZEZZZDRGZZLANZZZIZZZZZZZ");
const SNAKE: [u8; 11] = [0, 1, 2, 3, 4, 9, 8, 7, 6, 5, 10];

fn new(mode: &str, options: &[(&str, &str)]) -> Game {
    Game::new(setup(mode, options, SEED).parameters())
}

fn apply(game: &mut Game, command: Command) -> bool {
    game.apply(command, &mut Vec::new())
}

fn pass(game: &mut Game, ticks: u32) {
    (0..ticks).for_each(|_| game.tick(&mut Vec::new()));
}

fn mark(game: &mut Game, player: usize, cells: &[u8]) -> bool {
    cells.iter().all(|&cell| apply(game, Command::MarkLetter { player, cell }))
}

fn enter(game: &mut Game, player: usize, cells: &[u8]) {
    assert!(mark(game, player, cells) && apply(game, Command::Enter(player)));
}

fn end_round(game: &mut Game) {
    (0..game.players.len()).for_each(|player| assert!(apply(game, Command::Done(player))));
    pass(game, 60);
}

/// Each player enters words of these lengths, and all are accepted.
fn play_round(game: &mut Game, lengths: &[&[usize]]) {
    for (player, lengths) in lengths.iter().enumerate() {
        lengths.iter().for_each(|&length| enter(game, player, &SNAKE[..length]));
    }
    end_round(game);
    while apply(game, Command::Judge(true)) {}
    assert_eq!(game.phase, Phase::Result);
}

#[test]
fn darling_is_legal_but_ding_and_dared_are_not() {
    let marks = |cells: &[u8]| {
        let mut game = Game { grid: ARTICLE, ..new("solo", &[]) };
        (mark(&mut game, 0, cells), ARTICLE.spell(&game.players[0].marks))
    };
    assert_eq!(marks(&[6, 12, 7, 11, 17, 13, 8]), (true, "DARLING".into()));
    assert_eq!(marks(&[6, 17, 13, 8]), (false, "D".into()));
    assert_eq!(marks(&[6, 12, 7, 2, 6]), (false, "DARE".into()));
    let found: Vec<_> = solve(FILE, &ARTICLE).iter().map(|it| ARTICLE.spell(&it.path)).collect();
    assert_eq!(
        ["DARLING", "DING", "DARED"].map(|it| found.contains(&it.into())),
        [true, false, false]
    );
}

#[test]
fn a_letter_touches_its_eight_neighbours_and_edges_do_not_wrap() {
    for (first, second) in (0..25).flat_map(|a| (0..25).map(move |b| (a, b))) {
        let gap = place_of(first) - place_of(second);
        let touches = gap.x.abs().max(gap.y.abs()) == 1;
        assert_eq!(mark(&mut new("solo", &[]), 0, &[first, second]), touches);
    }
}

#[test]
fn two_letters_are_cleared_and_an_eleventh_is_refused() {
    let mut game = new("solo", &[]);
    enter(&mut game, 0, &SNAKE[..2]);
    assert!(game.players[0].marks.is_empty() && game.players[0].words.is_empty());
    assert!(!mark(&mut game, 0, &SNAKE));
    assert_eq!(game.players[0].marks.cells(), &SNAKE[..10]);
}

#[test]
fn longer_words_score_more() {
    for (length, points) in (3..=10).zip([1, 2, 4, 6, 9, 12, 16, 20]) {
        let mut game = new("solo", &[]);
        play_round(&mut game, &[&[length]]);
        assert_eq!(game.status().score, points);
    }
}

#[test]
fn a_round_ends_on_time_and_a_word_not_entered_is_lost() {
    let mut game = new("solo", &[]);
    assert!(mark(&mut game, 0, &SNAKE[..4]));
    pass(&mut game, 3 * 3600 - 1);
    assert_eq!((game.phase, game.seconds_left()), (Phase::Finding, Some(1)));
    pass(&mut game, 1);
    assert!(!apply(&mut game, Command::Enter(0)));
    pass(&mut game, 60);
    assert_eq!((game.phase, game.players[0].words.len()), (Phase::Result, 0));
}

#[test]
fn an_untimed_round_ends_only_when_everyone_is_done() {
    let mut game = new("versus", &[("minutes", "0")]);
    apply(&mut game, Command::Done(0));
    pass(&mut game, 3600 * 60);
    mark(&mut game, 0, &[0]);
    apply(&mut game, Command::Done(1));
    assert_eq!(game.phase, Phase::Finding, "marking took back being done");
    apply(&mut game, Command::Done(0));
    assert_eq!(game.phase, Phase::Lull);
}

#[test]
fn own_repeats_are_shown_and_removed_but_a_shared_word_scores_for_both() {
    let mut game = Game { grid: ARTICLE, ..new("versus", &[]) };
    // ZZZ by two different ways is still one word.
    for (player, cells) in
        [(0, [20, 21, 22]), (0, [22, 23, 24]), (1, [20, 21, 22]), (1, [20, 21, 22])]
    {
        enter(&mut game, player, &cells);
    }
    end_round(&mut game);
    for player in 0..2 {
        assert_eq!(game.phase, Phase::Repeat(Slot { player, index: 1 }));
        assert!(!apply(&mut game, Command::Judge(true)));
        pass(&mut game, 75);
    }
    while apply(&mut game, Command::Judge(true)) {}
    assert_eq!(json(game.extras()), serde_json::json!({ "words": [["ZZZ"], ["ZZZ"]] }));
    assert_eq!([game.players[0].score, game.players[1].score], [1, 1]);
}

#[test]
fn the_higher_score_wins_after_both_reviews() {
    let mut game = new("versus", &[("target", "25")]);
    play_round(&mut game, &[&[10, 6], &[10, 7]]);
    assert_eq!((game.outcome().as_str(), game.status().over), ("Player 2 wins", false));
    assert!(apply(&mut game, Command::Next));
    assert_eq!((game.status().over, game.status().score), (true, 29));
}

#[test]
fn a_tie_plays_a_second_round_on_new_letters() {
    let mut game = new("versus", &[("target", "25")]);
    let first = game.grid;
    play_round(&mut game, &[&[10, 6], &[10, 6]]);
    assert!(game.winner().is_none() && apply(&mut game, Command::Next));
    assert_eq!((game.phase, game.status().level), (Phase::Finding, 2));
    assert!(game.grid != first && game.players[0].words.is_empty());
    play_round(&mut game, &[&[3], &[]]);
    assert_eq!((game.winner(), game.players[0].accepted.len()), (Some(0), 3));
}

#[test]
fn solo_ranks_by_fewest_rounds_then_score() {
    let rank = |rounds: &[&[usize]]| {
        let mut game = new("solo", &[("target", "25")]);
        for lengths in rounds {
            play_round(&mut game, &[lengths]);
            apply(&mut game, Command::Next);
        }
        game.rank()
    };
    let ranks = [rank(&[&[10, 6]]), rank(&[&[9, 7]]), rank(&[&[10], &[10, 9]]), rank(&[&[10]])];
    assert_eq!(ranks, [[1, -26], [1, -25], [2, -56], [i32::MAX, -20]]);
}

#[test]
fn a_list_holds_three_hundred_words() {
    let mut game = new("solo", &[]);
    (0..300).for_each(|_| enter(&mut game, 0, &SNAKE[..3]));
    assert!(mark(&mut game, 0, &SNAKE[..3]) && !apply(&mut game, Command::Enter(0)));
}

#[test]
fn a_rank_tells_its_rounds_or_that_the_game_was_lost() {
    let detail = |mode, rank: &[i32]| (setup(mode, &[], 1).mode.rank_detail)(rank);
    assert_eq!(detail("solo", &[1, -60]).unwrap(), "1 turn");
    assert_eq!(detail("computer", &[3, -60]).unwrap(), "3 turns");
    assert_eq!(detail("computer", &[NOT_WON, -9]).unwrap(), "lost");
    assert_eq!(
        [detail("solo", &[]), detail("solo", &[-4]), detail("versus", &[-4])],
        [const { None }; 3]
    );
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn illegal_commands_change_nothing(
        mode in 0..3usize,
        codes in prop::collection::vec(prop_oneof![0..10u32, 0..64u32, any::<u32>()], 1500),
    ) {
        let mut game = new(["solo", "versus", "computer"][mode], &[]);
        let all = |m: &Game| format!("{:?}", (&m.players, m.phase, m.clock, m.held, m.round));
        for command in codes.into_iter().filter_map(|code| Some((code, Command::decode(code)?))) {
            prop_assert_eq!(command.1.encode(), command.0);
            let (before, mut events) = (all(&game), Vec::new());
            if !game.apply(command.1, &mut events) {
                prop_assert!(events.is_empty() && all(&game) == before);
            }
            (0..10).for_each(|_| game.tick(&mut events));
        }
    }
}
