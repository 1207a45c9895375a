//! Loading a player's own glyphs.

use crate::player::*;
use engine_front::*;
use geoglyph_front::GAME;
use testing::fixtures;
use testing::golden::{assert_golden, decode_png, enlarged, read_png};

fn info() -> &'static DocumentInfo {
    GAME.document.as_ref().unwrap()
}

fn read(picture: &Picture) -> Result<String, String> {
    let DocumentKind::Picture { read, .. } = info().kind else { panic!("not a picture") };
    read(picture).map_err(|why| why.to_string())
}

fn template() -> Picture {
    let DocumentKind::Picture { template, .. } = info().kind else { panic!("not a picture") };
    decode_png(template).unwrap()
}

/// The template with each pixel repainted, given its place and whether it is ink.
fn repainted(paint: impl Fn(usize, usize, bool) -> [u8; 4]) -> Picture {
    let mut picture = template();
    for (index, pixel) in picture.rgba.chunks_mut(4).enumerate() {
        pixel.copy_from_slice(&paint(index % 96, index / 96, pixel[0] == 0));
    }
    picture
}

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

#[test]
fn the_template_loads_on_any_background() {
    let document = read(&template()).unwrap();
    assert!((info().check)(&document) && document.bytes().all(|it| it.is_ascii_alphanumeric()));
    let (yellow, blue, clear) = ([237, 241, 113, 255], [46, 44, 155, 255], [0; 4]);
    for (ink, paper) in [(WHITE, BLACK), (yellow, WHITE), (blue, BLACK), (BLACK, clear)] {
        let picture = repainted(|_, _, inked| if inked { ink } else { paper });
        assert_eq!(read(&picture).as_ref(), Ok(&document));
    }
}

#[test]
fn pale_ink_an_erased_pixel_and_an_enlarged_template_all_load() {
    let standard = read(&template());
    let case = |name| read(&read_png(&fixtures::path(name)).unwrap());
    assert_eq!(case("glyphs-pale-ink.png"), standard);
    let holed = repainted(|x, y, ink| if ink && (x, y) != (3, 3) { BLACK } else { WHITE });
    assert_eq!(case("glyphs-one-pixel-erased.png").unwrap(), read(&holed).unwrap());
    for scale in [2, 3, 16] {
        assert_eq!(read(&enlarged(&template(), scale, scale)), standard);
    }
    assert!(read(&enlarged(&template(), 2, 3)).unwrap_err().contains("whole multiple"));
}

#[test]
fn the_template_is_the_standard_glyphs_at_half_size_on_cells_of_white_and_grey() {
    let drawn = repainted(|x, y, _| match halved(x as u8 / 8) >> (8 * y + x % 8) & 1 {
        0 => [WHITE, [224, 224, 224, 255]][x / 8 % 2],
        _ => BLACK,
    });
    assert!(template() == drawn, "template.png must be redrawn with the glyphs");
}

#[test]
fn a_set_has_a_likeness() {
    let Likeness { screen, caption } = (info().likeness)(&read(&template()).unwrap());
    assert_eq!(caption, "12 glyphs");
    assert_golden("geoglyph/likeness", &enlarged(&screen.to_picture(GAME.palette), 4, 4));
}

#[test]
fn a_bad_picture_is_refused_with_the_reason() {
    let tall = Picture { width: 8, height: 96, ..template() };
    assert!(read(&tall).unwrap_err().contains("is 8×96 pixels. It must be 96×8"));
    let blank = repainted(|x, _, ink| if ink && x / 8 != 4 { BLACK } else { WHITE });
    assert!(read(&blank).unwrap_err().starts_with("Glyph 5 is blank"));
    let twins = repainted(|x, y, ink| match x / 8 {
        1 | 11 if x % 8 == y => BLACK,
        0 | 2..=10 if ink => BLACK,
        _ => WHITE,
    });
    assert_eq!(read(&twins).unwrap_err(), "Glyphs 2 and 12 have the same shape.");
}

#[test]
fn damaged_stored_text_fails_its_check() {
    let good = read(&template()).unwrap();
    let damaged = [
        good[1..].into(),
        format!("{good}0"),
        format!("é{}", &good[2..]),
        "1".repeat(192),
        format!("+{}", &good[1..]),
    ];
    assert!(!damaged.iter().any(|text: &String| (info().check)(text)));
}

#[test]
fn own_glyphs_are_drawn_on_the_board() {
    let mut rig = in_special(NO_PRESSURE, geoglyph_rules::original::Special::Reach);
    rig.restage(|stage| stage.document = read(&template()).ok().map(Into::into));
    rig.assert_golden("own-glyphs");
}
