//! A score card: a game's picture with a result lettered beside it.

use super::{dom, surface};
use crate::cabinet::Card;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

const WIDTH: f64 = 960.0;
const HEIGHT: f64 = 432.0;
const MARGIN: f64 = 24.0;
const PICTURE_WIDTH: f64 = 480.0;

/// The card as a PNG `data:` address.
pub fn png_address(card: &Card) -> Result<String, JsValue> {
    let canvas: HtmlCanvasElement = dom::create("canvas");
    canvas.set_width(WIDTH as u32);
    canvas.set_height(HEIGHT as u32);
    let brush: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    brush.set_fill_style_str("#14141c");
    brush.fill_rect(0.0, 0.0, WIDTH, HEIGHT);

    let picture = surface::show_picture(dom::create("canvas"), &card.picture);
    let height = (PICTURE_WIDTH * f64::from(card.picture.height) / f64::from(card.picture.width))
        .min(HEIGHT - 2.0 * MARGIN);
    brush.set_image_smoothing_enabled(false);
    let top = (HEIGHT - height) / 2.0;
    brush.draw_image_with_html_canvas_element_and_dw_and_dh(
        picture.element(),
        MARGIN,
        top,
        PICTURE_WIDTH,
        height,
    )?;

    let left = PICTURE_WIDTH + 2.0 * MARGIN;
    for (text, font, colour, baseline) in [
        (&card.heading, "700 30px", "#ffd23f", 84.0),
        (&card.score, "800 88px", "#fff", 226.0),
        (&card.name, "700 40px", "#fff", 290.0),
        (&card.footing, "20px", "#b8b8c8", 390.0),
    ] {
        brush.set_font(&format!("{font} system-ui, sans-serif"));
        brush.set_fill_style_str(colour);
        brush.fill_text_with_max_width(text, left, baseline, WIDTH - left - MARGIN)?;
    }
    canvas.to_data_url()
}
