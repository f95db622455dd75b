//! Lists the files under folders by name, in memory that does not grow with their number.

use std::collections::BinaryHeap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io, iter};

use crate::replay::Kind;

/// A larger folder is gone through once for each page of this many names.
const PAGE: usize = if cfg!(test) { 3 } else { 8192 };

pub enum Found {
    File(PathBuf, Wanted),
    /// A folder that cannot be read.
    Unlisted(PathBuf, io::Error),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// It was named, or has a replay's extension.
    Surely,
    /// It merely lies in a folder.
    IfReplay,
}

struct Folder {
    path: PathBuf,
    /// The names still to come on this page, last first, and whether each is a folder.
    page: Vec<(OsString, bool)>,
    /// The name after which the next page begins, if there is one.
    bookmark: Option<OsString>,
}

/// Hidden files are left out, and links to folders are followed only where they are named.
pub fn find(paths: &[PathBuf]) -> impl Iterator<Item = Found> {
    let (mut paths, mut folders) = (paths.iter(), Vec::<Folder>::new());
    iter::from_fn(move || {
        loop {
            let Some(folder) = folders.last_mut() else {
                match paths.next()?.clone() {
                    path if path.is_dir() => folders.push(Folder::new(path)),
                    path => return Some(Found::File(path, Wanted::Surely)),
                }
                continue;
            };
            match folder.next_entry() {
                Ok(Some((path, true))) => folders.push(Folder::new(path)),
                Ok(Some((path, false))) => {
                    let wanted = wanted(&path);
                    return Some(Found::File(path, wanted));
                }
                Ok(None) => drop(folders.pop()),
                Err(error) => return Some(Found::Unlisted(folders.pop()?.path, error)),
            }
        }
    })
}

fn wanted(path: &Path) -> Wanted {
    let kind = path.extension().and_then(|extension| Kind::from_extension(extension.to_str()?));
    if kind.is_some_and(Kind::is_replay) { Wanted::Surely } else { Wanted::IfReplay }
}

impl Folder {
    fn new(path: PathBuf) -> Self {
        Self { path, page: Vec::new(), bookmark: Some(OsString::new()) }
    }

    fn next_entry(&mut self) -> io::Result<Option<(PathBuf, bool)>> {
        if self.page.is_empty()
            && let Some(bookmark) = self.bookmark.take()
        {
            self.turn_page(&bookmark)?;
        }
        Ok(self.page.pop().map(|(name, is_folder)| (self.path.join(name), is_folder)))
    }

    fn turn_page(&mut self, bookmark: &OsString) -> io::Result<()> {
        let mut lowest = BinaryHeap::new();
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let name = entry.file_name();
            if name > *bookmark && !name.as_encoded_bytes().starts_with(b".") {
                lowest.push((name, entry.file_type().is_ok_and(|kind| kind.is_dir())));
            }
            if lowest.len() > PAGE {
                lowest.pop();
            }
        }
        self.bookmark =
            lowest.peek().filter(|_| lowest.len() == PAGE).map(|(name, _)| name.clone());
        self.page = lowest.into_sorted_vec();
        self.page.reverse();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folders_of_several_pages_are_listed_in_order() {
        let names = ["a.avf", "b/a.EVF", "b/b.txt", "b/c.mbf", "c", "d.rmv", "e/f/g.mvf", "h", "i"];
        let root = tempfile::tempdir().unwrap();
        for path in names.iter().chain(&[".hidden.avf"]).map(|name| root.path().join(name)) {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, "").unwrap();
        }
        let found: Vec<_> = find(&[root.path().to_owned()])
            .map(|found| match found {
                Found::File(path, wanted) => (path, wanted == Wanted::Surely),
                Found::Unlisted(_, error) => panic!("{error}"),
            })
            .collect();
        let is_replay = [true, true, false, false, false, true, true, false, false];
        let expected = names.map(|name| root.path().join(name)).into_iter().zip(is_replay);
        assert_eq!(found, expected.collect::<Vec<_>>());
    }
}
