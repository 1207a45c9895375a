//! A player's own glyphs: a picture of twelve in a row, kept as sixteen hex digits each.

use super::rules::board::KINDS;
use super::view::glyphs;
use crate::engine::{DocumentInfo, DocumentKind, Picture, Refusal};

const SIZE: usize = 8;
const COUNT: usize = KINDS as usize;
const WIDTH: usize = SIZE * COUNT;
const PIXELS: usize = SIZE * SIZE;
const DIGITS: usize = PIXELS / 4;
const CORNERS: [usize; 4] = [0, SIZE - 1, PIXELS - SIZE, PIXELS - 1];

/// An 8×8 shape, a bit for each pixel in reading order.
pub(super) type Shape = u64;

pub(super) const DOCUMENT: DocumentInfo = DocumentInfo {
    name: "glyphs",
    advice: "A picture 96 pixels wide and 8 high: twelve different 8×8 shapes in a row, on a white, \
             black or clear background. The game colours them.",
    limit: 1 << 20,
    check,
    likeness: |_| crate::engine::Likeness {
        screen: crate::engine::Screen::new(crate::engine::Point::new(1, 1)),
        caption: String::new(),
    },
    kind: DocumentKind::Picture { read: |picture| read(picture).map_err(Refusal::from), write },
};

#[derive(Debug, thiserror::Error)]
enum GlyphsError {
    #[error(
        "This picture is {width}×{height} pixels. It must be 96×8: twelve 8×8 glyphs in a row."
    )]
    WrongSize { width: u32, height: u32 },
    #[error("Glyph {number} is blank. All twelve need a shape.")]
    Blank { number: usize },
    #[error("Glyphs {first} and {second} have the same shape.")]
    Twins { first: usize, second: usize },
}

/// One glyph of a document.
pub(super) fn shape(document: &str, kind: usize) -> Option<Shape> {
    let digits = document.get(kind * DIGITS..(kind + 1) * DIGITS)?;
    // `from_str_radix` would accept a sign.
    Shape::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}

fn check(document: &str) -> bool {
    let shapes: Option<Vec<_>> = (0..COUNT).map(|kind| shape(document, kind)).collect();
    document.len() == COUNT * DIGITS && shapes.is_some_and(|shapes| playable(&shapes).is_ok())
}

fn playable(shapes: &[Shape]) -> Result<(), GlyphsError> {
    for (kind, &shape) in shapes.iter().enumerate() {
        if shape == 0 {
            return Err(GlyphsError::Blank { number: kind + 1 });
        }
        if let Some(twin) = shapes[..kind].iter().position(|&other| other == shape) {
            return Err(GlyphsError::Twins { first: twin + 1, second: kind + 1 });
        }
    }
    Ok(())
}

fn read(picture: &Picture) -> Result<String, GlyphsError> {
    let &Picture { width, height, ref rgba } = picture;
    if (width as usize, height as usize, rgba.len()) != (WIDTH, SIZE, 4 * WIDTH * SIZE) {
        return Err(GlyphsError::WrongSize { width, height });
    }
    let pixels = rgba.as_chunks::<4>().0;
    let paper = Paper::of(pixels);
    let shapes: [Shape; COUNT] = std::array::from_fn(|kind| {
        let inked = (0..PIXELS).filter(|&bit| paper.shows_ink(pixels[index(kind, bit)]));
        inked.map(|bit| 1 << bit).sum()
    });
    playable(&shapes)?;
    Ok(shapes.map(|shape| format!("{shape:016x}")).concat())
}

/// The background of a picture.
#[derive(Clone, Copy)]
enum Paper {
    Clear,
    White,
    Black,
}

impl Paper {
    fn of(pixels: &[[u8; 4]]) -> Self {
        if pixels.iter().any(|&[.., alpha]| alpha < 128) {
            return Self::Clear;
        }
        // Shapes seldom fill their corners, so most corners show the paper.
        let corners = (0..COUNT).flat_map(|kind| CORNERS.map(|bit| pixels[index(kind, bit)]));
        let white = corners.filter(|&[red, green, blue, _]| red.min(green).min(blue) > 160);
        if 2 * white.count() >= COUNT * CORNERS.len() { Self::White } else { Self::Black }
    }

    fn shows_ink(self, [red, green, blue, alpha]: [u8; 4]) -> bool {
        match self {
            Self::Clear => alpha >= 128,
            Self::White => 255 - red.min(green).min(blue) > 100,
            Self::Black => red.max(green).max(blue) > 100,
        }
    }
}

/// Black on white. The template is the standard glyphs at half size.
fn write(document: Option<&str>) -> Picture {
    let mut rgba = vec![255; 4 * WIDTH * SIZE];
    for kind in 0..COUNT {
        let own = document.and_then(|document| shape(document, kind));
        let shape = own.unwrap_or_else(|| glyphs::halved(kind));
        for bit in 0..PIXELS {
            if shape >> bit & 1 != 0 {
                rgba[4 * index(kind, bit)..][..3].fill(0);
            }
        }
    }
    Picture { width: WIDTH as u32, height: SIZE as u32, rgba }
}

/// Where one pixel of a glyph is among the picture's pixels.
fn index(kind: usize, bit: usize) -> usize {
    bit / SIZE * WIDTH + kind * SIZE + bit % SIZE
}
