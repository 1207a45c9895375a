//! A player's own glyphs: a picture of twelve in a row, kept as sixteen hex digits each.

use super::rules::board::KINDS;
use super::view::glyphs;
use crate::engine::{DocumentInfo, DocumentKind, Picture};

const SIZE: usize = 8;
const COUNT: usize = KINDS as usize;
const WIDTH: usize = SIZE * COUNT;
const DIGITS: usize = 16;

/// An 8×8 shape, a bit for each pixel in reading order.
pub type Shape = u64;

pub const DOCUMENT: DocumentInfo = DocumentInfo {
    name: "glyphs",
    advice: "A picture 96 pixels wide and 8 high: twelve different 8×8 shapes in a row, on a white, \
             black or clear background. The game colours them.",
    limit: 1 << 20,
    check,
    kind: DocumentKind::Picture { read, write },
};

/// One glyph of a document.
pub fn shape(document: &str, kind: usize) -> Option<Shape> {
    let digits = document.as_bytes().get(kind * DIGITS..)?.get(..DIGITS)?;
    let add = |shape, &digit| Some(shape << 4 | Shape::from(char::from(digit).to_digit(16)?));
    digits.iter().try_fold(0, add)
}

fn check(document: &str) -> bool {
    let shapes = std::array::from_fn(|kind| shape(document, kind).unwrap_or(0));
    document.len() == COUNT * DIGITS && playable(&shapes).is_ok()
}

fn playable(shapes: &[Shape; COUNT]) -> Result<(), String> {
    for (index, &shape) in shapes.iter().enumerate() {
        let number = index + 1;
        if shape == 0 {
            return Err(format!("Glyph {number} is blank. All twelve need a shape."));
        }
        if let Some(twin) = shapes[..index].iter().position(|&other| other == shape) {
            return Err(format!("Glyphs {} and {number} have the same shape.", twin + 1));
        }
    }
    Ok(())
}

fn read(picture: &Picture) -> Result<String, String> {
    let Picture { width, height, rgba } = picture;
    if (*width as usize, *height as usize, rgba.len()) != (WIDTH, SIZE, 4 * WIDTH * SIZE) {
        return Err(format!(
            "This picture is {width}×{height} pixels. It must be 96×8: twelve 8×8 glyphs in a row."
        ));
    }
    let pixel = |kind, bit| &rgba[offset(kind, bit)..][..4];
    let clear = rgba.chunks(4).any(|pixel| pixel[3] < 128);
    // Shapes seldom fill their corners, so most corners show whether the paper is white or black.
    let mut white_corners = 0;
    for kind in 0..COUNT {
        for corner in [0, 7, 56, 63] {
            white_corners += usize::from(pixel(kind, corner)[..3].iter().all(|&it| it > 160));
        }
    }
    let paper: u8 = if white_corners >= 2 * COUNT { 255 } else { 0 };
    let is_ink = |pixel: &[u8]| match clear {
        true => pixel[3] >= 128,
        false => pixel[..3].iter().any(|channel| channel.abs_diff(paper) > 100),
    };

    let mut shapes = [0; COUNT];
    let mut document = String::new();
    for (kind, shape) in shapes.iter_mut().enumerate() {
        for bit in 0..SIZE * SIZE {
            *shape |= Shape::from(is_ink(pixel(kind, bit))) << bit;
        }
        for digit in (0..DIGITS).rev() {
            document.push(char::from(b"0123456789abcdef"[(*shape >> (4 * digit)) as usize & 15]));
        }
    }
    playable(&shapes).map(|()| document)
}

/// Black on white. The template is the standard glyphs at half size.
fn write(document: Option<&str>) -> Picture {
    let mut rgba = vec![255; 4 * WIDTH * SIZE];
    for kind in 0..COUNT {
        let own = document.and_then(|document| shape(document, kind));
        let shape = own.unwrap_or_else(|| glyphs::halved(kind));
        for bit in (0..SIZE * SIZE).filter(|bit| shape >> bit & 1 != 0) {
            rgba[offset(kind, bit)..][..3].fill(0);
        }
    }
    Picture { width: WIDTH as u32, height: SIZE as u32, rgba }
}

/// Where one pixel of a glyph is among the picture's bytes.
fn offset(kind: usize, bit: usize) -> usize {
    4 * (bit / SIZE * WIDTH + kind * SIZE + bit % SIZE)
}
