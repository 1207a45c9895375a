//! The duel, as the cabinet meets it.

use super::help::{HELP, HELP_FOR_TWO};
use super::next_rival;
use super::view::{View, well};
use crate::common::bot::Bot;
use crate::common::controls::{ANYWHERE, Controls, KEYS, KEYS_FOR_TWO};
use crate::common::detail::Detail;
use crate::common::sound;
use crate::common::view::SIZES;
use crate::common::view::desktop::BLACK;
use columns_rules::common::shaft;
use columns_rules::duel::{Command, Event, Game};
use columns_rules::options::{DUEL, STRENGTH, is_for_two};
use engine_front::{Effects, Front, Input, ModeFront, Rest, Screen, Stage, Suggestion};
use engine_rules::Setup;

pub const MODE: ModeFront = ModeFront {
    help: Some(|setup| if is_for_two(setup.parameters()) { &HELP_FOR_TWO } else { &HELP }),
    keys: Some(KEYS),
    letters_steer: true,
    keys_for_two: Some(KEYS_FOR_TWO),
    idle_option: |setup| is_for_two(setup.parameters()).then_some(STRENGTH.id),
    surround: BLACK,
    ..ModeFront::new::<DuelFront>(DUEL)
};

struct DuelFront {
    /// One for each person.
    controls: Vec<Controls>,
    view: View,
    bot: Bot,
    /// Whether the last well to be blocked is still turning to stone.
    closing: bool,
}

impl Front for DuelFront {
    type Rules = Game;
    type Detail = Detail;

    fn new(rules: &Game, _: &Setup, stage: &Stage) -> Self {
        let controls =
            (0..rules.people()).map(|it| Controls::new(it, rules.people(), stage)).collect();
        Self { controls, view: View::new(rules), bot: Bot::default(), closing: false }
    }

    fn control(
        &mut self,
        rules: &Game,
        input: &Input,
        stage: &Stage,
        _: &mut Effects,
        commands: &mut Vec<Command>,
    ) {
        let middle = SIZES[stage.layout as usize].x / 2 - ANYWHERE.x;
        let halves = [ANYWHERE.column(0, middle), ANYWHERE.column(middle, middle)];
        for (seat, controls) in self.controls.iter_mut().enumerate() {
            let zone = if rules.people() == 1 { ANYWHERE } else { halves[seat] };
            let given =
                controls.read(&rules.sides[seat].shaft, input, well(rules, seat, stage), zone);
            commands.extend(given.into_iter().map(|command| Command(seat, command)));
            if rules.is_round_over() {
                controls.end_drop();
            }
        }
    }

    fn bot(&mut self, rules: &Game, _: &Stage) -> Option<Command> {
        self.bot.play(&rules.sides[0].shaft).map(|command| Command(0, command))
    }

    fn react(&mut self, rules: &Game, event: Event, stage: &Stage, effects: &mut Effects) {
        self.view.react(rules, event, stage, effects);
        self.closing = rules.is_over();
        let Event(seat, event) = event;
        match event {
            // Both seats are told of these, and once is enough to hear.
            shaft::Event::RoundBegan | shaft::Event::Overtime if seat == 1 => return,
            _ if seat >= rules.people() => sound::overhear(event, effects),
            _ => sound::play(event, effects),
        }
        match event {
            shaft::Event::Landed if seat < rules.people() => self.controls[seat].end_drop(),
            shaft::Event::Won => effects.say(self.describe(rules)),
            shaft::Event::Overtime => effects.say("Overtime: both floors rise"),
            shaft::Event::Warned if rules.people() == 1 && seat == 0 => {
                effects.say(match rules.sides[0].coming {
                    1 => "A row of stone is coming".into(),
                    rows => format!("{rows} rows of stone are coming"),
                });
            }
            _ => {}
        }
    }

    fn animate(&mut self, rules: &Game, stage: &Stage, effects: &mut Effects) {
        self.view.animate(rules, stage, effects);
    }

    fn busy(&self) -> bool {
        self.closing && self.view.shafts.iter().any(|view| view.is_petrifying())
    }

    fn rest(&self, rules: &Game, stage: &Stage) -> Rest {
        let [first, second] = &self.view.shafts;
        let rest =
            Rest::until_first(&[first.next_animation(), second.next_animation(), rules.interval]);
        if rules.is_round_over() {
            return rest;
        }
        let shafts = rules.sides.each_ref().map(|side| &side.shaft);
        let waits = [
            Some(first.next_change(shafts[0], stage)),
            Some(second.next_change(shafts[1], stage)),
            rules.computer.as_ref().and_then(|computer| computer.next_move(shafts[1])),
            rules.ticks_to_overtime(),
            self.controls
                .iter()
                .zip(shafts)
                .find_map(|(controls, shaft)| controls.next_move(shaft)),
        ];
        waits.into_iter().fold(rest, Rest::cut_short)
    }

    fn next_repeat(&self, _: &Game, _: &Input) -> Option<u32> {
        self.controls.iter().filter_map(Controls::next_repeat).min()
    }

    fn draw(&self, rules: &Game, stage: &Stage, screen: &mut Screen) {
        self.view.draw(rules, stage, screen);
    }

    fn detail(&self, rules: &Game) -> Detail {
        Detail::of_shaft(&rules.sides[0].shaft, Some(&rules.sides[1].shaft))
    }

    fn describe(&self, rules: &Game) -> String {
        let [first, second] = &rules.sides;
        format!("Bout {}, {} to {}", rules.round, first.wins, second.wins)
    }

    fn suggestion(&self, rules: &Game) -> Option<Suggestion> {
        next_rival::suggestion(rules)
    }

    fn in_danger(&self, rules: &Game) -> bool {
        rules.in_danger()
    }
}
