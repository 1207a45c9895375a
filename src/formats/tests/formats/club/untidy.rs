//! What forums and their members do to entries.

use super::*;
use formats::follower::replay;
use formats::forum::FORUMS;

pub const WRAPPINGS: [&str; 17] = [
    "\n",
    "\r\n",
    "\r",
    " ",
    "\n> ",
    "\n>> > ",
    "<br />\n",
    "<wbr>",
    "</span></div>\n<div class=\"line e1\"><span style='color: #000'>",
    "<br>&gt;&nbsp;",
    "&#13;&#10;",
    "&#8203;",
    "\u{200b}",
    "\u{ad}",
    "=\r\n",
    "%0D%0A%3E%20",
    "[/code]\n[code]",
];

#[track_caller]
fn assert_only_ann(thread: &str) {
    let table = table(thread);
    assert_eq!((rows(&table), reasons(&table)), (vec![(1, "Ann", ZOES)], vec![]), "{thread}");
    assert_eq!((table.accepted, table.rows[0].notes.len()), (vec![good("Ann")], 0));
}

#[test]
fn an_entry_is_found_in_each_kind_of_post() {
    let entry = Entry { name: "Ann".into(), ..pinned() };
    let mark = replay(&entry.recording()).unwrap().mark("Ann");
    FORUMS.iter().for_each(|forum| assert_only_ann(&entry.post(&mark, forum.markup)));
}

#[test]
fn wrapping_does_no_harm_wherever_it_falls() {
    for between in WRAPPINGS {
        for width in [1, 2, 7, 76] {
            assert_only_ann(&format!("Here{between}{}", wrapped(&good("Ann"), width, between)));
        }
    }
}

#[test]
fn a_forums_escapes_are_undone() {
    let entry = good("Ann");
    assert_only_ann(&entry.replace('.', "&#46;"));
    assert_only_ann(&entry.replace('.', "&#x2E;"));
    assert_only_ann(&entry.replace('.', "\\."));
    assert_only_ann(&format!("<a href=\"embed.html#entry={entry}\">Watch</a>"));
}

#[test]
fn a_thread_that_its_forum_has_tidied_loses_nobody() {
    let table = table_of_case("thread-tidied-by-the-forum");
    assert_eq!(rows(&table), [(1, "ANN", ZOES), (1, "BOB", ZOES), (1, "CY", ZOES)]);
    assert!(table.refused.is_empty());
}

/// Changes that a forum makes to the very characters of an entry of version 1.
const TIDYINGS: [(&str, &str); 10] = [
    ("..", "…"),
    ("..", "&hellip;"),
    ("..", "&#8230;"),
    ("--", "–"),
    ("--", "—"),
    ("---", "—"),
    ("---", "&mdash;"),
    ("x", "×"),
    ("_", "<em>"),
    ("__", "</strong>"),
];

#[test]
fn whatever_can_be_undone_is_undone_and_no_new_entry_needs_it() {
    // A log writes these codes, which no game has, as runs of dashes and underscores.
    let mut log = Log::default();
    for turn in 0..200 {
        log.push(turn * turn, [0x7df7_df7d, 0x7fff_ff00][turn as usize % 2] >> (turn % 7));
    }
    let entry = Entry { name: "Ann".into(), ticks: 50_000, log, ..pinned() };
    let (old, new) = (first_version(&entry), entry.to_text());
    for (typed, shown) in TIDYINGS {
        assert!(old.contains(typed), "{typed}");
        let tidied = old.replace(typed, shown).replacen('e', "E", 1);
        assert_eq!(table(&tidied).refused[0].text, old, "{shown}");
        if !shown.is_ascii() {
            assert_eq!(Entry::parse(CATALOGUE, &tidied).unwrap().log, entry.log, "{shown}");
        }
    }
    assert!(!new.contains(['-', '_']) && !new.contains(".."));
    assert_eq!(Entry::parse(CATALOGUE, &new).unwrap().log, entry.log);
}

#[test]
fn a_quoted_entry_counts_once() {
    let entry = good("Ann");
    assert_only_ann(&format!("{entry}\nAnn wrote:\n> {}\nWell done!", wrapped(&entry, 60, "\n> ")));
}

