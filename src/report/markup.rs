//! The markup of wikis and forums. Each function takes plain text, unless it says that it takes markup.

use std::fmt::Write;

use crate::draw::safe;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
/// What a worked example is written in.
pub enum Markup {
    /// For WikiCarpedia and other wikis.
    MediaWiki,
    /// For forums such as Carcassonne Central.
    BbCode,
    /// For GitHub, Reddit and Discord.
    Markdown,
}

impl Markup {
    /// Text that stays text anywhere but at the very start of a line.
    pub(crate) fn text(self, text: &str) -> String {
        let letters: Vec<char> = safe(text).chars().collect();
        let mut escaped = String::new();
        for (at, &letter) in letters.iter().enumerate() {
            let (before, after) = (at.checked_sub(1).map(|at| letters[at]), letters.get(at + 1).copied());
            // As in `https://`, `mailto:me` and `:smile:`.
            let joins = letter == ':' && after.is_some_and(|next| next != ' ');
            let is_in_word = [before, after].iter().all(|it| it.is_some_and(char::is_alphanumeric));
            let _ = match self {
                Markup::MediaWiki
                    if joins || "&<>[]{}|~=".contains(letter) || ("'_".contains(letter) && !is_in_word) =>
                {
                    write!(escaped, "&#{};", u32::from(letter))
                }
                // BBCode has no escape that all forums know, but no tag starts with a space, even one of no width.
                Markup::BbCode if letter == '[' => write!(escaped, "[\u{200B}"),
                Markup::Markdown if joins || "\\`*_[]<>&#|~$@".contains(letter) => write!(escaped, "\\{letter}"),
                _ => write!(escaped, "{letter}"),
            };
        }
        escaped
    }

    pub(crate) fn heading(self, text: &str) -> String {
        let text = self.text(text);
        match self {
            Markup::MediaWiki => format!("=== {text} ==="),
            Markup::BbCode => format!("[b][u]{text}[/u][/b]"),
            Markup::Markdown => format!("### {text}"),
        }
    }

    pub(crate) fn bold(self, text: &str) -> String {
        let text = self.text(text.trim());
        match self {
            Markup::MediaWiki => format!("'''{text}'''"),
            Markup::BbCode => format!("[b]{text}[/b]"),
            Markup::Markdown => format!("**{text}**"),
        }
    }

    /// Takes markup. An item may start with a user's text.
    pub(crate) fn list(self, items: &[String]) -> String {
        let item = |item: &String| match self {
            Markup::MediaWiki => format!("* {item}"),
            Markup::BbCode => format!("[*]{item}"),
            // `- 1. x` and `- + x` would be lists within the list.
            Markup::Markdown => {
                match item.trim_start().find(|it: char| !it.is_ascii_digit()).map(|at| item.trim_start().split_at(at)) {
                    Some((digits, rest)) if rest.starts_with(['.', ')', '+', '-']) => format!("- {digits}\\{rest}"),
                    _ => format!("- {}", item.trim_start()),
                }
            }
        };
        let lines = items.iter().map(item).collect::<Vec<_>>().join("\n");
        if self == Markup::BbCode { format!("[list]\n{lines}\n[/list]") } else { lines }
    }

    pub(crate) fn link(self, address: &str, text: &str) -> String {
        let (address, text) = (encoded(address), self.text(text));
        match self {
            Markup::MediaWiki => format!("[{address} {text}]"),
            Markup::BbCode => format!("[url={address}]{text}[/url]"),
            Markup::Markdown => format!("[{text}](<{address}>)"),
        }
    }

    /// A wiki finds a picture by its name alone. The others look in `folder`, which is an address or empty.
    pub(crate) fn picture(self, folder: &str, name: &str, description: &str) -> String {
        let joint = if folder.is_empty() || folder.ends_with('/') { "" } else { "/" };
        let (address, description) = (encoded(&format!("{folder}{joint}{name}")), self.text(description));
        match self {
            Markup::MediaWiki => format!("[[File:{name}|none|frameless|upright=1.5|alt={description}]]"),
            Markup::BbCode => format!("[img]{address}[/img]"),
            Markup::Markdown => format!("![{description}](<{address}>)"),
        }
    }
}

/// An address with no character that could end a link.
fn encoded(address: &str) -> String {
    let is_plain = |byte: u8| byte.is_ascii_graphic() && !b"\"'<>[]{}|\\^`~".contains(&byte);
    address.bytes().map(|byte| if is_plain(byte) { char::from(byte).into() } else { format!("%{byte:02X}") }).collect()
}
