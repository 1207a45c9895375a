//! The cabinet's menus, toolbar and messages as HTML.

use super::dom;
use super::instance::Instance;
use super::lifetime::Wrapper;
use super::list::List;
use crate::cabinet::flow::{COUNTDOWN_BEAT, Dialog, Page, Phase};
use crate::cabinet::menus::Place;
use crate::cabinet::records::settings;
use crate::engine::Layout;
use web_sys::{CssStyleSheet, HtmlElement};

const TEMPLATE: &str = include_str!(concat!(env!("OUT_DIR"), "/cabinet.html"));
const STYLES: &str = include_str!(concat!(env!("OUT_DIR"), "/cabinet.css"));

thread_local! {
    static SHEET: Option<CssStyleSheet> = CssStyleSheet::new().ok().filter(|it| it.replace_sync(STYLES).is_ok());
}

pub struct PanelView {
    pub frame: HtmlElement,
    pub stage: HtmlElement,
    pub picture: HtmlElement,
    pub menu: List,
    actions: List,
    tools: List,
    /// The menu's number and cursor as last drawn.
    drawn: Option<(u32, usize)>,
    message_number: u32,
    pointer_hidden: bool,
}

impl PanelView {
    pub fn new(wrapper: &Wrapper) -> Self {
        let frame = wrapper.frame();
        frame.set_inner_html(TEMPLATE);
        SHEET.with(|sheet| {
            dom::call(
                &dom::get(&wrapper.shadow(), "adoptedStyleSheets"),
                "push",
                &sheet.clone().into(),
            )
        });
        let list = |selector, marker| List::new(dom::find(&frame, selector), marker);
        Self {
            stage: dom::find(&frame, ".stage"),
            picture: dom::find(&frame, ".picture"),
            menu: list(".items", "data-item"),
            actions: list(".actions", "data-tool"),
            tools: list(".tools", "data-tool"),
            frame,
            drawn: None,
            message_number: 0,
            pointer_hidden: false,
        }
    }

    pub fn part(&self, selector: &str) -> HtmlElement {
        dom::find(&self.frame, selector)
    }

    pub fn hide_pointer(&mut self, hidden: bool) {
        if std::mem::replace(&mut self.pointer_hidden, hidden) != hidden {
            dom::set_flag(&self.picture, "data-no-pointer", hidden);
        }
    }
}

impl Instance {
    pub fn draw_panel(&mut self) {
        let focused = self.wrapper.shadow().active_element();
        let (view, panel) = (&mut self.view, &self.cabinet.panel);
        let drawn = panel.menu.as_ref().map(|_| (panel.menu_number, panel.cursor));
        let before = std::mem::replace(&mut view.drawn, drawn);
        if before.map(|it| it.0) != drawn.map(|it| it.0) {
            view.menu.clear();
        }
        view.menu.draw(&view.frame, panel.items(), 0);
        view.actions.draw(&view.frame, &panel.actions, 0);
        view.tools.draw(&view.frame, &panel.tools, panel.actions.len());
        self.draw_states();
        self.draw_frame();
        self.draw_message();
        if before != drawn {
            self.reveal_cursor(before.map(|it| it.0) == drawn.map(|it| it.0));
        }
        // The focus follows the cursor, but is never taken from the page.
        if focused.is_some_and(|element| before != drawn || !element.is_connected()) {
            self.take_focus();
        }
    }

    /// Focuses the menu's current item, or else the play area.
    pub fn take_focus(&mut self) {
        let current = self.view.menu.element(self.cabinet.panel.cursor);
        self.next_focus = Some(current.unwrap_or(&self.view.picture).clone());
    }

    fn draw_states(&self) {
        let (panel, view, guarded) = (&self.cabinet.panel, &self.view, self.cabinet.guard > 0);
        view.menu.mark(panel.items(), guarded, Some(panel.cursor));
        view.actions.mark(&panel.actions, guarded, None);
        view.tools.mark(&panel.tools, false, None);
    }

    fn draw_frame(&self) {
        let (cabinet, view) = (&self.cabinet, &self.view);
        let (game, menu) = (cabinet.game(), cabinet.panel.menu.as_ref());
        let place = menu.map_or("", |menu| match menu.place {
            Place::Strip => "strip",
            Place::Centre => "centre",
            Place::Beside => "beside",
        });
        dom::set(&view.frame, "data-game", game.id);
        dom::set(&view.frame, "data-menu", place);
        dom::set_flag(&view.frame, "data-upright", cabinet.stage.layout == Layout::Upright);
        dom::set_flag(&view.frame, "data-live", cabinet.phase.is_live());
        dom::set_flag(&view.frame, "data-guarded", cabinet.guard > 0);
        dom::set_flag(&view.frame, "data-crt", cabinet.shared[settings::CRT] != 0);
        dom::set_flag(
            &view.frame,
            "data-magnify",
            matches!(cabinet.phase.dialog(), Some(Dialog::Page(Page::FullScreen))),
        );
        dom::set_style(&view.stage, "--border", &format!("#{:06x}", game.palette[0]).into());
        dom::set(&view.picture, "aria-label", game.name);
        dom::set(&view.picture, "tabindex", if menu.is_some() { "-1" } else { "0" });
        dom::set_text(&view.part(".heading"), menu.map_or("", |menu| &menu.title));
        dom::set_text(&view.part(".caption"), &cabinet.panel.caption);
        let beat = if let Phase::Countdown(left) = cabinet.phase {
            format!("{}", (left / COUNTDOWN_BEAT + 1).min(3))
        } else {
            String::new()
        };
        dom::set_text(&view.part(".countdown"), &beat);
    }

    fn draw_message(&mut self) {
        let panel = &self.cabinet.panel;
        if std::mem::replace(&mut self.view.message_number, panel.message_number)
            != panel.message_number
        {
            let message = self.view.part(".message");
            dom::set(&message, "data-shown", "");
            self.view.part(".message p").set_text_content(Some(&panel.message));
            if !panel.message.is_empty() {
                // Measuring between the two changes restarts the fade.
                message.offset_top();
                dom::set(&message, "data-shown", if panel.brief { "briefly" } else { "true" });
            }
        }
    }

    /// Scrolls a long menu to its cursor, without scrolling the page as `scrollIntoView` would.
    /// A new one is read from the top.
    fn reveal_cursor(&self, moved: bool) {
        let list = self.view.part(".scroller");
        let Some(item) = self.view.menu.element(self.cabinet.panel.cursor).filter(|_| moved) else {
            return list.set_scroll_top(0);
        };
        let (top, margin) = (item.offset_top(), 8);
        let lowest = top + item.offset_height() + margin - list.client_height();
        list.set_scroll_top(list.scroll_top().max(lowest).min(top - margin));
    }
}
