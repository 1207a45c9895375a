//! Fitting posts to forums. `tests/e2e/forums.spec.js` gives them to real renderers.

use super::*;
use formats::club::{Row, Table, opening_post, table_post, table_text};
use formats::date::Day;
use formats::forum::{FORUMS, Forum};
use formats::markup::Markup;

fn table_of(members: usize) -> Table {
    let first = table(&good("Ann")).rows.remove(0);
    let row = |place| Row { place, name: format!("Member {place}"), ..first.clone() };
    let rows: Vec<_> = (1..=members).map(row).collect();
    Table::of_round(&round(), Day(0), &rows, Some("https://example.org/embed.html"))
}

#[test]
fn a_table_keeps_as_many_rows_and_then_links_as_its_forum_takes() {
    for (forum, members) in FORUMS.iter().flat_map(|it| [1, 30, 3_000].map(|count| (it, count))) {
        let (table, case) = (table_of(members), format!("{members} on {}", forum.name));
        let fitted = table_post(&table, forum);
        let text = fitted.post.text;
        let room = forum.longest_post.checked_sub(text.replace('\n', "\r\n").len()).expect(&case);
        assert_eq!(text.matches("#entry=").count(), fitted.links, "{case}");
        assert!(text.contains(&format!("Member {} ", fitted.rows)), "{case}");
        assert_eq!(text.contains("attached file"), fitted.rows < members, "{case}");
        assert_eq!(fitted.post.needs_file, fitted.rows < members, "{case}");
        if fitted.rows < members {
            // One more row may widen a column for all.
            assert!(room < 50 + fitted.rows, "{case}");
            assert!(table_text(&table).contains(&format!("Member {members} ")), "{case}");
        } else {
            assert!(fitted.links == members || room < table.links[0].len() + 60, "{case}");
        }
    }
}

#[test]
fn an_entry_that_is_too_long_for_its_forum_gives_way_to_a_note_of_its_file() {
    let mut entry = pinned();
    let mark = replay(&entry.recording()).unwrap().mark("Zoë 2");
    (0..2_000).for_each(|_| entry.log.push(entry.ticks, 1));
    let [chat, board] =
        ["discord", "phpbb"].map(|id| entry.post_for(&mark, Forum::find(id).unwrap()));
    assert!(chat.needs_file && chat.text.ends_with("attached file.") && chat.text.contains("719"));
    assert!(!board.needs_file && board.text.contains(&entry.to_text()));
}

#[test]
fn outside_a_block_no_name_makes_a_smiley_or_a_mention() {
    let name = ":) 8) :cat: @all";
    let entry = Entry { name: name.into(), ..pinned() };
    let mark = replay(&entry.recording()).unwrap().mark(name);
    let rows = table(&entry.to_text()).rows;
    let table = Table::of_round(&round(), Day(0), &rows, Some("embed.html"));
    let titled = Round::new(round().setup, name, None).unwrap();
    for forum in FORUMS.iter().filter(|forum| forum.markup != Markup::Plain) {
        for post in [
            entry.post(&mark, forum.markup),
            opening_post(&titled, "embed.html", forum),
            table_post(&table, forum).post.text,
        ] {
            let fenced = post.replace("[code]", "```").replace("[/code]", "```");
            let prose: String = fenced.split("```").step_by(2).collect();
            assert!(!name.split(' ').any(|word| prose.contains(word)), "{}: {prose}", forum.name);
            assert!(prose.replace('\u{2060}', "").contains(name), "{}: {prose}", forum.name);
        }
    }
}

#[test]
fn a_rounds_link_names_its_forum_and_is_still_the_same_round() {
    for forum in &FORUMS {
        let text = forum.after(&round());
        assert_eq!(Forum::named_after(&text), Some(forum));
        assert_eq!(Round::parse(CATALOGUE, &text).unwrap().id(), round().id());
        assert!(forum.takes(&opening_post(&round(), &text, forum)));
    }
    assert_eq!(Forum::named_after(&round().to_text()), None);
}
