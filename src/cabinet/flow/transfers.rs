//! Links and files, in and out.

use super::{Cabinet, Dialog, Output, Stop};
use crate::cabinet::address::{Seed, challenge_fragment, title_fragment};
use crate::cabinet::contest::Mark;
use crate::cabinet::files::{File, Wanted, decode_text};
use crate::cabinet::records::{backup, settings};
use crate::engine::{DocumentKind, append};

/// Longer links are cut or refused by many mail programs and forums.
const MOST_LINK: usize = 8_000;

impl Cabinet {
    pub fn share(&mut self, title: &'static str, fragment: &str, recording: Option<String>) {
        let link = Some(format!("{}{fragment}", self.host.link_base));
        let link = link.filter(|link| link.len() <= MOST_LINK || recording.is_none());
        self.open_dialog(Dialog::Share { title, link, recording });
    }

    pub fn share_challenge(&mut self) {
        let name = self.player_name();
        let fragment = challenge_fragment(self.run.setup(), Some(&Mark::of(&self.run, &name)));
        self.share("Challenge a friend", &fragment, None);
    }

    pub fn share_replay(&mut self) {
        if let Some(text) = self.recording() {
            self.share("Share this replay", &format!("replay={text}"), Some(text));
        }
    }

    /// A fragment that shows in another tab what is showing here. That tab may not share this
    /// one's storage, so it carries the run and the document with it.
    pub fn own_tab_fragment(&self) -> String {
        if let Some(viewing) = &self.viewing {
            return format!("replay={}", viewing.playback.source.to_text());
        }
        if self.phase.stop() == Some(Stop::Chooser) {
            return "game=".into();
        }
        if let Some(rival) = self.offer.contest.rival().filter(|_| self.phase.is_title()) {
            return challenge_fragment(&self.offer.setup, Some(rival));
        }
        let seed = if self.offer.contest.rival().is_some() { Seed::Fresh } else { self.offer.seed };
        let mut fragment = title_fragment(self.setup(), seed);
        if let Some(document) = &self.stage.document {
            append!(fragment, "&document={document}");
        }
        if let Some(save) = self.current_save() {
            append!(fragment, "&continue={}&resume={}", save.id, save.write());
        }
        fragment
    }

    pub fn open_own_tab(&mut self) {
        self.pause();
        self.save();
        self.outputs.push(Output::OpenTab(format!(
            "{}{}",
            self.host.link_base,
            self.own_tab_fragment()
        )));
    }

    pub fn export_backup(&mut self) {
        self.save();
        let name = format!("type-in-arcade-{}.txt", self.store.today().text());
        self.outputs.push(Output::SaveText { name, text: backup::export(&mut self.store) });
    }

    /// Offers the document as a file, or with `template` a fresh one.
    pub fn export_document(&mut self, template: bool) {
        let Some(info) = &self.game().document else { return };
        let document = self.stage.document.as_deref().filter(|_| !template);
        self.outputs.push(match info.kind {
            DocumentKind::Text { write, .. } => {
                Output::SaveText { name: format!("{}.txt", info.name), text: write(document) }
            }
            DocumentKind::Picture { write, .. } => {
                Output::SavePicture { name: format!("{}.png", info.name), picture: write(document) }
            }
        });
    }

    /// The answer to [`Output::PickFile`]: the file, or why it was refused.
    pub fn file_arrived(&mut self, wanted: Wanted, file: Result<File, String>) {
        let outcome = file.and_then(|file| match (wanted, file) {
            (Wanted::Backup, File::Bytes(bytes)) => self.import_backup(&decode_text(&bytes)),
            (Wanted::Replay, File::Bytes(bytes)) => self.watch(&decode_text(&bytes), false),
            (_, file) => self.import_document(&file),
        });
        if let Err(why) = outcome {
            self.tell(&format!("{why} Nothing has been changed."));
        }
    }

    fn import_backup(&mut self, text: &str) -> Result<(), String> {
        let added = backup::import(&mut self.store, text)?;
        let sound = self.shared[settings::SOUND];
        self.shared = settings::preferences(&mut self.store, None);
        self.shared[settings::SOUND] = sound;
        if self.phase.is_title() {
            self.next_demo();
        }
        self.offer_changed();
        self.note_change();
        self.notify(&format!("Imported. Records added: {added}. Nothing was deleted."));
        Ok(())
    }

    fn import_document(&mut self, file: &File) -> Result<(), String> {
        let info = self.game().document.as_ref();
        let text = match (info.map(|info| &info.kind), file) {
            (Some(DocumentKind::Text { read, .. }), File::Bytes(bytes)) => {
                read(&decode_text(bytes))?
            }
            (Some(DocumentKind::Picture { read, .. }), File::Picture(picture)) => read(picture)?,
            _ => return Err("This game cannot use that file.".into()),
        };
        self.use_document(&text);
        self.close_dialog();
        self.notify("Imported.");
        Ok(())
    }
}
