//! The element's canvas, kept at the right size and up to date.

use super::dom;
use super::instance::Instance;
use super::surface::Surface;
use crate::cabinet::fit::{self, Fit};
use crate::engine::{Point, Rect, Screen};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlCanvasElement, ResizeObserver, ResizeObserverEntry};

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
}

impl Canvas {
    pub fn new(element: HtmlCanvasElement) -> Self {
        let shown = Surface::new(element);
        Self { shown, source: None, shape: Default::default(), room: None, fitted: None }
    }

    /// Makes the canvas ready for a screen of `size`. True if that cleared it.
    pub fn reshape(&mut self, size: Point, oversampling: i32) -> bool {
        if std::mem::replace(&mut self.shape, (size, oversampling)) == self.shape {
            return false;
        }
        self.shown.resize(size.x * oversampling, size.y * oversampling);
        self.source = (oversampling > 1).then(|| Surface::unseen(size.x, size.y));
        dom::set_flag(&self.shown.element, "data-smooth", oversampling > 1);
        true
    }

    pub fn put(&mut self, screen: &Screen, palette: &[u32], rect: Rect) {
        self.source.as_ref().unwrap_or(&self.shown).put(screen, palette, rect);
        if let Some(source) = &self.source {
            self.shown.enlarge(source, rect, self.shape.1);
        }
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
