//! What is said and offered of a day's own game.

use crate::days_game::DaysGame;
use crate::intent::Intent;
use crate::standing::Known;
use crate::storage::attempts::Attempt;
use crate::storage::daily;
use engine_rules::{Medal, Setup};
use formats::daily::game_of;
use formats::mark::Mark;
use std::cmp::Ordering;

/// Which day's it is.
pub fn heading(days_game: &DaysGame, setup: &Setup) -> String {
    match days_game.is_today {
        true => format!("Today’s game: {}", setup.mode.name),
        false => format!("The game of {}: {}", days_game.day, setup.mode.name),
    }
}

/// What there is to play for.
pub fn terms(days_game: &DaysGame, setup: &Setup) -> String {
    let attempt = match days_game.attempt {
        Some(Attempt::Finished { score, medal }) => first_attempt(setup.score_text(score), medal),
        _ => "Your first attempt earns the day’s medal.".into(),
    };
    let par = days_game.par.as_ref().map(|par| setup.score_text(par.mark.score));
    sentences([par.map(|par| format!("Par is {par}, which a bot scored.")), Some(attempt)])
}

pub fn par(days_game: &DaysGame, setup: &Setup) -> Option<String> {
    Some(format!("Par is {}.", setup.score_text(days_game.par.as_ref()?.mark.score)))
}

fn first_attempt(score: String, medal: Option<Medal>) -> String {
    match medal {
        Some(Medal::Gold) => format!("Your first attempt won gold, with {score}."),
        Some(Medal::Silver) => format!("Your first attempt won silver, with {score}."),
        Some(Medal::Bronze) => format!("Your first attempt won bronze, with {score}."),
        None => format!("Your first attempt scored {score}."),
    }
}

/// How a game that has just ended stands to par, and to the day's medal.
pub fn verdict(days_game: &DaysGame, setup: &Setup, mark: &Mark, is_first: bool) -> String {
    let against_par = days_game.par.as_ref().map(|par| {
        let (par, gap) = (par.mark.score, setup.score_text(par.mark.score.abs_diff(mark.score)));
        match (mark.score.cmp(&par), setup.score_text(par)) {
            (Ordering::Greater, par) => format!("You beat the par of {par} by {gap}!"),
            (Ordering::Equal, par) => format!("You matched the par of {par}."),
            (Ordering::Less, par) => format!("You were {gap} short of the par of {par}."),
        }
    });
    let later = (!is_first).then(|| "Only the first attempt earns the day’s medal.".into());
    sentences([against_par, later])
}

/// The streak, and when to come back.
pub fn outlook(days_game: &DaysGame, known: Known) -> String {
    let Known { store, catalogue, clock, .. } = known;
    let (today, minutes) = (clock.today(), clock.minutes_left_today());
    let streak = daily::streak(store, clock);
    let streak = (streak > 1).then(|| format!("Streak: {streak} days."));
    if days_game.is_today {
        let next = format!("The next game is in {} h {} min.", minutes / 60, minutes % 60);
        sentences([streak, Some(next)])
    } else if days_game.day == today.before()
        && daily::best(store, today, &game_of(catalogue, today)).is_none()
    {
        sentences([streak, Some("That was yesterday’s game. Today’s game is ready.".into())])
    } else {
        format!("That was the game of {}.", days_game.day)
    }
}

/// None while it would give anything away.
pub fn watch_par(days_game: &DaysGame) -> Option<Intent> {
    let par = days_game.par.as_ref().filter(|_| days_game.may_watch_par)?;
    Some(Intent::Watch { recording: Some(par.recording.to_text()), by: "The par bot".into() })
}

fn sentences(each: [Option<String>; 2]) -> String {
    each.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
