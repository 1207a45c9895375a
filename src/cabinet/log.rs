//! The timed commands of a recording, held as the text that they are shared in.
//!
//! Each command is two exponential-Golomb numbers, the ticks since the one before and its code,
//! packed six bits to a character. Most commands then take under two characters.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
/// How many low bits of each number are always written.
const WAIT_ORDER: u32 = 3;
const CODE_ORDER: u32 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    sextets: Vec<u8>,
    end: Cursor,
}

/// A place in a log.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cursor {
    bit: usize,
    /// The tick of the command before.
    tick: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub tick: u32,
    pub code: u32,
    /// Where the next entry starts.
    pub next: Cursor,
}

impl Log {
    /// Reads a log's text, or nothing if it holds anything but whole commands.
    pub fn parse(text: &str) -> Option<Self> {
        let mut log = Self { sextets: Vec::with_capacity(text.len()), end: Cursor::default() };
        for character in text.bytes() {
            log.sextets.push(ALPHABET.iter().position(|&it| it == character)? as u8);
        }
        while let Some(entry) = log.read(log.end) {
            log.end = entry.next;
        }
        let mut padding = log.end.bit..log.len() * 6;
        (padding.len() < 6 && padding.all(|bit| log.bit(bit) == Some(0))).then_some(log)
    }

    pub fn write_to(&self, text: &mut String) {
        for sextet in &self.sextets {
            text.push(ALPHABET[usize::from(sextet & 63)].into());
        }
    }

    /// The length of the text.
    pub fn len(&self) -> usize {
        self.sextets.len()
    }

    pub fn is_empty(&self) -> bool {
        self.sextets.is_empty()
    }

    pub fn last_tick(&self) -> u32 {
        self.end.tick
    }

    /// Adds a command, no earlier than the last.
    pub fn push(&mut self, tick: u32, code: u32) {
        self.push_number(tick - self.end.tick, WAIT_ORDER);
        self.push_number(code, CODE_ORDER);
        self.end.tick = tick;
    }

    pub fn read(&self, at: Cursor) -> Option<Entry> {
        let mut bit = at.bit;
        let tick = at.tick.checked_add(self.read_number(&mut bit, WAIT_ORDER)?)?;
        let code = self.read_number(&mut bit, CODE_ORDER)?;
        Some(Entry { tick, code, next: Cursor { bit, tick } })
    }

    fn push_number(&mut self, number: u32, order: u32) {
        let biased = u64::from(number) + (1 << order);
        // The leading zeros say how many digits follow.
        for place in (0..=2 * biased.ilog2() - order).rev() {
            if self.end.bit == self.len() * 6 {
                self.sextets.push(0);
            }
            let digit = biased.checked_shr(place).unwrap_or(0) as u8 & 1;
            self.sextets[self.end.bit / 6] |= digit << (5 - self.end.bit % 6);
            self.end.bit += 1;
        }
    }

    fn read_number(&self, bit: &mut usize, order: u32) -> Option<u32> {
        let mut digits = order;
        while self.bit(*bit)? == 0 && digits <= 32 {
            digits += 1;
            *bit += 1;
        }
        let mut biased = 0;
        for _ in 0..=digits {
            biased = biased << 1 | u64::from(self.bit(*bit)?);
            *bit += 1;
        }
        u32::try_from(biased.checked_sub(1 << digits)? + (1 << digits) - (1 << order)).ok()
    }

    fn bit(&self, index: usize) -> Option<u8> {
        Some(self.sextets.get(index / 6)? >> (5 - index % 6) & 1)
    }
}
