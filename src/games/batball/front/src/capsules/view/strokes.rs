//! The few shapes from which a scene is painted.
//!
//! A shape is placed by the middle of its base: across from the court's middle, and up from the
//! ground. One with a negative height hangs down.

use crate::common::view::captions::MIDDLE;
use crate::common::view::lens::Lens;
use engine_front::Screen;
use engine_rules::{Rect, Rng};

/// The court's row on which scenes stand. The bat has plain black below it.
pub const GROUND: i32 = 230;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Slab,
    Peak,
    Dome,
    /// Placed by its middle, and round in either layout.
    Disc,
}

/// A shape, or a row of them. Its numbers are bytes because there are many strokes to download.
#[derive(Clone, Copy)]
pub struct Stroke {
    form: Form,
    colour: u8,
    rim: Option<u8>,
    x: i8,
    y: i8,
    half_width: i8,
    height: i8,
    times: u8,
    step: (i8, i8),
    ragged: u8,
}

pub const fn slab(colour: u8, x: i8, y: i8, half_width: i8, height: i8) -> Stroke {
    let form = Form::Slab;
    Stroke { form, colour, rim: None, x, y, half_width, height, times: 1, step: (0, 0), ragged: 0 }
}

pub const fn peak(colour: u8, x: i8, y: i8, half_width: i8, height: i8) -> Stroke {
    Stroke { form: Form::Peak, ..slab(colour, x, y, half_width, height) }
}

pub const fn dome(colour: u8, x: i8, y: i8, half_width: i8, height: i8) -> Stroke {
    Stroke { form: Form::Dome, ..slab(colour, x, y, half_width, height) }
}

pub const fn disc(colour: u8, x: i8, y: i8, half_width: i8) -> Stroke {
    Stroke { form: Form::Disc, ..slab(colour, x, y, half_width, 2 * half_width) }
}

impl Stroke {
    /// With a line of this colour round all but its base.
    pub const fn rim(self, colour: u8) -> Self {
        Self { rim: Some(colour), ..self }
    }

    /// Repeated, each this far across and up from the last.
    pub const fn times(self, times: u8, across: i8, up: i8) -> Self {
        Self { times, step: (across, up), ..self }
    }

    /// With each repeat lower by anything up to `most`.
    pub const fn ragged(self, most: u8) -> Self {
        Self { ragged: most, ..self }
    }

    pub fn paint(&self, lens: Lens, screen: &mut Screen) {
        let mut rng = Rng::new(self.times.into(), 0);
        for index in 0..i32::from(self.times) {
            let along = |start: i8, step: i8| i32::from(start) + index * i32::from(step);
            let x = MIDDLE + along(self.x, self.step.0);
            let base = lens.row(GROUND - along(self.y, self.step.1));
            let height = i32::from(self.height) - rng.between(0, self.ragged.into());
            for (margin, colour) in [(1, self.rim), (0, Some(self.colour))] {
                let Some(colour) = colour else { continue };
                let half_width = i32::from(self.half_width) + margin;
                let height = height + 2 * margin * height.signum();
                let rows = if self.form == Form::Disc { height } else { lens.row(height) };
                let first = if self.form == Form::Disc { -rows } else { rows.min(0) };
                for up in first..rows.max(0) {
                    let half = self.half_at(2 * up + 1, 2 * rows, half_width);
                    screen.fill(Rect::new(x - half, base - 1 - up, 2 * half, 1), colour);
                }
            }
        }
    }

    /// Half the width of a shape, `up` of the way to its `top`.
    fn half_at(&self, up: i32, top: i32, half_width: i32) -> i32 {
        let (up, top) = (up.abs(), top.abs());
        let share = match self.form {
            Form::Slab => top,
            Form::Peak => top - up,
            Form::Dome | Form::Disc => (top * top - up * up).isqrt(),
        };
        (half_width * share + top / 2) / top
    }
}
