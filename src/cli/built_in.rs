//! The scenarios that come with carc. The binary embeds them, so that editing one does not rebuild the library.

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use include_dir::Dir;

use super::search::{DEFAULT_FOLDER, RULINGS_FILE, visible};

type Contents = Cow<'static, [u8]>;

static EMBEDDED: OnceLock<&Dir> = OnceLock::new();
static FILES: OnceLock<Vec<(String, Contents)>> = OnceLock::new();

/// Takes the embedded `scenarios` folder.
pub fn set(scenarios: &'static Dir<'static>) {
    EMBEDDED.get_or_init(|| scenarios);
}

/// Each file's name and bytes, the base game's first.
pub fn files() -> &'static [(String, Contents)] {
    // The build script names the source folder only for a debug build.
    let source = option_env!("CARC_SOURCE_SCENARIOS").map(Path::new);
    FILES.get_or_init(|| list(EMBEDDED.get().expect("`main` sets it first"), source))
}

/// The path within `scenarios` and the text of each `rulings.toml`.
pub fn rulings_files() -> impl Iterator<Item = (&'static Path, &'static str)> {
    let folders = EMBEDDED.get().expect("`main` sets it first").dirs();
    let files = folders.filter_map(|folder| folder.get_file(folder.path().join(RULINGS_FILE)));
    files.filter_map(|file| Some((file.path(), file.contents_utf8()?)))
}

fn list(embedded: &'static Dir<'static>, source: Option<&Path>) -> Vec<(String, Contents)> {
    let (mut files, mut folders) = (source.map(|it| added_to(it, embedded)).unwrap_or_default(), vec![embedded]);
    while let Some(folder) = folders.pop() {
        let scenarios = folder.files().filter(|file| is_scenario(file.path()));
        files.extend(scenarios.map(|file| (file.path().to_owned(), file.contents().into())));
        folders.extend(folder.dirs());
    }
    files.sort_by_cached_key(|(path, _)| (!path.starts_with("base"), path.clone()));
    files.into_iter().map(|(path, contents)| (format!("{DEFAULT_FOLDER}/{}", path.display()), contents)).collect()
}

/// The files that were added to the source folder after the binary was built.
fn added_to(source: &Path, embedded: &Dir<'_>) -> Vec<(PathBuf, Contents)> {
    let read = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(source).ok().filter(|it| is_scenario(it) && !embedded.contains(it))?;
        Some((path.to_owned(), std::fs::read(entry.path()).ok()?.into()))
    };
    visible(source).flatten().filter_map(read).collect()
}

fn is_scenario(path: &Path) -> bool {
    path.extension().is_some_and(|it| it == "carc")
}

#[cfg(test)]
mod tests {
    use include_dir::{DirEntry, File};

    use super::*;

    static BUILT: Dir =
        Dir::new("", &[DirEntry::Dir(Dir::new("abbot", &[DirEntry::File(File::new("abbot/a.carc", b"built"))]))]);

    #[test]
    fn a_file_that_is_added_after_the_build_is_built_in() {
        let source = tempfile::tempdir().unwrap();
        for name in ["abbot/a.carc", "base/new.carc", "base/rulings.toml"] {
            std::fs::create_dir_all(source.path().join(name).parent().unwrap()).unwrap();
            std::fs::write(source.path().join(name), "on disk").unwrap();
        }
        let contents = |source: &Path| list(&BUILT, Some(source)).into_iter().map(|(_, it)| it).collect::<Vec<_>>();
        assert_eq!(contents(source.path()), [&b"on disk"[..], b"built"]);
        assert_eq!(contents(&source.path().join("gone")), [&b"built"[..]]);
    }
}
