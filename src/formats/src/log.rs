//! The timed commands of a recording, held as the text that they are shared in.
//!
//! Each command is two exponential-Golomb numbers, the ticks since the one before and its code,
//! packed six bits to a character. Most commands then take under two characters.

use std::iter::successors;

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
pub struct TimedCommand {
    pub tick: u32,
    pub code: u32,
    /// Where the next command starts.
    pub next: Cursor,
}

impl Cursor {
    /// The place after one more command.
    pub fn after(self, tick: u32, code: u32) -> Self {
        let bits = bits_in(tick - self.tick, WAIT_ORDER) + bits_in(code, CODE_ORDER);
        Self { bit: self.bit + bits as usize, tick }
    }

    /// The length of the text of a log that ends here.
    pub fn length(self) -> usize {
        self.bit.div_ceil(6)
    }
}

/// How many bits a number takes: its digits, and leading zeros that say how many those are.
fn bits_in(number: u32, order: u32) -> u32 {
    2 * (u64::from(number) + (1 << order)).ilog2() - order + 1
}

impl Log {
    /// Reads a log's text, or nothing if it holds anything but whole commands.
    pub fn parse(text: &str) -> Option<Self> {
        let sextet = |character| Some(ALPHABET.iter().position(|&it| it == character)? as u8);
        let sextets = text.bytes().map(sextet).collect::<Option<_>>()?;
        let mut log = Self { sextets, end: Cursor::default() };
        log.end = log.commands().last().map_or(log.end, |command| command.next);
        let mut padding = log.end.bit..log.len() * 6;
        (padding.len() < 6 && padding.all(|bit| log.bit(bit) == Some(0))).then_some(log)
    }

    pub fn to_text(&self) -> String {
        self.sextets.iter().map(|&sextet| char::from(ALPHABET[usize::from(sextet)])).collect()
    }

    /// The commands before `end`, which must be a place in this log.
    pub fn up_to(&self, end: Cursor) -> Self {
        let mut sextets: Vec<u8> = self.sextets.iter().take(end.length()).copied().collect();
        if let Some(last) = sextets.last_mut() {
            *last &= u8::MAX << (end.length() * 6 - end.bit);
        }
        Self { sextets, end }
    }

    /// Whether this log has every command of `other`, and perhaps more after them.
    pub fn starts_with(&self, other: &Self) -> bool {
        other.end.bit <= self.end.bit && self.up_to(other.end).sextets == other.sextets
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

    /// Every command, in order.
    pub fn commands(&self) -> impl Iterator<Item = TimedCommand> {
        successors(self.read(Cursor::default()), |command| self.read(command.next))
    }

    pub fn read(&self, at: Cursor) -> Option<TimedCommand> {
        let mut bit = at.bit;
        let tick = at.tick.checked_add(self.read_number(&mut bit, WAIT_ORDER)?)?;
        let code = self.read_number(&mut bit, CODE_ORDER)?;
        Some(TimedCommand { tick, code, next: Cursor { bit, tick } })
    }

    fn push_number(&mut self, number: u32, order: u32) {
        let biased = u64::from(number) + (1 << order);
        for place in (0..bits_in(number, order)).rev() {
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

#[test]
fn a_log_cut_at_any_command_is_the_log_of_the_commands_before() {
    let (mut whole, mut places) = (Log::default(), vec![(Cursor::default(), Log::default())]);
    for (tick, code) in [(0, 0), (0, 77), (100, 3), (4000, u32::MAX), (4001, 1)] {
        let next = whole.end.after(tick, code);
        whole.push(tick, code);
        places.push((next, whole.clone()));
    }
    for (place, before) in places {
        assert_eq!(whole.up_to(place), before);
    }
}
