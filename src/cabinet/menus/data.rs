//! The dialogs for links, files and what is stored.

use super::{Kind, Menu};
use crate::cabinet::date::Day;
use crate::cabinet::files::{File, Wanted};
use crate::cabinet::flow::Dialog;
use crate::cabinet::records::{documents, scores};
use crate::cabinet::{Cabinet, Output};
use crate::engine::DocumentKind;

pub fn share(title: &str, link: Option<&str>, has_file: bool) -> Menu {
    let mut menu = Menu::new(title);
    if let Some(link) = link {
        menu.add(Kind::Link, "Link", None).value(link);
        menu.primary("Copy the link", |cabinet, _| {
            if let Some(Dialog::Share { link: Some(link), .. }) = cabinet.phase.dialog() {
                cabinet.outputs.push(Output::Copy(link.clone()));
            }
        });
    } else {
        menu.text(
            "This game is too long for a link. Send it as a file, which opens from “Your data”.",
        );
    }
    if has_file {
        menu.button("Save as a file", |cabinet, _| {
            if let Some(Dialog::Share { recording: Some(text), .. }) = cabinet.phase.dialog() {
                let name = format!("{}-replay.txt", cabinet.game().id);
                cabinet.outputs.push(Output::SaveText { name, text: text.clone() });
            }
        });
    }
    menu.with_back("Back")
}

pub fn data(cabinet: &Cabinet) -> Menu {
    let mut menu = Menu::new("Your data");
    menu.text(if cabinet.store.is_failing() {
        "This browser is not saving anything. Export before you leave, or today’s games will be gone."
    } else {
        "Scores, saved games and mazes stay in this browser, for this site. A file takes them elsewhere; importing adds to what is there."
    });
    menu.button("Export everything", |cabinet, _| cabinet.export_backup());
    menu.button("Import a file", |cabinet, _| {
        cabinet.outputs.push(Output::PickFile(Wanted::Backup))
    });
    menu.button("Open a replay file", |cabinet, _| {
        cabinet.outputs.push(Output::PickFile(Wanted::Replay))
    });
    let unreadable = cabinet.store.unreadable_count();
    if unreadable > 0 {
        menu.button("Delete unreadable records", |cabinet, _| cabinet.store.discard_unreadable())
            .value(&format!("{unreadable} damaged, or from a newer version"));
    }
    menu.with_back("Back")
}

pub fn clear_scores() -> Menu {
    let mut menu = Menu::new("Clear this table?");
    menu.text("Its scores and their replays will be gone for good.");
    menu.button("Yes, clear it", |cabinet, _| {
        let setup = cabinet.setup().clone();
        scores::clear(&mut cabinet.store, &setup);
        cabinet.load_table_and_keys();
        cabinet.restage();
        cabinet.note_change();
        cabinet.close_dialog();
    });
    menu.primary("No", |cabinet, _| cabinet.close_dialog());
    menu
}

pub fn document(cabinet: &mut Cabinet) -> Menu {
    let game = cabinet.game();
    let Some(info) = &game.document else { return Menu::new("").with_back("Back") };
    let mut menu = Menu::new(&format!("Your own {}", info.name));
    menu.text(info.advice);
    menu.button("Open a file", |cabinet, _| {
        cabinet.outputs.extend(wanted(cabinet).map(Output::PickFile))
    });
    if let DocumentKind::Text { .. } = info.kind {
        menu.button("Export as a file", |cabinet, _| cabinet.export_document(false));
        menu.add(Kind::Paste, "Or paste it here", None);
        menu.button("Import what is pasted", |cabinet, _| {
            if let Some(wanted) = wanted(cabinet) {
                let file = wanted.check_size(cabinet.field.len());
                cabinet
                    .file_arrived(wanted, file.map(|()| File::Bytes(cabinet.field.clone().into())));
            }
        });
    } else {
        menu.button("Download a template", |cabinet, _| cabinet.export_document(true));
        menu.button("Use the standard ones", |cabinet, _| cabinet.use_document(""))
            .enabled(cabinet.stage.document.is_some());
    }
    for kept in documents::list(&mut cabinet.store, game) {
        if Some(kept.id) != cabinet.document_id && !kept.text.is_empty() {
            menu.button(&format!("Go back to earlier {}", info.name), |cabinet, pick| {
                let all = documents::list(&mut cabinet.store, cabinet.run.setup().game);
                if let Some(kept) = all.iter().find(|kept| kept.id == pick.number) {
                    cabinet.use_document(&kept.text);
                    cabinet.close_dialog();
                }
            })
            .value(&format!("last used {}", Day::at(kept.time_ms).text()))
            .number(kept.id);
        }
    }
    menu.with_back("Back")
}

fn wanted(cabinet: &Cabinet) -> Option<Wanted> {
    let info = cabinet.game().document.as_ref()?;
    Some(match info.kind {
        DocumentKind::Text { .. } => Wanted::Text { limit: info.limit },
        DocumentKind::Picture { .. } => Wanted::Picture { limit: info.limit },
    })
}
