//! The rounds, and the stone that passes between the two sides.

use super::command::Command;
use super::event::Event;
use super::tuning::{
    INTERVAL_TICKS, OVERTIME_TICKS, ROUNDS, TICKS_PER_BEDROCK, TICKS_PER_LEVEL, WARNING_TICKS,
    WINS_NEEDED, computer, power,
};
use crate::common::shaft::{self, Shaft};
use crate::common::{Computer, Deal};
use crate::options::{RIVAL_NAMES, STRENGTH, is_for_two};
use engine_rules::{Parameters, Rules, Status};

#[derive(Clone)]
pub struct Side {
    pub shaft: Shaft,
    pub wins: u32,
    /// Rows of stone on their way here.
    pub coming: u32,
    /// The tick of the round from which they may arrive.
    due: u32,
}

#[derive(Clone)]
pub struct Game {
    pub sides: [Side; 2],
    /// From 1.
    pub round: u32,
    pub round_ticks: u32,
    /// Between rounds, the ticks until the next.
    pub interval: Option<u32>,
    /// The computer, if it plays, has the second seat.
    pub computer: Option<Computer>,
    pub strength: u32,
    /// The ticks of play in all rounds together.
    ticks: u32,
    seed: u32,
}

impl Side {
    fn new(seed: u32, round: u32, wins: u32) -> Self {
        Self { shaft: Shaft::new(Deal::new(seed, round)), wins, coming: 0, due: 0 }
    }
}

impl Game {
    pub fn people(&self) -> usize {
        if self.computer.is_some() { 1 } else { 2 }
    }

    /// What a seat's player is called.
    pub fn name(&self, seat: usize) -> &'static str {
        match (self.people(), seat) {
            (1, 0) => "You",
            (1, _) => RIVAL_NAMES[self.strength as usize - 1],
            (_, 0) => "Player 1",
            _ => "Player 2",
        }
    }

    pub fn is_round_over(&self) -> bool {
        self.sides.iter().any(|side| side.shaft.is_over())
    }

    pub fn is_over(&self) -> bool {
        self.is_round_over() && self.interval.is_none()
    }

    /// Whoever has won more rounds.
    pub fn leader(&self) -> Option<usize> {
        (0..2).find(|&seat| self.sides[seat].wins > self.sides[1 - seat].wins)
    }

    /// The rows of each floor that nothing can lower.
    pub fn bedrock(&self) -> u32 {
        self.round_ticks.saturating_sub(OVERTIME_TICKS) / TICKS_PER_BEDROCK
    }

    pub fn ticks_to_overtime(&self) -> Option<u32> {
        OVERTIME_TICKS.checked_sub(self.round_ticks).filter(|&left| left > 0)
    }

    /// Whether a round is in overtime, or a person's well is nearly full.
    pub fn in_danger(&self) -> bool {
        let mut people = self.sides.iter().take(self.people());
        let is_overtime = self.ticks_to_overtime().is_none();
        !self.is_round_over() && (is_overtime || people.any(|side| side.shaft.in_danger()))
    }

    fn scorer(&self) -> usize {
        self.scoring_seat().unwrap_or(0)
    }

    /// One tick of one well. Gives the rows that it sends.
    fn play(&mut self, seat: usize, events: &mut Vec<Event>) -> u32 {
        let (bedrock, side) = (self.bedrock(), &mut self.sides[seat]);
        let mut sent = 0;
        for event in side.shaft.tick() {
            events.push(Event(seat, event));
            match event {
                shaft::Event::Matched(clearing) => {
                    // Even a plain three holds off one row.
                    let parried = power(clearing).max(1).min(side.coming);
                    side.coming -= parried;
                    let left = power(clearing).saturating_sub(parried);
                    let loose = (side.shaft.well.floor() as u32).saturating_sub(bedrock);
                    let lowered = left.min(loose);
                    side.shaft.lower_floor(lowered);
                    sent = left - lowered;
                    if parried + lowered > 0 {
                        events.push(Event(seat, shaft::Event::Parried(parried + lowered)));
                    }
                }
                shaft::Event::Settled => {
                    let is_due = self.round_ticks >= side.due;
                    let arrived = if is_due { std::mem::take(&mut side.coming) } else { 0 };
                    let rows = arrived + bedrock.saturating_sub(side.shaft.well.floor() as u32);
                    (0..rows).for_each(|_| side.shaft.well.raise_floor());
                    events.extend((rows > 0).then_some(Event(seat, shaft::Event::Raised(rows))));
                    events.push(Event(seat, side.shaft.bring_column()));
                }
                _ => {}
            }
        }
        sent
    }

    fn send(&mut self, seat: usize, rows: u32, events: &mut Vec<Event>) {
        let target = &mut self.sides[1 - seat];
        if target.coming == 0 {
            target.due = self.round_ticks + WARNING_TICKS;
        }
        target.coming += rows;
        events
            .extend([Event(seat, shaft::Event::Sent(rows)), Event(1 - seat, shaft::Event::Warned)]);
    }

    fn run_clock(&mut self, events: &mut Vec<Event>) {
        self.ticks += 1;
        self.round_ticks += 1;
        if self.round_ticks.is_multiple_of(TICKS_PER_LEVEL) && self.round_ticks <= OVERTIME_TICKS {
            self.sides.iter_mut().for_each(|side| side.shaft.level += 1);
        }
        if self.round_ticks == OVERTIME_TICKS {
            events.extend([Event(0, shaft::Event::Overtime), Event(1, shaft::Event::Overtime)]);
        }
    }

    /// A round in which both are blocked at once goes to neither.
    fn end_round(&mut self, events: &mut Vec<Event>) {
        if let Some(winner) = self.sides.iter().position(|side| !side.shaft.is_over()) {
            self.sides[winner].wins += 1;
            events.push(Event(winner, shaft::Event::Won));
        }
        let decided = self.sides.iter().any(|side| side.wins == WINS_NEEDED);
        self.interval = (!decided && self.round < ROUNDS).then_some(INTERVAL_TICKS);
    }

    fn begin_round(&mut self, events: &mut Vec<Event>) {
        (self.round, self.round_ticks, self.interval) = (self.round + 1, 0, None);
        for (seat, side) in self.sides.iter_mut().enumerate() {
            *side = Side::new(self.seed, self.round, side.wins);
            events.push(Event(seat, shaft::Event::RoundBegan));
        }
        self.computer = self.computer.as_ref().map(|_| computer(self.strength));
    }
}