#[test]
fn chatter_and_signatures_are_not_entries() {
    let chatter =
        "See page 2. 30. is my age, I <3 this & that [sic. Rule1.5.b, e1.2.3, é 山 <b\n-- \nBBC B";
    assert_only_ann(&format!("{chatter}{}{chatter} > ] ; {}", good("Ann"), round().to_text()));
    assert!(table("").rows.is_empty());
}

#[test]
fn entries_may_touch() {
    let table = table(&[good("Ann"), good("Bob"), good("Cy")].concat());
    assert_eq!(rows(&table), [(1, "Ann", ZOES), (1, "Bob", ZOES), (1, "Cy", ZOES)]);
}

#[test]
fn a_bad_entry_is_listed_once_with_its_reason_and_spoils_nothing_else() {
    let (text, bob) = (good("Bob"), || Entry { name: "Bob".into(), ..pinned() });
    let in_round = |round| Entry { round, ..bob() }.to_text();
    let (mut reseeded, mut renamed) = (round(), round());
    reseeded.setup.seed += 1;
    renamed.terms.name = "Spring Cup".into();
    let body = SEAL.open(&text).unwrap();
    let cases = [
        (text[..300].to_string(), "cut short: its end is missing. It bears the name “Bob”."),
        (text[..text.len() - 9].to_string(), "cut short"),
        (text[..30].to_string(), "cut short"),
        (text.replace(".9543.", ".9544."), "altered"),
        (text.replace("columns", "colunms"), "altered"),
        (format!("{}{}", &text[..300], &text[310..]), "altered"),
        (format!("{}smile{}", &text[..300], &text[300..]), "altered"),
        (Entry { log: Log::default(), ticks: 60, ..bob() }.to_text(), "unfinished"),
        (Entry { ticks: 20_000, ..bob() }.to_text(), "breaks the rules at tick 9543"),
        (in_round(renamed), "another contest, called “Spring Cup”"),
        (in_round(reseeded), "another contest, also called “Winter Cup”"),
        (text.replacen("e2.", "e3.", 1), "newer version"),
        (SEAL.close(&body.replace("columns.1.", "columns.99.")), "newer version"),
        (SEAL.close(&body.replace("columns.", "chess.")), "newer version"),
        (good(""), "no name"),
        (good("\u{200b}\u{3164}"), "no name"),
    ];
    for (bad, reason) in cases {
        for between in ["\n", "\n[/code] Good luck, all. I mean it.\n"] {
            let table = table(&[&*bad, &good("Ann"), &bad, &good("Cy")].join(between));
            assert_eq!(rows(&table), [(1, "Ann", ZOES), (1, "Cy", ZOES)], "{reason}");
            assert!(
                matches!(&reasons(&table)[..], [it] if it.contains(reason)),
                "{reason}: {:?}",
                reasons(&table)
            );
            assert!(table.refused[0].text.starts_with(&bad[..25]));
        }
    }
}

fn count(text: &str) -> Result<usize, ThreadError> {
    referee(round(), text, "").map(|referee| referee.progress().1)
}

#[test]
fn the_limits_are_refused_clearly() {
    const MOST_BYTES: usize = 20_000_000;
    const MOST_ENTRIES: usize = 5_000;
    assert_eq!(count(&" ".repeat(MOST_BYTES)), Ok(0));
    assert_eq!(count(&" ".repeat(MOST_BYTES + 1)), Err(ThreadError::Oversized));
    let most: String = (0..MOST_ENTRIES).map(|it| SEAL.close(&format!("columns.{it}"))).collect();
    assert_eq!(count(&most.repeat(2)), Ok(MOST_ENTRIES));
    assert_eq!(count(&(most + &good("Ann"))), Err(ThreadError::TooMany));
}

#[test]
fn false_starts_cannot_make_the_reading_slow() {
    assert!(count(&"e1.499999.columns.".repeat(5_000)).is_ok());
    let hidden = "<a e1.499999.>x".repeat(5_000);
    assert_eq!(count(&hidden).err(), Some(ThreadError::Tangled));
}
