//! Putting the indexed screen on a 2D canvas, at the right size.

use super::dom;
use super::instance::Instance;
use crate::cabinet::fit::{self, Fit};
use crate::engine::{Picture, Point, Rect, Screen};
use js_sys::Array;
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::{
    CanvasRenderingContext2d, HtmlCanvasElement, ImageData, ResizeObserver, ResizeObserverEntry,
};

pub struct Canvas {
    shown: Surface,
    /// The picture at its own size, while `shown` is larger than that.
    source: Option<Surface>,
    /// The screen's size and the oversampling that `shown` was made for.
    shape: (Point, i32),
    /// The room for the picture in CSS pixels, once it is known.
    room: Option<(f64, f64)>,
    /// What the canvas was last fitted for, so that it is not fitted every frame.
    fitted: Option<Point>,
    rgba: Vec<u8>,
}

struct Surface {
    element: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Surface {
    fn new(element: HtmlCanvasElement) -> Self {
        let context =
            dom::call(&element, "getContext", &"2d".into()).unwrap_or_default().unchecked_into();
        Self { element, context }
    }

    fn resize(&self, width: i32, height: i32) {
        self.element.set_width(width as u32);
        self.element.set_height(height as u32);
        // Resizing a canvas resets this.
        self.context.set_image_smoothing_enabled(false);
    }

    fn put(&self, rgba: &[u8], rect: Rect) {
        if let Ok(image) = ImageData::new_with_u8_clamped_array(Clamped(rgba), rect.width as u32) {
            let _ = self.context.put_image_data(&image, rect.x.into(), rect.y.into());
        }
    }
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Self {
        let shown = Surface::new(element);
        Self {
            shown,
            source: None,
            shape: Default::default(),
            room: None,
            fitted: None,
            rgba: Vec::new(),
        }
    }

    /// Makes the canvas ready for a screen of `size`. True if that cleared it.
    pub fn reshape(&mut self, size: Point, oversampling: i32) -> bool {
        if std::mem::replace(&mut self.shape, (size, oversampling)) == self.shape {
            return false;
        }
        self.shown.resize(size.x * oversampling, size.y * oversampling);
        self.source = (oversampling > 1).then(|| Surface::new(dom::create("canvas")));
        if let Some(source) = &self.source {
            source.resize(size.x, size.y);
        }
        dom::set_flag(&self.shown.element, "data-smooth", oversampling > 1);
        true
    }

    pub fn put(&mut self, screen: &Screen, palette: &[u32], rect: Rect) {
        self.rgba.resize((rect.width * rect.height * 4) as usize, 0);
        let mut pixels = self.rgba.as_chunks_mut::<4>().0.iter_mut();
        for y in rect.y..rect.bottom() {
            for (&colour, pixel) in screen.span(rect.x, y, rect.width).iter().zip(&mut pixels) {
                *pixel = (palette.get(usize::from(colour)).unwrap_or(&0) << 8 | 0xff).to_be_bytes();
            }
        }
        let Some(source) = &self.source else { return self.shown.put(&self.rgba, rect) };
        source.put(&self.rgba, rect);
        let [x, y, width, height, times] =
            [rect.x, rect.y, rect.width, rect.height, self.shape.1].map(f64::from);
        let _ = self
            .shown
            .context
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &source.element,
                x,
                y,
                width,
                height,
                x * times,
                y * times,
                width * times,
                height * times,
            );
    }

    /// The screen pixel under a point of the viewport.
    pub fn locate(&self, client_x: f64, client_y: f64) -> Point {
        let (bounds, size) = (self.shown.element.get_bounding_client_rect(), self.shape.0);
        let along = |offset: f64, length: f64, pixels: i32| {
            (offset / length.max(1.0) * f64::from(pixels)).floor().clamp(-9999.0, 9999.0) as i32
        };
        Point::new(
            along(client_x - bounds.x(), bounds.width(), size.x),
            along(client_y - bounds.y(), bounds.height(), size.y),
        )
    }
}

/// A picture as a PNG `data:` address.
pub fn png_address(picture: &Picture) -> String {
    let (surface, rect) = (
        Surface::new(dom::create("canvas")),
        Rect::new(0, 0, picture.width as i32, picture.height as i32),
    );
    surface.resize(rect.width, rect.height);
    surface.put(&picture.rgba, rect);
    dom::call(&surface.element, "toDataURL", &JsValue::UNDEFINED)
        .and_then(|it| it.as_string())
        .unwrap_or_default()
}

/// The pixels of a decoded image.
pub fn pixels_of(bitmap: &web_sys::ImageBitmap) -> Option<Picture> {
    let (surface, width, height) =
        (Surface::new(dom::create("canvas")), bitmap.width(), bitmap.height());
    surface.resize(width as i32, height as i32);
    surface.context.draw_image_with_image_bitmap(bitmap, 0.0, 0.0).ok()?;
    let image = surface.context.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?;
    Some(Picture { width, height, rgba: image.data().0 })
}

impl Instance {
    pub fn watch_canvas(&mut self) {
        if let Ok(observer) = ResizeObserver::new(&self.lifetime.callback(Self::resized)) {
            observer.observe(&self.view.stage);
            observer.observe(&self.view.picture);
            self.lifetime.end_with(&observer, "disconnect");
        }
        // Zooming changes the device pixel ratio, but perhaps not the element's size.
        self.lifetime.listen(&dom::window(), "resize", |instance, _| instance.refit());
        self.lifetime.listen(&self.canvas.shown.element, "contextrestored", |instance, _| {
            instance.canvas.shape = Default::default();
            instance.refit();
        });
    }

    pub fn paint(&mut self) {
        if self.canvas.fitted != Some(self.cabinet.screen_size()) {
            self.fit_canvas();
        }
        let (changed, palette) = (self.cabinet.paint(), self.cabinet.game().palette);
        for &rect in &changed {
            self.canvas.put(&self.cabinet.display.screen, palette, rect);
        }
        if !changed.is_empty() {
            self.update_icon();
            self.view.hide_pointer(self.cabinet.hides_pointer());
        }
    }

    fn resized(&mut self, entries: JsValue) {
        let entries: Array = entries.unchecked_into();
        for index in 0..entries.length() {
            let entry: ResizeObserverEntry = entries.get(index).unchecked_into();
            let (width, height) = (entry.content_rect().width(), entry.content_rect().height());
            if entry.target() == *self.view.stage {
                self.cabinet.set_layout(fit::layout_for(width, height));
            } else {
                self.canvas.room = Some((width, height));
            }
        }
        self.refit();
    }

    fn refit(&mut self) {
        self.canvas.fitted = None;
        self.paint();
    }

    fn fit_canvas(&mut self) {
        let (size, ratio) = (self.cabinet.screen_size(), dom::window().device_pixel_ratio());
        let square = Point::new(size.x * self.cabinet.game().pixel_width, size.y);
        let layout = self.cabinet.stage.layout;
        let fit =
            |(width, height): (f64, f64)| fit::fit(square, layout, width * ratio, height * ratio);
        let Fit { scale, oversampling } =
            self.canvas.room.map_or(Fit { scale: 1.0, oversampling: 1 }, fit);
        self.canvas.fitted = Some(size);
        if self.canvas.reshape(size, oversampling) {
            self.cabinet.repaint_canvas();
        }
        for (name, pixels) in [("--across", square.x), ("--down", square.y), ("--row", 1)] {
            dom::set_style(&self.view.picture, name, &(f64::from(pixels) * scale / ratio).into());
        }
    }
}
