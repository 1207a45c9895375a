//! Writing a card of controls.

/// A card whose four devices share their first lines.
macro_rules! card {
    ($aim:literal, $($device:ident: $controls:literal),*) => {
        Help { aim: "", legend: &[], $($device: concat!($aim, "\n", $controls)),* }
    };
}

pub(crate) use card;
