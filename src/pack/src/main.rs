//! Gzips its input with Zopfli, which makes a module about 4% smaller than `gzip -9` does.

use std::io;
use std::num::NonZero;
use zopfli::{Format, Options};

/// More passes take longer, and gain very little.
const PASSES: NonZero<u64> = NonZero::new(3).unwrap();
/// A module changes character often, from code to text to art, so it gains from many blocks.
const MOST_BLOCKS: u16 = 100;

fn main() -> io::Result<()> {
    let options = Options {
        iteration_count: PASSES,
        maximum_block_splits: MOST_BLOCKS,
        ..Options::default()
    };
    zopfli::compress(options, Format::Gzip, io::stdin().lock(), io::stdout().lock())
}
