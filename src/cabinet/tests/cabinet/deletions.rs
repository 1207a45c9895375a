//! Deleting and undoing are facts that an older backup cannot reverse.

use crate::prelude::*;
use cabinet::storage::{Store, backup, club};
use formats::round::Round;
use std::collections::BTreeMap;

/// Each kind that a player can delete: its game, the way there, its keys and what it is called.
const KINDS: [(&str, &[&str], &str, &str); 4] = [
    (
        "columns",
        &["More", "Saved games", "Delete", "Yes"],
        "save:columns",
        "A saved game of Columns",
    ),
    (
        "columns",
        &["More", "High scores", "Clear these scores", "Yes"],
        "score:columns",
        "High scores of Columns",
    ),
    (
        "maze",
        &["More", "Options", "Your own", "Saved", "Delete", "Yes"],
        "document:maze",
        "Your own maze",
    ),
    (
        "geoglyph",
        &["More", "Options", "Your own", "Saved", "Delete", "Yes"],
        "document:geoglyph",
        "Your own glyphs",
    ),
];

fn from_backups(backups: &[&str]) -> Profile {
    let profile = Profile::numbered(3);
    for text in backups {
        backup::import(&Store::new(profile.clone()), FRONTS, text).unwrap();
    }
    profile
}

fn backup_of(profile: &Profile) -> String {
    backup::export(&Store::new(profile.clone()))
}

fn a_day_passes(profile: &Profile) {
    profile.disk().time_ms += DAY_MS;
}

#[test]
fn a_players_deletion_stands_in_either_order_is_explained_and_can_be_taken_back() {
    let old = fixtures::read("kept/backup.txt");
    for (game, way, kind, name) in KINDS {
        let home = from_backups(&[&old]);
        let all = home.records(kind);
        home.open(&format!("game={game}")).follow(way);
        let (fewer, new) = (home.records(kind), export(&home));
        assert!(fewer.len() < all.len());

        let away = from_backups(&[&old]);
        for (profile, file, why) in [(&home, &old, "left out"), (&away, &new, "deleted here")] {
            let mut tab = import(profile, file.as_bytes());
            assert_eq!(profile.records(kind), fewer);
            assert!(tab.shows(why), "{:?}", tab.lines());
            tab.choose(name);
            assert!(tab.shows("Brought back"));
            assert_eq!(profile.records(kind), all);
            // Bringing it back is the later act now.
            import(profile, new.as_bytes());
            assert_eq!(profile.records(kind), all);
            assert_eq!(from_backups(&[&new, &export(profile)]).records(kind), all);
        }
    }
}

#[test]
fn a_deletion_stands_though_the_clock_has_gone_back() {
    let old = fixtures::read("kept/backup.txt");
    for (game, way, kind, _) in KINDS {
        let profile = from_backups(&[&old]);
        profile.disk().time_ms = 0;
        let count = profile.records(kind).len();
        profile.open(&format!("game={game}")).follow(way);
        let fewer = profile.records(kind);
        assert!(fewer.len() < count);
        import(&profile, old.as_bytes());
        assert_eq!(profile.records(kind), fewer);
    }
}

#[test]
fn a_deleted_maze_does_not_come_back_as_it_was_before_an_edit() {
    let profile = Profile::new();
    let mut tab = profile.start("game=maze&mode=custom");
    tab.type_keys(&["ArrowRight", "KeyF"]);
    let old = export(&profile);
    tab.press("KeyF");
    assert!(old.contains("document:maze") && export(&profile) != old);
    profile.open("game=maze").follow(KINDS[2].1);
    import(&profile, old.as_bytes());
    assert_eq!(profile.records("document:").len(), 0);
}

#[test]
fn a_game_played_on_after_its_deletion_and_scores_that_were_never_cleared_stay() {
    let [home, away] = [1, 2].map(|id| {
        let profile = Profile::numbered(id);
        profile.take_over(id, &columns_after(id, 900)).lose_as("ANN");
        profile.take_over(9, &columns_after(9, 900));
        profile
    });
    KINDS[..2].iter().for_each(|kind| home.open("game=columns").follow(kind.1));
    a_day_passes(&away);
    let mut tab = away.resume("columns");
    tab.make_a_move();
    tab.lose_focus();
    for (profile, file) in [(&home, export(&away)), (&away, export(&home))] {
        import(profile, file.as_bytes());
        assert_eq!((profile.records("save:").len(), profile.records("score:").len()), (1, 1));
    }
}

