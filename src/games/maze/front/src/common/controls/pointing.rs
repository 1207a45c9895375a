//! A mouse or finger as a joystick: press towards where to go, or swipe and hold.

use crate::common::view::chart::Chart;
use crate::common::view::layout::Plan;
use engine_front::{InputEvent, Layout, MouseButton};
use engine_rules::Point;
use maze_rules::{Side, WINDOW};

/// How far a finger must slide, in pixels, to be swiping.
const SWIPE: i32 = 10;
/// A finger that has not swiped by this many ticks is pressing.
const PRESS_TICKS: u32 = 8;
/// A swipe that lets go within this many ticks is a flick.
const FLICK_TICKS: u32 = 15;

/// A way to go, and another to slide along while the first is blocked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub first: Side,
    pub second: Side,
}

impl Aim {
    pub const fn only(side: Side) -> Self {
        Self { first: side, second: side }
    }

    /// Nothing if `offset` is within `slack` both ways; two ways if it is roughly diagonal.
    pub fn along(offset: Point, slack: i32) -> Option<Self> {
        let (x, y) = (offset.x.abs(), offset.y.abs());
        let lesser = if x >= y { Point::new(0, offset.y) } else { Point::new(offset.x, 0) };
        let diagonal = x.min(y) > slack / 2 && 2 * x.min(y) > x.max(y);
        let first = Side::towards(offset);
        let second = if diagonal { Side::towards(lesser) } else { first };
        (x.max(y) > slack).then_some(Self { first, second })
    }

    pub const fn sides(self) -> u8 {
        self.first.bit() | self.second.bit()
    }
}

/// What a press on a place on the screen would mean.
pub type Compass<'a> = &'a dyn Fn(Point) -> Gesture;

pub enum Gesture {
    Tap(Aim),
    /// A press on a cell to walk to.
    Pick(Point),
    /// A press on the walker, or the right button.
    Run,
    Wait,
    /// The swipe that was just tapped has let go at once.
    Flick,
}

impl Gesture {
    /// A press this far from the middle of something, which reaches `slack` each way.
    pub fn towards(offset: Point, slack: i32) -> Self {
        Aim::along(offset, slack).map_or(Self::Run, Self::Tap)
    }
}

#[derive(Clone, Copy)]
enum Grip {
    /// A finger that may yet swipe, so must not step towards itself.
    Undecided,
    Pressing,
    Swiping(Aim),
    /// It has picked a cell, and does no more until it is lifted.
    Spent,
}

#[derive(Clone, Copy)]
struct Contact {
    id: i32,
    /// Where a press is, or where a swipe last turned.
    at: Point,
    age: u32,
    grip: Grip,
}

/// Follows the latest pointer to go down.
#[derive(Default)]
pub struct Pointing {
    contact: Option<Contact>,
}

impl Pointing {
    pub fn is_down(&self) -> bool {
        self.contact.is_some()
    }

    pub fn held(&self, compass: Compass) -> Option<Aim> {
        let contact = self.contact?;
        match contact.grip {
            Grip::Undecided | Grip::Spent => None,
            Grip::Pressing => match compass(contact.at) {
                Gesture::Tap(aim) => Some(aim),
                _ => None,
            },
            Grip::Swiping(aim) => Some(aim),
        }
    }

    pub fn handle(&mut self, event: InputEvent, compass: Compass) -> Option<Gesture> {
        match event {
            InputEvent::PointerDown(_, MouseButton::Right) => Some(Gesture::Run),
            InputEvent::PointerDown(pointer, MouseButton::Left) => {
                let (id, at) = (pointer.id, pointer.at.tamed());
                let contact =
                    self.contact.insert(Contact { id, at, age: 0, grip: Grip::Undecided });
                if pointer.touch { None } else { contact.press(compass) }
            }
            InputEvent::PointerMove(pointer) => {
                self.contact.as_mut().filter(|it| it.id == pointer.id)?.slide(pointer.at.tamed())
            }
            InputEvent::PointerUp(pointer, MouseButton::Left) => {
                let mut contact = self.contact.take_if(|it| it.id == pointer.id)?;
                match contact.grip {
                    Grip::Swiping(_) if contact.age < FLICK_TICKS => Some(Gesture::Flick),
                    _ => contact.press(compass),
                }
            }
            _ => None,
        }
    }

    pub fn tick(&mut self, compass: Compass) -> Option<Gesture> {
        let contact = self.contact.as_mut()?;
        contact.age = contact.age.saturating_add(1);
        // A cell is picked only as the finger lifts, or a slow swipe would set off on a long walk.
        let presses =
            contact.age == PRESS_TICKS && !matches!(compass(contact.at), Gesture::Pick(_));
        if presses { contact.press(compass) } else { None }
    }
}

impl Contact {
    fn press(&mut self, compass: Compass) -> Option<Gesture> {
        let Grip::Undecided = self.grip else { return None };
        let gesture = compass(self.at);
        self.grip = if let Gesture::Pick(_) = gesture { Grip::Spent } else { Grip::Pressing };
        Some(gesture)
    }

    fn slide(&mut self, to: Point) -> Option<Gesture> {
        if let Grip::Pressing | Grip::Spent = self.grip {
            self.at = to;
            return None;
        }
        let mut aim = Aim::along(to - self.at, SWIPE)?;
        self.at = to;
        if let Grip::Swiping(before) = self.grip {
            if before.first == aim.first {
                return None;
            }
            // Turning early carries on the old way as far as the opening.
            if before.first != aim.first.opposite() {
                aim.second = before.first;
            }
        }
        self.grip = Grip::Swiping(aim);
        Some(Gesture::Tap(aim))
    }
}

/// Which way each place on the screen lies from the walker, given the window's top left cell.
pub fn compass(layout: Layout, window: Point, walker: Point) -> impl Fn(Point) -> Gesture {
    let square = Chart::across(Plan::of(layout).window, WINDOW, window).square(walker);
    move |at: Point| Gesture::towards(at - square.centre(), square.width / 2)
}
