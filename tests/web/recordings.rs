//! A recording means the same in wasm as it does natively.

use crate::{get, json, script};
use js_sys::{JSON, Object};
use type_in_arcade::cabinet::{log::Cursor, recording::Recording, run::Run};
use type_in_arcade::web::verify;
use wasm_bindgen_test::wasm_bindgen_test;

macro_rules! pinned {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../fixtures/recordings/", $name, ".txt")))),*]
    };
}

const PINNED: &[(&str, &str)] = &pinned!(
    "batball-arcade" "batball-classic" "columns-classic" "geoglyph-no-pressure" "geoglyph-timed"
    "maze-custom" "maze-explore" "maze-generated" "scramble-computer" "scramble-solo"
    "scramble-versus"
);

#[wasm_bindgen_test]
fn pinned_recordings_give_their_pinned_results() {
    let expected = JSON::parse(include_str!("../fixtures/recordings/expected.json")).unwrap();
    assert_eq!(Object::keys(&Object::from(expected.clone())).length() as usize, PINNED.len());
    for (name, text) in PINNED {
        let result = verify(text).unwrap();
        assert_eq!(get(&result, "recording"), text.trim());
        script("delete it.recording", &result);
        assert_eq!(json(&result), json(&get(&expected, name)));
    }
}

#[wasm_bindgen_test]
fn a_resumed_run_ends_as_an_unbroken_one_does() {
    for (name, text) in PINNED {
        let (whole, unbroken) = (Recording::parse(text).unwrap(), Run::from_text(text).unwrap());
        let (mut run, mut cursor) = (Run::new(whole.setup.clone()), Cursor::default());
        for stop in 0..=37 {
            run = Run::from_text(&run.recording.to_text()).unwrap();
            run.follow(&whole, &mut cursor, whole.ticks * stop / 37).unwrap();
        }
        assert_eq!(run.result(), unbroken.result(), "{name}");
    }
}

#[wasm_bindgen_test]
fn a_refusal_is_an_error_that_names_its_cause() {
    // The last length would wrap round in 32 bits.
    for (text, cause) in
        [(&PINNED[0].1[..99], "cut short"), ("r2.", "newer"), ("r1.4294967295.x", "500 KB")]
    {
        let message = get(&verify(text).unwrap_err().into(), "message").as_string().unwrap();
        assert!(message.contains(cause), "{message}");
    }
}
