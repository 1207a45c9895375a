//! How large to show the picture, in device pixels.

use crate::engine::{Layout, Point};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fit {
    /// Device pixels to one row of the screen.
    pub scale: f64,
    /// 1 when `scale` is whole. Otherwise the picture is first enlarged this many times and then
    /// smoothed down, which keeps pixels equal in size at the cost of a hairline of blur.
    pub oversampling: i32,
}

/// The layout for a space of this shape.
pub fn layout_for(width: f64, height: f64) -> Layout {
    if height > width * 1.02 { Layout::Upright } else { Layout::Full }
}

/// Fits `size`, in square pixels, into a space.
pub fn fit(size: Point, layout: Layout, width: f64, height: f64) -> Fit {
    let scale = (width / f64::from(size.x)).min(height / f64::from(size.y)).max(0.1);
    // The slack forgives a space that layout rounding left a hair too small.
    let whole = (scale + 0.004).floor();
    // Whole pixels are worth some empty border, but little of a phone's width.
    let least_fill = if layout == Layout::Upright { 0.92 } else { 0.78 };
    if whole >= scale * least_fill {
        Fit { scale: whole, oversampling: 1 }
    } else {
        Fit { scale, oversampling: (whole as i32 + 1).clamp(2, 8) }
    }
}

#[test]
fn prefers_whole_pixels_but_fills_a_phone() {
    let screen = Point::new(320, 256);
    assert_eq!(fit(screen, Layout::Full, 800.0, 640.0), Fit { scale: 2.0, oversampling: 1 });
    assert_eq!(fit(screen, Layout::Full, 1680.0, 1344.0), Fit { scale: 5.0, oversampling: 1 });
    assert_eq!(fit(screen, Layout::Upright, 1120.0, 2000.0), Fit { scale: 3.5, oversampling: 4 });
    assert_eq!(fit(screen, Layout::Full, 160.0, 900.0), Fit { scale: 0.5, oversampling: 2 });
}