impl Rules for Game {
    type Command = Command;
    type Event = Event;

    fn new(parameters: Parameters) -> Self {
        let (seed, strength) = (parameters.seed, parameters.chosen(&STRENGTH));
        Self {
            sides: [Side::new(seed, 1, 0), Side::new(seed, 1, 0)],
            round: 1,
            round_ticks: 0,
            interval: None,
            computer: (!is_for_two(parameters)).then(|| computer(strength)),
            strength,
            ticks: 0,
            seed,
        }
    }

    fn apply(&mut self, Command(seat, command): Command, events: &mut Vec<Event>) -> bool {
        if seat >= self.people() || self.is_round_over() {
            return false;
        }
        let event = self.sides[seat].shaft.obey(command);
        events.extend(event.map(|it| Event(seat, it)));
        event.is_some()
    }

    fn tick(&mut self, events: &mut Vec<Event>) {
        match &mut self.interval {
            Some(1) => return self.begin_round(events),
            Some(left) => return *left -= 1,
            None => self.run_clock(events),
        }
        let shaft = &mut self.sides[1].shaft;
        let command = self.computer.as_mut().and_then(|computer| computer.play(shaft));
        events.extend(command.and_then(|it| shaft.obey(it)).map(|it| Event(1, it)));
        // Both play before either sends, so that neither seat has the advantage.
        let sent = [self.play(0, events), self.play(1, events)];
        for (seat, rows) in sent.into_iter().enumerate().filter(|&(_, rows)| rows > 0) {
            self.send(seat, rows, events);
        }
        if self.is_round_over() {
            self.end_round(events);
        }
    }

    fn status(&self) -> Status {
        let (score, level) = (self.sides[self.scorer()].wins, self.round);
        Status { score, level, over: self.is_over(), held: false }
    }

    /// Rounds won; then the quicker win, or the longer stand.
    fn rank(&self) -> Vec<i32> {
        let (wins, ticks) = (self.sides[self.scorer()].wins, self.ticks as i32);
        vec![-(wins as i32), if wins == WINS_NEEDED { ticks } else { -ticks }]
    }

    fn scoring_seat(&self) -> Option<usize> {
        self.computer.is_none().then(|| self.leader().unwrap_or(0))
    }

    fn outcome(&self) -> String {
        let Some(seat) = self.leader() else { return "A draw".into() };
        let (won, lost) = (self.sides[seat].wins, self.sides[1 - seat].wins);
        match (self.people(), seat) {
            (1, 0) => format!("You beat {}, {won} to {lost}", self.name(1)),
            _ => format!("{} wins, {won} to {lost}", self.name(seat)),
        }
    }
}
