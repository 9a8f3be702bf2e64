//! Records the changes to a directory, and builds the files that a power cut at any point could leave.

use std::collections::BTreeMap;

use super::{CommandGenerator, Files};

const SECTOR_BYTES: usize = 512;

/// An index into `DiskLog::initial_contents`.
pub type Inode = usize;

pub enum DiskEvent {
    /// Atomically deletes `old_name` and creates `new_name`.
    ChangeEntry {
        inode: Inode,
        old_name: Option<String>,
        new_name: Option<String>,
    },
    Write {
        inode: Inode,
        offset: usize,
        bytes: Vec<u8>,
    },
    Truncate {
        inode: Inode,
        length: usize,
    },
    SyncFile {
        inode: Inode,
    },
    SyncDirectory,
}

#[derive(Default)]
pub struct DiskLog {
    initial_contents: Vec<Vec<u8>>,
    initial_entries: BTreeMap<String, Inode>,
    entries: BTreeMap<String, Inode>,
    pub events: Vec<DiskEvent>,
}

impl DiskLog {
    pub fn new(files: &Files) -> Self {
        let entries: BTreeMap<String, Inode> = files.keys().cloned().zip(0..).collect();
        let initial_contents = files.values().cloned().collect();
        Self { initial_contents, initial_entries: entries.clone(), entries, events: Vec::new() }
    }

    /// Returns the inode of `name`, and records its creation if it has none.
    pub fn open_inode(&mut self, name: &str) -> Inode {
        if let Some(&inode) = self.entries.get(name) {
            return inode;
        }
        let inode = self.initial_contents.len();
        self.initial_contents.push(Vec::new());
        self.entries.insert(name.to_owned(), inode);
        self.events.push(DiskEvent::ChangeEntry { inode, old_name: None, new_name: Some(name.to_owned()) });
        inode
    }

    pub fn record_removal(&mut self, name: &str) {
        if let Some(inode) = self.entries.remove(name) {
            self.events.push(DiskEvent::ChangeEntry { inode, old_name: Some(name.to_owned()), new_name: None });
        }
    }

    pub fn record_rename(&mut self, old_name: &str, new_name: &str) {
        // A WAL index has no inode here, because SQLite maps it instead of writing it.
        let Some(inode) = self.entries.remove(old_name) else { return };
        self.entries.insert(new_name.to_owned(), inode);
        self.events.push(DiskEvent::ChangeEntry {
            inode,
            old_name: Some(old_name.to_owned()),
            new_name: Some(new_name.to_owned()),
        });
    }

    /// Returns the files after a power cut that follows `event_count` events.
    ///
    /// Each change that was not synced is kept or dropped independently, so a later one may survive an earlier one.
    /// A write that is kept may also lose some of its sectors.
    pub fn simulate_power_cut(&self, event_count: usize, generator: &mut CommandGenerator) -> Files {
        let survival_percent = generator.choose_item(&[0, 30, 70, 95, 100]);
        let mut survives = || generator.sample_below(100) < survival_percent;
        let events = &self.events[..event_count];
        let mut directory_sync_index = 0;
        let mut file_sync_indices = vec![0; self.initial_contents.len()];
        for (index, event) in events.iter().enumerate() {
            match event {
                DiskEvent::SyncDirectory => directory_sync_index = index,
                DiskEvent::SyncFile { inode } => file_sync_indices[*inode] = index,
                _ => {}
            }
        }

        let mut contents = self.initial_contents.clone();
        let mut entries = self.initial_entries.clone();
        for (index, event) in events.iter().enumerate() {
            match event {
                DiskEvent::ChangeEntry { inode, old_name, new_name } if index < directory_sync_index || survives() => {
                    entries.retain(|name, entry_inode| Some(name) != old_name.as_ref() || entry_inode != inode);
                    entries.extend(new_name.clone().map(|name| (name, *inode)));
                }
                DiskEvent::Write { inode, offset, bytes } if index < file_sync_indices[*inode] => {
                    write_bytes(&mut contents[*inode], *offset, bytes);
                }
                DiskEvent::Write { inode, offset, bytes } if survives() => {
                    let is_whole = survives();
                    for (sector_index, sector) in bytes.chunks(SECTOR_BYTES).enumerate() {
                        if is_whole || survives() {
                            write_bytes(&mut contents[*inode], offset + sector_index * SECTOR_BYTES, sector);
                        }
                    }
                }
                DiskEvent::Truncate { inode, length } if index < file_sync_indices[*inode] || survives() => {
                    contents[*inode].resize(*length, 0);
                }
                _ => {}
            }
        }
        entries.into_iter().map(|(name, inode)| (name, contents[inode].clone())).collect()
    }
}

fn write_bytes(contents: &mut Vec<u8>, offset: usize, bytes: &[u8]) {
    let end_offset = offset + bytes.len();
    contents.resize(contents.len().max(end_offset), 0);
    contents[offset..end_offset].copy_from_slice(bytes);
}
