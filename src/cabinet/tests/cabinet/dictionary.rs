//! Scramble's review, and its dictionary arriving late, damaged or not at all.

use crate::prelude::*;

#[test]
fn a_game_saved_in_the_middle_of_a_review_resumes_there() {
    let (profile, whole) = (Profile::new(), pinned("scramble-versus"));
    let mut tab = profile.take_over(1, &played_to(&whole, 3900));
    let before = tab.detail("players");
    tab.wait(A_MOMENT);
    tab.press("ArrowLeft");
    tab.wait(A_MOMENT);
    assert_eq!(tab.detail("stage"), "review");
    assert_ne!(tab.detail("players"), before);

    let mut resumed = profile.resume("scramble");
    for tab in [&mut tab, &mut resumed] {
        tab.wait(A_MOMENT);
        tab.press("ArrowRight");
        tab.wait(A_MOMENT);
        tab.choose("Dictionary decides the rest");
        tab.wait(A_MOMENT);
    }
    assert_eq!(resumed.detail("stage"), "result");
    assert_eq!((resumed.detail("players"), resumed.score()), (tab.detail("players"), tab.score()));
}

#[test]
fn a_missing_or_damaged_dictionary_is_explained_and_people_still_play() {
    let mut altered = DICTIONARY.to_vec();
    altered[5000] ^= 1;
    for (answer, cause) in [
        (Err("404 Not Found".into()), "404 Not Found"),
        (Ok(&b"<!doctype html>"[..]), "a web page"),
        (Ok(&[]), "empty"),
        (Ok(&DICTIONARY[..9000]), "cut short"),
        (Ok(altered.leak()), "damaged"),
    ] {
        for mode in ["solo", "versus", "computer"] {
            let mut tab = Profile::new()
                .open_with(&format!("game=scramble&mode={mode}"), Some(answer.clone()));
            assert_says(tab.message(), cause);
            assert_eq!(tab.errors(), ["asset"]);
            tab.play();
            tab.wait(A_MOMENT);
            if mode == "computer" {
                assert_says(tab.message(), cause);
                assert_eq!(tab.heading(), "Scramble");
            } else {
                assert_eq!((tab.phase().as_str(), tab.tick() > 0), ("playing", true));
            }
        }
    }
}

#[test]
fn the_computer_waits_for_its_dictionary_unless_that_is_cancelled() {
    for (cancel, phase) in [(false, "playing"), (true, "title")] {
        let mut tab = Profile::new().open_with("", None);
        assert_eq!(tab.start("game=scramble&mode=computer"), Ok(false));
        assert_says(tab.heading(), "Loading the dictionary");
        if cancel {
            tab.choose("Cancel");
        }
        tab.answer_for_dictionary(Ok(DICTIONARY));
        assert_eq!(tab.phase(), phase);
    }
}

#[test]
fn a_dictionary_that_failed_is_asked_for_again() {
    let mut tab =
        Profile::new().open_with("game=scramble&mode=computer", Some(Err("Offline".into())));
    tab.dictionary = Some(Ok(DICTIONARY));
    tab.play();
    assert_eq!(tab.phase(), "playing");
}
