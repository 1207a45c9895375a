//! Plain data for the element's API: snapshots, results and events.

use super::Point;
use serde::{Serialize, Serializer};

/// One serialisable type for everything, which weighs less than a derive for each shape.
#[derive(Clone, Debug, PartialEq)]
// Left to itself, the compiler tells the variants apart by constants five bytes long.
#[repr(u32)]
pub enum Value {
    Null,
    Bool(bool),
    Number(i64),
    Text(String),
    List(Vec<Value>),
    Map(Vec<(&'static str, Value)>),
}

impl Value {
    /// A map to add fields to.
    pub const MAP: Self = Self::Map(Vec::new());

    /// A map with one more field. Anything else is left as it is.
    #[inline(never)]
    pub fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        self.add(name, value.into());
        self
    }

    fn add(&mut self, name: &'static str, value: Self) {
        if let Self::Map(fields) = self {
            fields.push((name, value));
        }
    }

    /// A field of a map, or null.
    pub fn get(&self, name: &str) -> &Self {
        let Self::Map(fields) = self else { return &Self::Null };
        fields.iter().find(|field| field.0 == name).map_or(&Self::Null, |field| &field.1)
    }

    /// A grid as one string a row, from a character for each (x, y).
    pub fn grid(width: usize, height: usize, cell: &dyn Fn(usize, usize) -> u8) -> Self {
        let mut rows = Vec::new();
        for y in 0..height {
            let mut row = String::new();
            for x in 0..width {
                row.push(cell(x, y).into());
            }
            rows.push(Self::Text(row));
        }
        Self::List(rows)
    }
}

macro_rules! from {
    ($($name:ident: $type:ty => $value:expr,)*) => {$(
        impl From<$type> for Value {
            #[inline(never)]
            fn from($name: $type) -> Self {
                $value
            }
        }
    )*};
}

from! {
    flag: bool => Self::Bool(flag),
    number: i32 => Self::Number(number.into()),
    number: u32 => Self::Number(number.into()),
    text: &str => Self::Text(text.into()),
    text: String => Self::Text(text),
    point: Point => Self::MAP.with("x", point.x).with("y", point.y),
}

impl<T: Into<Value>> From<Option<T>> for Value {
    #[inline(never)]
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Null => serializer.serialize_none(),
            Self::Bool(flag) => serializer.serialize_bool(*flag),
            Self::Number(number) => serializer.serialize_f64(*number as f64),
            Self::Text(text) => serializer.serialize_str(text),
            Self::List(items) => serializer.collect_seq(items),
            Self::Map(fields) => {
                serializer.collect_map(fields.iter().map(|(name, value)| (name, value)))
            }
        }
    }
}