#[test]
fn only_the_latest_deletions_of_each_kind_are_remembered() {
    let act = |key: String, stamp| {
        format!("type-in-arcade:act:{key} {}\n", sealed('s', 2, &format!("{stamp}.deleted")))
    };
    let many: String = (1..=700).map(|id| act(format!("save:columns:{id}"), id)).collect();
    let profile = Profile::from_lines(&(many + &act("club:1".into(), 0)));
    let imported = from_backups(&[&backup_of(&profile)]);
    profile.take_over(999, &columns_after(1, 900));
    profile.open("game=columns").follow(KINDS[0].1);
    for profile in [profile, imported] {
        assert_eq!(
            (profile.records("act:save").len(), profile.records("act:club").len()),
            (500, 1)
        );
        assert!(profile.records("act:save:columns:700").len() == 1);
    }
}

fn rounds(store: &Store) -> Vec<Round> {
    club::rounds(store, CATALOGUE, Default::default())
}

fn round_named(store: &Store, name: &str) -> Option<Round> {
    rounds(store).into_iter().find(|round| round.terms.name == name)
}

fn work_of(profile: &Profile) -> BTreeMap<String, String> {
    let mut items = profile.items();
    items.retain(|key, _| key.starts_with("type-in-arcade:club:"));
    items
}

#[test]
fn an_organisers_later_act_stands_in_any_order_of_imports() {
    let profile = Profile::from_lines(&fixtures::read("kept/club-2.txt"));
    let store = Store::new(profile.clone());
    let [cup, quest, friendly] =
        ["Winter Cup", "Quest", "Friendly"].map(|name| round_named(&store, name).unwrap());
    let (tom, ann) = (club::strikes(&store, &cup).remove(0), &club::entries(&store, &cup)[0]);
    let undated = backup_of(&profile);

    club::put_back(&store, &cup, &tom.entry).unwrap();
    club::strike_out(&store, &cup, ann, "Ann").unwrap();
    club::set_season(&store, &cup, "Zebra").unwrap();
    club::set_season(&store, &quest, "").unwrap();
    let earlier = backup_of(&profile);

    a_day_passes(&profile);
    club::strike_out(&store, &cup, &tom.entry, "Tom again").unwrap();
    club::put_back(&store, &cup, ann).unwrap();
    club::set_season(&store, &cup, "Spring").unwrap();
    club::delete_round(&store, &friendly);
    let backups = [undated, earlier, backup_of(&profile)];

    for order in [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]] {
        let in_order = order.map(|index| &*backups[index]);
        assert_eq!(work_of(&from_backups(&in_order)), work_of(&profile), "{order:?}");
        assert_eq!(work_of(&from_backups(&[&in_order.concat()])), work_of(&profile), "{order:?}");
    }
}

#[test]
fn a_round_a_strike_and_a_season_are_each_brought_back_from_an_old_backup() {
    let profile = Profile::from_lines(&fixtures::read("kept/club-2.txt"));
    let (store, before, old) = (Store::new(profile.clone()), work_of(&profile), export(&profile));
    let cup = round_named(&store, "Winter Cup").unwrap();
    club::put_back(&store, &cup, &club::strikes(&store, &cup)[0].entry).unwrap();
    club::set_season(&store, &cup, "Spring").unwrap();
    club::delete_round(&store, &round_named(&store, "Quest").unwrap());
    let mut tab = import(&profile, old.as_bytes());
    tab.follow(&["The contest “Quest”", "The striking out of “Tom", "“Ligue d’hiver"]);
    assert_eq!(work_of(&profile), before);
}

#[test]
fn a_round_that_was_worked_on_after_its_deletion_elsewhere_stays() {
    let [home, away] = [(); 2].map(|()| Profile::from_lines(&fixtures::read("kept/club-2.txt")));
    let cup = round_named(&Store::new(home.clone()), "Winter Cup").unwrap();
    club::delete_round(&Store::new(home.clone()), &cup);
    a_day_passes(&away);
    club::set_season(&Store::new(away.clone()), &cup, "Spring").unwrap();
    let (deleted, kept) = (backup_of(&home), backup_of(&away));
    for order in [[&*deleted, &kept], [&*kept, &deleted]] {
        assert_eq!(work_of(&from_backups(&order)), work_of(&away));
    }
}

#[test]
fn pinned_acts_stand_against_the_pinned_records_that_they_are_about() {
    let acts = backup_of(&Profile::from_lines(&fixtures::read("kept/acts-2.txt")));
    let club = backup_of(&Profile::from_lines(&fixtures::read("kept/club-2.txt")));
    let player = fixtures::read("kept/backup.txt");
    for order in [[&*acts, &club, &player], [&*club, &player, &acts]] {
        let profile = from_backups(&order);
        let store = Store::new(profile.clone());
        let cup = round_named(&store, "Winter Cup").unwrap();
        assert_eq!(KINDS.map(|kind| profile.records(kind.2).len()), [2, 0, 0, 0]);
        assert!(round_named(&store, "Quest").is_none() && club::strikes(&store, &cup).is_empty());
        assert_eq!(club::season(&store, &cup).unwrap(), "Spring");
        assert_eq!(club::last_backup(&store).day.unwrap().number(), TODAY);
    }
}
