//! One element's cabinet, and all that joins it to the page.

use super::audio::Audio;
use super::canvas::Canvas;
use super::files::Files;
use super::frames::Frames;
use super::full_screen::FullScreen;
use super::lifetime::{Lifetime, Wrapper};
use super::page::Page;
use super::panel::PanelView;
use super::storage::Browser;
use super::tab_icon::TabIcon;
use super::{dom, pads};
use crate::cabinet::{Cabinet, Output};
use crate::engine::{Device, Value};
use std::cell::RefCell;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit, HtmlElement};

pub struct Instance {
    pub cabinet: Cabinet,
    pub wrapper: Wrapper,
    pub lifetime: Lifetime,
    pub view: PanelView,
    pub canvas: Canvas,
    pub frames: Frames,
    pub audio: Audio,
    pub files: Files,
    pub page: Page,
    pub full_screen: FullScreen,
    pub tab_icon: TabIcon,
    /// What last pressed on the element, which a click does not say in every browser.
    pub last_pointer: Device,
    /// Wheel movement that has not yet made a notch.
    pub wheel: f64,
    /// What to focus once the instance is free to hear of it.
    pub next_focus: Option<HtmlElement>,
}

impl Instance {
    pub fn create(wrapper: Wrapper) -> Rc<RefCell<Self>> {
        let shared = Rc::new_cyclic(|weak| {
            let lifetime = Lifetime::new(&wrapper, weak.clone());
            let view = PanelView::new(&wrapper);
            let page = Page::new(&wrapper.element());
            RefCell::new(Self {
                cabinet: Cabinet::new(Box::new(Browser), page.host()),
                canvas: Canvas::new(dom::find(&view.frame, "canvas")),
                frames: Frames::new(&lifetime),
                audio: Audio::default(),
                files: Files::default(),
                full_screen: FullScreen::default(),
                tab_icon: TabIcon::default(),
                last_pointer: Device::Mouse,
                wheel: 0.0,
                next_focus: None,
                wrapper,
                lifetime,
                view,
                page,
            })
        });
        // Nothing is shown yet: the wrapper's next call says what, and a first menu is dear to lay out.
        shared.borrow_mut().watch();
        shared
    }

    fn watch(&mut self) {
        self.watch_page();
        self.watch_full_screen();
        self.watch_canvas();
        self.watch_keyboard();
        self.watch_pointer();
        self.watch_panel();
        self.watch_files();
    }

    /// Every way in: runs `work`, brings the page up to date, and then fires any events. A call
    /// that our own change to the page set off finds the instance busy, and is dropped.
    pub fn enter<T>(shared: &RefCell<Self>, work: impl FnOnce(&mut Self) -> T) -> Option<T> {
        let answer = work(&mut *shared.try_borrow_mut().ok()?);
        Self::settle(shared);
        Some(answer)
    }

    fn settle(shared: &RefCell<Self>) {
        let mut instance = shared.borrow_mut();
        let events = instance.update_page();
        if events.is_empty() && instance.next_focus.is_none() {
            return;
        }
        let (element, focus) = (instance.wrapper.element(), instance.next_focus.take());
        // The page's listeners may call the element's methods.
        drop(instance);
        if let Some(target) = focus {
            dom::focus_without_scrolling(&target);
        }
        for (name, detail) in events {
            let bubbles = !matches!(detail, Value::Null);
            let init =
                Value::MAP.with("bubbles", bubbles).with("composed", true).with("detail", detail);
            let init: CustomEventInit = dom::to_js(&init).unchecked_into();
            if let Ok(event) = CustomEvent::new_with_event_init_dict(name, &init) {
                dom::call(&element, "dispatchEvent", &event);
            }
        }
    }

    /// Returns the events to fire.
    fn update_page(&mut self) -> Vec<(&'static str, Value)> {
        self.play_sounds();
        if self.cabinet.refresh_panel() {
            self.draw_panel();
        }
        self.speak();
        let mut events = Vec::new();
        for output in std::mem::take(&mut self.cabinet.outputs) {
            match output {
                Output::Event(name, detail) => events.push((name, detail)),
                Output::LoadAsset(file) => self.load_asset(file),
                Output::PickFile(wanted) => self.pick_file(wanted),
                Output::SaveText { name, text } => self.save_text(&name, &text),
                Output::SavePicture { name, picture } => {
                    super::files::save_picture(&name, &picture)
                }
                Output::Copy(text) => self.copy(&text),
                Output::ToggleFullScreen => self.toggle_full_screen(),
                Output::OpenTab(url) => self.open_tab(&url),
                Output::Home => {
                    dom::assign(&dom::get(&dom::window(), "location"), "hash", &"".into())
                }
            }
        }
        if self.cabinet.refresh_panel() {
            self.draw_panel();
        }
        self.schedule();
        events
    }

    /// Lets the game catch up with the time, so that what follows happens in the present.
    pub fn catch_up(&mut self) {
        self.cabinet.catch_up(dom::now_ms());
    }

    /// Saves, and gives up all that the wrapper's signal does not end.
    pub fn close(&mut self) {
        self.catch_up();
        self.cabinet.autosave();
        self.frames.cancel();
        pads::hand_on(self.cabinet.give_up_pads());
        self.tab_icon.show(None);
    }
}
