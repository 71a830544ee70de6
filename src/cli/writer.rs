//! Writing files, so that none is lost. Every command writes through here.

use std::fs::{self, File, Metadata, OpenOptions};
use std::io::{self, ErrorKind, Write};
use std::path::{Component, Path, PathBuf};

use rustc_hash::FxHashMap;

use super::JobError;
use super::files::{self, STANDARD_INPUT, has_extension};
use crate::source::Problem;
use crate::study::signature;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// What is being written, which decides what it may replace without `--force`.
#[derive(Clone, Copy)]
pub enum Content {
    /// Replaces nothing.
    Starter,
    /// Replaces a scenario that carc wrote and nobody has edited.
    Scenario,
    /// Replaces a picture.
    Picture,
    /// Replaces only an empty file, since a worked example is there to be edited.
    Example,
    /// Replaces a `.snap` file, even a damaged one.
    Snapshot,
    /// The caller has read the old file, and knows that this is a new version of it.
    NewVersion,
}

pub struct Writer {
    /// The files that the call reads, with their names.
    inputs: FxHashMap<FileId, String>,
    pub force: bool,
}

impl Writer {
    pub fn new<'a>(inputs: impl IntoIterator<Item = &'a Path>, force: bool) -> Writer {
        let entry = |path: &Path| {
            let file = if path == STANDARD_INPUT { Path::new("/dev/stdin") } else { path };
            Some((file_id(file)?, files::name_of(path)))
        };
        Writer { inputs: inputs.into_iter().filter_map(entry).collect(), force }
    }

    /// Why the file at this path must stay as it is, if it must. `--force` overrides every reason, except that it is an input.
    pub fn reason_to_keep(&self, path: &Path, content: Content) -> Option<Problem> {
        let path = &normalized(path);
        let old = path.metadata().ok().filter(Metadata::is_file)?;
        if let Some(input) = file_id(path).and_then(|id| self.inputs.get(&id)) {
            let message = format!("this is the input {input}, which no output may replace");
            return Some(Problem::whole(message, "name another file for the output"));
        }
        if self.force || is_descriptor(path) {
            None
        } else if is_read_only(path, &old) {
            Some(Problem::whole("this file is read-only", "make it writable, or add `--force`"))
        } else {
            let message = content.reason_to_keep(path, &old)?;
            Some(Problem::whole(message, "name another place for the output, or add `--force` to replace it"))
        }
    }

    /// Fails as [`Writer::write`] would, before a long job is begun.
    pub fn check(&self, path: &Path, content: Content) -> Result<(), JobError> {
        self.reason_to_keep(path, content).map_or(Ok(()), |problem| Err(JobError::at_path(path, problem)))
    }

    pub fn write(&self, path: &Path, content: Content, bytes: &[u8]) -> Result<(), JobError> {
        self.check(path, content)?;
        let may_replace = self.force || !matches!(content, Content::Starter);
        put(&normalized(path), bytes, may_replace).map_err(|error| {
            let help = "check that you may write there, and the disk has room";
            JobError::at_path(path, Problem::whole(format!("this cannot be written: {error}"), help))
        })
    }
}

impl Content {
    fn reason_to_keep(self, path: &Path, old: &Metadata) -> Option<&'static str> {
        let text = || files::read(path).map(|source| source.text).unwrap_or_default();
        let is_named = |extension| links(path).last().is_some_and(|target| has_extension(&target, extension));
        let is_picture = || is_named("svg") || is_named("png") || files::read_bytes(path).is_ok_and(starts_as_picture);
        match self {
            Content::Starter => Some("this exists already, and is left as it is"),
            Content::NewVersion => None,
            _ if old.len() == 0 => None,
            Content::Example => Some("this file exists, and holds another text"),
            Content::Scenario => {
                (!signature::holds(&text())).then_some("this file was not written by carc, or has been edited since")
            }
            _ if holds_scenario(&text()) => Some("this file holds a scenario"),
            Content::Picture => (!is_picture()).then_some("this file exists, and is no picture"),
            Content::Snapshot => (!is_named("snap")).then_some("this is a link to a file that is no snapshot"),
        }
    }
}

fn starts_as_picture(bytes: Vec<u8>) -> bool {
    bytes.starts_with(b"\x89PNG") || bytes.starts_with(b"<svg")
}

fn holds_scenario(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with("scenario ") && line.contains('{'))
}

fn is_read_only(path: &Path, old: &Metadata) -> bool {
    let is_denied = |error: io::Error| error.kind() == ErrorKind::PermissionDenied;
    old.permissions().readonly() || OpenOptions::new().write(true).open(path).is_err_and(is_denied)
}

/// `missing/../a` is `a`, as it would be once the missing folder had been made.
pub fn normalized(path: &Path) -> PathBuf {
    let mut direct = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir && direct.file_name().is_some() && direct.symlink_metadata().is_err() {
            direct.pop();
        } else {
            direct.push(component);
        }
    }
    direct
}

/// The path, and each path that its links lead to in turn. The last one need not exist.
fn links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    std::iter::successors(Some(path.to_owned()), next).take(MAX_LINKS)
}

/// Whether the path is a stream that the caller has opened, such as `/dev/stdout`, which may end in a plain file.
fn is_descriptor(path: &Path) -> bool {
    links(path).any(|link| link.starts_with("/dev/fd") || link.starts_with("/proc/self/fd"))
}

/// Writes a plain file whole or not at all: an interrupt or a full disk leaves the old one as it was.
fn put(path: &Path, bytes: &[u8], may_replace: bool) -> io::Result<()> {
    let old = match path.metadata() {
        Ok(old) if !old.is_file() || is_descriptor(path) => {
            return OpenOptions::new().append(true).open(path)?.write_all(bytes);
        }
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        old => old.ok(),
    };
    let target = links(path).last().unwrap_or_default();
    if old.is_none() && target.components().any(|it| it == Component::ParentDir) && normalized(&target).exists() {
        return Err(ErrorKind::NotFound.into());
    }
    let folder = target.parent().filter(|folder| *folder != "").unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().prefix(".carc-").make_in(folder, |path| File::create_new(path))?;
    draft.write_all(bytes)?;
    if let Some(old) = old {
        draft.as_file().set_permissions(old.permissions())?;
        draft.as_file().sync_all()?;
        if has_hard_links(&old) && !is_read_only(path, &old) {
            // A rename would leave the other names with the old text. Until this succeeds, the draft is the whole copy.
            draft.disable_cleanup(true);
            let mut file = OpenOptions::new().write(true).open(path)?;
            file.write_all(bytes)?;
            file.set_len(bytes.len() as u64)?;
            file.sync_all()?;
            return draft.close();
        }
    }
    if may_replace { draft.persist(&target) } else { draft.persist_noclobber(&target) }?;
    Ok(())
}

/// The same for every name of one file.
#[cfg(unix)]
type FileId = (u64, u64);
#[cfg(not(unix))]
type FileId = PathBuf;

#[cfg(unix)]
fn file_id(path: &Path) -> Option<FileId> {
    use std::os::unix::fs::MetadataExt;
    path.metadata().ok().map(|file| (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn file_id(path: &Path) -> Option<FileId> {
    path.canonicalize().ok()
}

#[cfg(unix)]
fn has_hard_links(file: &Metadata) -> bool {
    std::os::unix::fs::MetadataExt::nlink(file) > 1
}

#[cfg(not(unix))]
fn has_hard_links(_: &Metadata) -> bool {
    false
}
