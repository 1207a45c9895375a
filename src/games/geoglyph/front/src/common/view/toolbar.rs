//! Which buttons stand beside the board, and where.

use super::layout::{Plan, Tool};
use engine_front::Stage;
use engine_rules::{Point, Rect};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Toolbar {
    /// The original's six, each with a sign.
    #[default]
    Icons,
    /// Blast's two, each with its name. The pause menu has the rest.
    Words,
}

impl Toolbar {
    /// From left to right.
    pub fn tools(self) -> &'static [Tool] {
        match self {
            Self::Icons => &Tool::ALL,
            Self::Words => &[Tool::Hint, Tool::Info],
        }
    }

    pub fn place(self, tool: Tool, stage: &Stage) -> Rect {
        let plan = Plan::of(stage);
        match self {
            Self::Icons => plan.tool(tool),
            Self::Words => plan.two_tools[usize::from(tool != Tool::Hint)],
        }
    }

    /// The button at a point, or failing that one within `slack` of it.
    pub fn tool_at(self, point: Point, slack: i32, stage: &Stage) -> Option<Tool> {
        let within = |by: i32| {
            self.tools().iter().find(|&&it| self.place(it, stage).inset(-by).contains(point))
        };
        within(0).or_else(|| within(slack)).copied()
    }

    /// The button one `step` to the left or right, unless that is off the end.
    pub fn beside(self, tool: Tool, step: i32) -> Option<Tool> {
        let index = self.tools().iter().position(|&it| it == tool)?;
        self.tools().get(index.checked_add_signed(step as isize)?).copied()
    }
}
