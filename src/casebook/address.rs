//! Where things are in the casebook. People post these links, so they depend on nothing but a thing's own name.

use std::fmt;

use crate::text::{fingerprint, slug};

const LONGEST: usize = 80;

/// A file's path within the casebook. It is safe in a URL and on any file system, and cannot leave the folder.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Address(String);

impl Address {
    /// The folders of the casebook, its top among them.
    #[cfg(feature = "cli")]
    pub const FOLDERS: [&str; 6] = ["", "rulings/", "files/", "chapters/", "differences/", "search/"];

    pub(super) fn top(name: &str) -> Address {
        Address(name.into())
    }

    pub(super) fn index() -> Address {
        Address::top("index.html")
    }

    pub(super) fn differences() -> Address {
        Address::top("differences.html")
    }

    pub(super) fn ruling(id: &str) -> Address {
        Address(format!("rulings/{}.html", plain(id)))
    }

    pub(super) fn file(name: &str) -> Address {
        Address(format!("files/{}.html", plain(name)))
    }

    pub(super) fn chapter(name: &str) -> Address {
        Address(format!("chapters/{}.html", plain(name)))
    }

    pub(super) fn difference(id: &str) -> Address {
        Address(format!("differences/{}.html", plain(id)))
    }

    pub(super) fn search(number: usize) -> Address {
        Address(format!("search/{number}.js"))
    }

    /// Where a page goes on. The first part is the page itself.
    pub(super) fn part(&self, index: usize) -> Address {
        let stem = self.0.strip_suffix(".html").filter(|_| index > 0);
        stem.map_or_else(|| self.clone(), |stem| Address(format!("{stem}~page-{}.html", index + 1)))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The way from this page back to the top.
    pub(super) fn root(&self) -> &'static str {
        if self.0.contains('/') { "../" } else { "" }
    }

    /// What the file at a path says on its first lines, to show that it may be replaced or removed.
    pub fn seal(path: &str) -> String {
        format!(" carc report wrote {path}, and will write over it. ")
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// The address of a ruling, from a page whose way to the top is `root`.
pub fn link_to_ruling(root: &str, id: &str) -> String {
    format!("{root}{}", Address::ruling(id))
}

/// The id of a scenario within a page.
pub fn anchor(place: &str, title: &str) -> String {
    format!("s{:010x}", fingerprint(&format!("{place}\n{title}")) >> 24)
}

/// The name itself if it is plain, or else its plain letters and a number that makes it unique.
pub fn plain(name: &str) -> String {
    let is_kept = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit();
    // Windows takes these for devices, whatever follows the dot.
    let stem = name.split('.').next().unwrap_or_default().trim_end_matches(|letter: char| letter.is_ascii_digit());
    let is_device = ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem);
    let is_plain = name.starts_with(is_kept) && name.chars().all(|it| is_kept(it) || ".-_".contains(it));
    if is_plain && !is_device && name.len() <= LONGEST {
        return name.into();
    }
    format!("{}~{:010x}", slug(name, LONGEST / 2), fingerprint(name) >> 24)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn odd_names_become_plain_and_stay_apart() {
        let long = "x".repeat(500);
        let names = ["../../x", "..", ".x", "X", "x", "a/b", "a\\b", "con.x", "com1.x", "é.x", "è.x", "<x>", "", &long];
        let made: std::collections::BTreeSet<_> = names.into_iter().map(plain).collect();
        assert_eq!(made.len(), names.len());
        for name in made {
            assert!(name.len() <= LONGEST && !name.contains('.'), "{name}");
            assert!(name.chars().all(|it| it.is_ascii_alphanumeric() || "-~".contains(it)), "{name}");
        }
    }

    #[test]
    fn a_ruling_lies_under_its_id() {
        assert_eq!(Address::ruling("plague.monks-stay").as_str(), "rulings/plague.monks-stay.html");
    }
}
