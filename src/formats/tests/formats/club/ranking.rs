//! Places, members and notes.

use super::*;
use formats::club::{EntryFault, Note};
use formats::recording::Recording;

fn notes(thread: &[String]) -> Vec<Vec<Note>> {
    table(&thread.join("\n")).rows.into_iter().map(|row| row.notes).collect()
}

#[test]
fn ties_share_a_place_in_the_threads_order() {
    let poor = played("Al", 1, 20);
    let table = table(&[poor.to_text(), good("Zed"), good("Bob")].join("\n"));
    assert_eq!(rows(&table), [(1, "Zed", ZOES), (1, "Bob", ZOES), (3, "Al", score_of(&poor))]);
}

#[test]
fn rows_go_by_score_whatever_their_order() {
    let entries: Vec<_> = (0..30).map(|luck| played(&format!("P{luck}"), luck, 9)).collect();
    let mut scores: Vec<_> = entries.iter().map(score_of).collect();
    scores.sort_by(|a, b| b.cmp(a));
    assert!(scores[0] > scores[29]);
    let table = table(&entries.iter().map(Entry::to_text).collect::<String>());
    assert_eq!(table.rows.iter().map(|row| row.score).collect::<Vec<_>>(), scores);
}

#[test]
fn a_member_has_one_row_whatever_the_case_of_their_name() {
    for [first, best, last] in
        [["ZOË", "Zoë", "zoë"], ["ΟΔΟΣ", "οδος", "Οδοσ"], ["GROSS", "Groß", "gross"]]
    {
        let table = table(&[played(first, 1, 20).to_text(), good(best), good(last)].join("\n"));
        assert_eq!(rows(&table), [(1, best, ZOES)]);
        assert_eq!(table.accepted.len(), 3);
        assert_eq!(table.rows[0].notes, [first, last].map(|it| Note::AlsoNamed(it.into())));
    }
}

#[test]
fn names_that_look_the_same_are_one_member_and_the_table_says_so() {
    let table = table_of_case("thread-two-members");
    assert_eq!(rows(&table), [(1, "Zoë", ZOES), (1, "Bob", ZOES)]);
    assert!(table.rows.iter().all(|row| row.notes.contains(&Note::AlsoLookalike)));
    let thread = ["A B", "Ａ Ｂ", "A \u{200b} B\u{fe0f}", "A\u{ad} B"].map(good);
    assert_eq!(notes(&thread), [[Note::AlsoLookalike]]);
}

#[test]
fn one_strike_removes_a_game_however_its_member_spelt_or_sealed_it() {
    let old = first_version(&Entry { name: "Tom".into(), ..pinned() });
    let thread = [good("Tom"), good("TOM"), old, good("Bob")].join("\n");
    let table = referee(round(), &thread, &good("Tom")).unwrap().finish();
    assert_eq!((rows(&table), &table.rows[0].notes), (vec![(1, "Bob", ZOES)], &vec![]));
}

#[test]
fn the_hosts_capitals_decide_who_is_one_member() {
    let unicode = Unicode { capitals: |name| name.replace('ë', "e"), ..Unicode::default() };
    let thread = [good("Zoë"), good("Zoe"), good("ZOE")].concat();
    let table = Referee::new(CATALOGUE, unicode, round(), &thread, "").unwrap().finish();
    assert_eq!(rows(&table), [(1, "Zoë", ZOES), (1, "ZOE", ZOES)]);
}

#[test]
fn a_program_is_given_the_kind_of_each_fault_and_a_script_its_sentence() {
    let overlong = Entry { name: "Bob".into(), ticks: 20_000, ..pinned() }.to_text();
    let table = table(&[good("Ann"), good("Cat"), overlong].concat());
    let fault = &table.refused[0].reason.fault;
    assert!(matches!(fault, EntryFault::Illegal { tick } if *tick == pinned().ticks));
    let given = serde_json::json!(table);
    assert_eq!(given["refused"][0]["reason"], format!("{fault} It bears the name “Bob”."));
    assert_eq!(given["rows"][1]["notes"][0], Note::SameMovesAs("Ann".into()).to_string());
}

#[test]
fn a_copy_is_noted_though_a_move_has_been_shifted() {
    let original = pinned();
    let mut log = Log::default();
    for command in original.log.commands() {
        log.push(command.tick - u32::from(log.is_empty()), command.code);
    }
    assert_ne!(log, original.log);
    let copy = Entry { name: "Cat".into(), log, ..original }.to_text();
    assert_eq!(notes(&[good("Ann"), copy]), [vec![], vec![Note::SameMovesAs("Ann".into())]]);
}

#[test]
fn play_faster_than_hands_is_noted() {
    assert_eq!(notes(&[played("Bot", 1, 1).to_text()])[0], [Note::FasterThanHands]);
    assert_eq!(notes(&[played("Ace", 1, 4).to_text()])[0], []);
}

#[test]
fn a_struck_entry_gives_way_to_that_members_next_best() {
    let poor = played("Ann", 1, 20);
    let thread = [good("Ann"), poor.to_text(), good("Bob")].join("\n");
    let table = referee(round(), &thread, &good("Ann")).unwrap().finish();
    assert_eq!(rows(&table), [(1, "Bob", ZOES), (2, "Ann", score_of(&poor))]);
}

#[test]
fn every_fit_mode_is_judged_as_it_verifies_and_long_games_take_several_steps() {
    let mut most_steps = 0;
    for (name, text) in fixtures::recordings() {
        let Recording { setup, ticks, log } = crate::parsed(&text);
        let Ok(round) = Round::new(setup, "Cup", None) else { continue };
        let entry = Entry { round: round.clone(), name: "Ann".into(), ticks, log }.to_text();
        let mut referee = referee(round, &entry, "").unwrap();
        assert_eq!(referee.progress(), (0, 1));
        most_steps = most_steps.max(std::iter::from_fn(|| referee.step().then_some(())).count());
        assert_eq!(referee.progress(), (1, 1));
        let row = &referee.finish().rows[0];
        let result = crate::verified(&text);
        assert_eq!(
            (row.score, &row.rank, &row.recording),
            (result.score, &result.rank, &text),
            "{name}"
        );
        assert_eq!(row.notes, [], "{name}");
    }
    assert!(most_steps > 1);
}
