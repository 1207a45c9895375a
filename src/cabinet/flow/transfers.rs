//! Files that come in, and backups going out.

use super::{documents, watching};
use crate::cabinet::activity::Activity;
use crate::cabinet::dialog::Dialog;
use crate::cabinet::files::{File, FileError, Wanted};
use crate::cabinet::output::{Output, PageEvent};
use crate::cabinet::state::State;
use crate::engine::Refusal;
use crate::storage::backup::{self, BackupError};

pub fn export_backup(state: &mut State) {
    state.save();
    let store = &state.context.store;
    let name = format!("type-in-arcade-{}.txt", store.today());
    state.context.out.send(Output::SaveText { name, text: backup::export(store) });
}

pub fn import_pasted(state: &mut State, wanted: Wanted) {
    if let Some(Dialog::Document { pasted }) = state.activity.dialog() {
        let file = wanted.check_size(pasted.len()).map(|()| File::Text(pasted.clone()));
        file_arrived(state, wanted, file);
    }
}

pub fn file_arrived(state: &mut State, wanted: Wanted, file: Result<File, FileError>) {
    if let Err(why) = file.map_err(Refusal::from).and_then(|file| take_in(state, wanted, &file)) {
        state.context.out.tell(format!("{why} Nothing has been changed."));
    }
}

fn take_in(state: &mut State, wanted: Wanted, file: &File) -> Result<(), Refusal> {
    match (wanted, file) {
        (Wanted::Backup, File::Text(text)) => Ok(import_backup(state, text)?),
        (Wanted::Replay, File::Text(text)) => Ok(watching::watch_text(state, text, false)?),
        _ => documents::import(state, file),
    }
}

fn import_backup(state: &mut State, text: &str) -> Result<(), BackupError> {
    let context = &mut state.context;
    let added = backup::import(&context.store, text)?;
    context.reload_shared();
    if let Activity::Title(title) = &mut state.activity {
        context.fit_out(&title.offer.setup);
        title.restart_demo(context);
    }
    context.out.fire(PageEvent::Changed);
    context.out.notify(format!("Imported. Records added: {added}. Nothing was deleted."));
    Ok(())
}
