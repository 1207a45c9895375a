//! What is replayed, and what need not be.

use super::*;
use engine_rules::{Catalogue, GameRules, Mode, Setup};
use formats::club::{EntryFault, choices};
use formats::recording::MOST_TICKS;
use std::sync::atomic::{AtomicUsize, Ordering};

fn steps(referee: &mut Referee) -> usize {
    std::iter::from_fn(|| referee.step().then_some(())).count()
}

fn names(referee: &Referee) -> Vec<String> {
    referee.rows().map(|row| row.name).collect()
}

#[test]
fn no_page_strike_or_fresh_reading_replays_an_entry_again() {
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(good);
    let mut referee = referee(round(), &[&*ann, &bob].concat(), "").unwrap();
    assert_eq!(steps(&mut referee), 2);
    assert_eq!(referee.read(&[&*bob, &cy].concat()), Ok(2));
    assert_eq!(steps(&mut referee), 1);
    assert_eq!(referee.findings().accepted, [&bob, &cy]);
    referee.set_struck(&ann).unwrap();
    assert_eq!(names(&referee), ["Bob", "Cy"]);
    referee.forget();
    referee.set_struck("").unwrap();
    referee.read(&[&*cy, &ann].concat()).unwrap();
    assert_eq!(steps(&mut referee), 0);
    assert_eq!(names(&referee), ["Cy", "Ann"]);
}

/// Dealing can cost far more than playing, as when a board is searched for all its words.
#[test]
fn a_round_is_dealt_once_however_many_entries_it_has() {
    static DEALS: AtomicUsize = AtomicUsize::new(0);
    let Setup { game, mode, .. } = round().setup;
    let counted = Mode {
        boot: |parameters| {
            DEALS.fetch_add(1, Ordering::Relaxed);
            (round().setup.mode.boot)(parameters)
        },
        ..*mode
    };
    let game = Box::leak(Box::new(GameRules::new(game.id, game.name, vec![counted].leak())));
    let catalogue = Catalogue::new(vec![&*game].leak());
    let round = Round::parse(catalogue, &round().to_text()).unwrap();
    let [ann, bob, cy] = ["Ann", "Bob", "Cy"].map(good);
    let mut referee = Referee::new(catalogue, Unicode::default(), round, &ann, &cy).unwrap();
    referee.read(&(bob + &cy)).unwrap();
    assert_eq!(rows(&referee.finish()), [(1, "Ann", ZOES), (1, "Bob", ZOES)]);
    assert_eq!(DEALS.load(Ordering::Relaxed), 1);
}

#[test]
fn a_game_that_only_a_limit_stopped_takes_no_place_and_is_not_replayed() {
    let round =
        Round::new(Setup::new(CATALOGUE.find("geoglyph").unwrap(), 1), "Cup", None).unwrap();
    let idle =
        Entry { round: round.clone(), name: "Ann".into(), ticks: MOST_TICKS, log: Log::default() };
    let mut referee = referee(round, &idle.to_text(), "").unwrap();
    assert_eq!(steps(&mut referee), 1);
    let table = referee.finish();
    assert!(table.rows.is_empty());
    assert!(matches!(table.refused[0].reason.fault, EntryFault::StoppedAtLimit));
}

/// Each mode that a round can use, and the one option that takes a mode's clock away.
fn setups() -> Vec<Setup> {
    let mut setups = Vec::new();
    for game in choices(CATALOGUE) {
        for mode in game.choices {
            let mut setup = Setup::new(CATALOGUE.find(&game.id).unwrap(), 7);
            setup.set_mode(&mode.id).unwrap();
            setup.supply(fixtures::asset(setup.game)).unwrap();
            setups.push(setup.clone());
            if mode.id == "sprint" {
                setup.set_option("minutes", &mode.choices[0].choices.last().unwrap().id).unwrap();
                setups.push(setup);
            }
        }
    }
    setups
}

#[test]
fn a_game_that_is_left_alone_soon_ends_or_can_be_skipped() {
    for setup in setups() {
        let mut game = Simulation::new(setup.clone());
        let ends = !game.run_to(60_000);
        assert!(ends || game.rules().boxed_clone().skip(MOST_TICKS), "{}", setup.table());
    }
}

#[test]
fn skipping_time_leaves_a_game_as_ticking_does() {
    for setup in setups() {
        let mut ticked = Simulation::new(setup.clone());
        let (mut skipped, mut rng) = (ticked.clone(), Rng::new(3, 0));
        for _ in 0..600 {
            let code = rng.below(if setup.game.id == "geoglyph" { 4096 } else { 5 });
            assert_eq!(skipped.apply(code), ticked.apply(code), "{}", setup.table());
            let wait = 1 << rng.below(7);
            let lasted = skipped.run_to(skipped.ticks() + wait);
            assert_eq!(lasted, (0..wait).all(|_| ticked.tick()), "{}", setup.table());
            let seen = |game: &Simulation| (game.ticks(), game.status(), game.rules().rank());
            assert_eq!(seen(&skipped), seen(&ticked), "{}", setup.table());
        }
    }
}
