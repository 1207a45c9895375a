//! The player's own maze or glyphs: keeping, choosing, importing and exporting them.

use crate::cabinet::files::{File, FileError};
use crate::cabinet::kit::{self, DocumentInUse};
use crate::cabinet::output::Output;
use crate::cabinet::state::State;
use crate::engine::{DocumentKind, InputEvent, Refusal};
use crate::storage::documents;

/// Stores an edit to the document in use.
pub fn keep_edit(state: &mut State, text: &str) {
    let (store, kit) = (&state.context.store, &mut state.context.kit);
    let id = kit.document.as_ref().map_or_else(|| store.random(), |document| document.id);
    documents::put(store, kit.game, id, text);
    kit.document = Some(DocumentInUse { id, text: text.into() });
}

/// Puts a document in use, or with none the game's own standard. The one before is kept.
pub fn adopt(state: &mut State, text: Option<&str>) {
    let (store, kit) = (&state.context.store, &mut state.context.kit);
    documents::adopt(store, kit.game, text.unwrap_or_default());
    kit.document = kit::load_document(store, kit.game);
}

/// The same for one that the player chose, which the game has to be told of.
pub fn put_in_use(state: &mut State, text: Option<&str>) {
    adopt(state, text);
    state.in_play(|play, _| play.send(InputEvent::Document));
    state.context.out.restage();
}

pub fn import(state: &mut State, file: &File) -> Result<(), Refusal> {
    let text = match (state.game().document.as_ref().map(|info| &info.kind), file) {
        (Some(DocumentKind::Text { read, .. }), File::Text(text)) => read(text)?,
        (Some(DocumentKind::Picture { read, .. }), File::Picture(picture)) => read(picture)?,
        _ => return Err(FileError::Unwanted.into()),
    };
    put_in_use(state, Some(&text));
    state.close_dialog();
    state.context.out.notify("Imported.");
    Ok(())
}

/// Offers a document as a file, or with none a template.
pub fn export(state: &mut State, document: Option<&str>) {
    let Some(info) = &state.game().document else { return };
    state.context.out.send(match info.kind {
        DocumentKind::Text { write, .. } => {
            Output::SaveText { name: format!("{}.txt", info.name), text: write(document) }
        }
        DocumentKind::Picture { write, .. } => {
            Output::SavePicture { name: format!("{}.png", info.name), picture: write(document) }
        }
    });
}
