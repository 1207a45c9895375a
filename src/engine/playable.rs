//! A game with its types erased, so that the cabinet is compiled once rather than once a game.

use super::{
    Action, Code, Effects, Front, Input, InputEvent, Request, Rest, Rules, Screen, Setup, Stage,
    Status, Value,
};

/// [`Rules`] and [`Front`] as one object, with commands as their numbers. See those for details.
pub trait Playable {
    /// Events go to the front if it is `seen`, and are dropped if not.
    fn apply(&mut self, code: u32, seen: Option<(&Stage, &mut Effects)>) -> bool;
    fn tick(&mut self, seen: Option<(&Stage, &mut Effects)>);
    fn status(&self) -> Status;
    fn rank(&self) -> Vec<i32>;
    fn extras(&self) -> Vec<(&'static str, Value)>;
    fn outcome(&self) -> String;

    /// Makes a new front for the rules as they stand.
    fn show(&mut self, setup: &Setup, stage: &Stage);
    fn control(&mut self, input: &Input, stage: &Stage, effects: &mut Effects) -> Vec<u32>;
    fn bot(&mut self, stage: &Stage) -> Option<u32>;
    fn animate(&mut self, stage: &Stage, effects: &mut Effects);
    fn busy(&self) -> bool;
    fn rest(&self, stage: &Stage) -> Rest;
    fn next_repeat(&self, input: &Input) -> Option<u32>;
    fn draw(&self, stage: &Stage, screen: &mut Screen);
    fn draw_title(&self, offered: &Setup, age: u32, stage: &Stage, screen: &mut Screen);
    fn animate_title(&self, age: u32, stage: &Stage, effects: &mut Effects);
    fn control_title(&self, event: InputEvent, stage: &Stage) -> Option<Request>;
    fn detail(&self) -> Value;
    fn describe(&self) -> String;
    fn actions(&self) -> Vec<Action>;
    fn real_time(&self) -> bool;
    fn typing(&self) -> bool;
    fn hides_pointer(&self, stage: &Stage) -> bool;
    fn icon(&self, stage: &Stage) -> Option<Screen>;
}

/// Starts the game whose front is `F`.
pub fn boot<F: Front + 'static>(setup: &Setup) -> Box<dyn Playable> {
    let rules = F::Rules::new(setup);
    let front = F::new(&rules, setup, &Stage::new(setup.game));
    Box::new(Machine { rules, front, events: Vec::new() })
}

struct Machine<F: Front> {
    rules: F::Rules,
    front: F,
    events: Vec<<F::Rules as Rules>::Event>,
}

impl<F: Front> Machine<F> {
    fn deliver(&mut self, seen: Option<(&Stage, &mut Effects)>) {
        if let Some((stage, effects)) = seen {
            for &event in &self.events {
                self.front.react(&self.rules, event, stage, effects);
            }
        }
        self.events.clear();
    }
}

impl<F: Front> Playable for Machine<F> {
    fn apply(&mut self, code: u32, seen: Option<(&Stage, &mut Effects)>) -> bool {
        let legal = Code::decode(code).is_some_and(|it| self.rules.apply(it, &mut self.events));
        self.deliver(seen);
        legal
    }

    fn tick(&mut self, seen: Option<(&Stage, &mut Effects)>) {
        self.rules.tick(&mut self.events);
        self.deliver(seen);
    }

    fn status(&self) -> Status {
        self.rules.status()
    }

    fn rank(&self) -> Vec<i32> {
        self.rules.rank()
    }

    fn extras(&self) -> Vec<(&'static str, Value)> {
        self.rules.extras()
    }

    fn outcome(&self) -> String {
        self.rules.outcome()
    }

    fn show(&mut self, setup: &Setup, stage: &Stage) {
        self.front = F::new(&self.rules, setup, stage);
    }

    fn control(&mut self, input: &Input, stage: &Stage, effects: &mut Effects) -> Vec<u32> {
        let mut commands = Vec::new();
        self.front.control(&self.rules, input, stage, effects, &mut commands);
        let mut codes = Vec::new();
        for command in &commands {
            codes.push(command.encode());
        }
        codes
    }

    fn bot(&mut self, stage: &Stage) -> Option<u32> {
        self.front.bot(&self.rules, stage).map(|command| command.encode())
    }

    fn animate(&mut self, stage: &Stage, effects: &mut Effects) {
        self.front.animate(&self.rules, stage, effects);
    }

    fn busy(&self) -> bool {
        self.front.busy()
    }

    fn rest(&self, stage: &Stage) -> Rest {
        self.front.rest(&self.rules, stage)
    }

    fn next_repeat(&self, input: &Input) -> Option<u32> {
        self.front.next_repeat(&self.rules, input)
    }

    fn draw(&self, stage: &Stage, screen: &mut Screen) {
        self.front.draw(&self.rules, stage, screen);
    }

    fn draw_title(&self, offered: &Setup, age: u32, stage: &Stage, screen: &mut Screen) {
        F::draw_title(offered, age, stage, screen);
    }

    fn animate_title(&self, age: u32, stage: &Stage, effects: &mut Effects) {
        F::animate_title(age, stage, effects);
    }

    fn control_title(&self, event: InputEvent, stage: &Stage) -> Option<Request> {
        F::control_title(event, stage)
    }

    fn detail(&self) -> Value {
        self.front.detail(&self.rules)
    }

    fn describe(&self) -> String {
        self.front.describe(&self.rules)
    }

    fn actions(&self) -> Vec<Action> {
        self.front.actions(&self.rules)
    }

    fn real_time(&self) -> bool {
        self.front.real_time(&self.rules)
    }

    fn typing(&self) -> bool {
        self.front.typing(&self.rules)
    }

    fn hides_pointer(&self, stage: &Stage) -> bool {
        self.front.hides_pointer(stage)
    }

    fn icon(&self, stage: &Stage) -> Option<Screen> {
        self.front.icon(&self.rules, stage)
    }
}
