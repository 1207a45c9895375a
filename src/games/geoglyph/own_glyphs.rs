//! A player's own glyphs: a picture of twelve in a row, kept as sixteen hex digits each.

use super::rules::board::KINDS;
use super::view::glyphs;
use crate::engine::{DocumentInfo, DocumentKind, Picture, hex_number};

const SIZE: usize = 8;
const COUNT: usize = KINDS as usize;
const WIDTH: usize = SIZE * COUNT;
const PIXELS: usize = SIZE * SIZE;
const DIGITS: usize = PIXELS / 4;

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
    hex_number(document.as_bytes().get(kind * DIGITS..(kind + 1) * DIGITS)?)
}

fn check(document: &str) -> bool {
    document.len() == COUNT * DIGITS && playable(document).is_ok()
}

fn playable(document: &str) -> Result<(), String> {
    for kind in 0..COUNT {
        let (own, number) = (shape(document, kind).unwrap_or(0), kind + 1);
        if own == 0 {
            return Err(format!("Glyph {number} is blank. All twelve need a shape."));
        }
        if let Some(twin) = (0..kind).find(|&other| shape(document, other) == Some(own)) {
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
    let mut clear = false;
    // Shapes seldom fill their corners, so most corners show whether the paper is white or black.
    let mut white_corners = 0;
    for index in 0..COUNT * PIXELS {
        let [red, green, blue, alpha] = pixel(rgba, index);
        clear |= alpha < 128;
        let corner = matches!(index % PIXELS, 0 | 7 | 56 | 63);
        white_corners += usize::from(corner && red.min(green).min(blue) > 160);
    }
    let paper: u8 = if white_corners >= 2 * COUNT { 255 } else { 0 };

    let (mut document, mut digit) = (String::new(), 0);
    for place in 0..COUNT * PIXELS {
        // A shape's last pixel is its highest bit, so is written first.
        let [red, green, blue, alpha] = pixel(rgba, place ^ (PIXELS - 1));
        let contrast = (red ^ paper).max(green ^ paper).max(blue ^ paper);
        digit = digit << 1 & 15 | usize::from(if clear { alpha >= 128 } else { contrast > 100 });
        if place % 4 == 3 {
            document.push(b"0123456789abcdef"[digit].into());
        }
    }
    playable(&document)?;
    Ok(document)
}

/// Black on white. The template is the standard glyphs at half size.
fn write(document: Option<&str>) -> Picture {
    let mut rgba = vec![255; 4 * WIDTH * SIZE];
    for kind in 0..COUNT {
        let own = document.and_then(|document| shape(document, kind));
        let shape = own.unwrap_or_else(|| glyphs::halved(kind));
        for bit in 0..PIXELS {
            if shape >> bit & 1 != 0 {
                rgba[offset(kind, bit)..][..3].fill(0);
            }
        }
    }
    Picture { width: WIDTH as u32, height: SIZE as u32, rgba }
}

/// The pixels are counted a glyph at a time.
fn pixel(rgba: &[u8], index: usize) -> [u8; 4] {
    rgba[offset(index / PIXELS, index % PIXELS)..].first_chunk().copied().unwrap_or_default()
}

/// Where one pixel of a glyph is among the picture's bytes.
fn offset(kind: usize, bit: usize) -> usize {
    4 * (bit / SIZE * WIDTH + kind * SIZE + bit % SIZE)
}
