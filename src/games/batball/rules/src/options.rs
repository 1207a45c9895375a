//! The modes' ids. BatBall has no options.

/// Players know it as Smooth.
pub const ARCADE: &str = "arcade";
pub const CAPSULES: &str = "capsules";
pub const CLASSIC: &str = "classic";
