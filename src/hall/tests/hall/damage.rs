//! The seeded cousin of the fuzzer: sound requests, damaged at random.

use crate::prelude::*;
use crate::target;
use engine_rules::Rng;

const SPLINTERS: &[&str] = &[
    "",
    "0",
    "-1",
    "1e99",
    "4294967296",
    "9223372036854775807",
    "null",
    "[]",
    "\"",
    "\\u0000",
    "\\ud800",
    "%00",
    "%ff",
    "'",
    ".",
    "/",
    "&",
    "=",
    "é",
    "<b>",
    "AAAAAAAAAAAA",
    "maze",
    "custom",
];

#[tokio::test]
async fn no_damage_to_a_request_gets_anything_but_an_answer_or_a_plain_refusal() {
    let rig = Rig::unopened(|config| config.owner = Some(target::OWNER.into())).await;
    let (router, mut chance) = (hall::router(rig.hall.clone()), Rng::new(1, 1));
    let requests = fixture("hall/requests-1.txt");
    let restore = format!(
        "POST owner/restore\n{}\n{}",
        json!({ "key": key(0) }),
        fixture("hall/export-1.txt")
    );
    let samples: Vec<_> = [&*restore].into_iter().chain(requests.trim().split("\n\n")).collect();
    for sample in &samples {
        assert_eq!(target::request(&router, sample.as_bytes()).await, Some(200), "{sample}");
    }
    for sample in samples.iter().cycle().take(60 * samples.len()) {
        let mut bytes = sample.as_bytes().to_vec();
        for _ in 0..=chance.below(2) {
            let place = chance.index(bytes.len());
            let is_word = |it: &&u8| it.is_ascii_alphanumeric();
            let start = place - bytes[..place].iter().rev().take(40).take_while(is_word).count();
            let end = place + bytes[place..].iter().take(40).take_while(is_word).count();
            bytes.splice(start..end, SPLINTERS[chance.index(SPLINTERS.len())].bytes());
        }
        rig.wait(1000);
        target::request(&router, &bytes).await;
    }
}
