//! Links to the browser app. A link holds its whole scenario after the `#`, which a browser sends to no server.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;

const BEST_COMPRESSION: u8 = 9;

/// Where the app is: a web address, or a path from the top of the casebook.
#[derive(Clone, Debug)]
pub struct App(String);

impl App {
    /// Nothing if the address is of a kind that leads to no page, such as `javascript:`.
    #[cfg(feature = "cli")]
    pub fn at(address: &str) -> Option<App> {
        let address = address.split('#').next().unwrap_or_default().trim();
        let is_page = scheme(address).is_none_or(|it| ["http", "https", "file"].contains(&&*it.to_lowercase()));
        (is_page && !address.is_empty()).then(|| App(address.into()))
    }

    /// The app's address from a page whose way to the top of the casebook is `root`.
    pub(super) fn address(&self, root: &str) -> String {
        let is_relative = scheme(&self.0).is_none() && !self.0.starts_with('/');
        format!("{}{}", if is_relative { root } else { "" }, self.0)
    }

    /// The address that opens a `.carc` text: raw DEFLATE, as base64url without padding.
    pub(super) fn link(&self, root: &str, text: &str) -> String {
        let packed = URL_SAFE_NO_PAD.encode(compress_to_vec(text.as_bytes(), BEST_COMPRESSION));
        format!("{}#carc={packed}", self.address(root))
    }
}

fn scheme(address: &str) -> Option<&str> {
    address.split(['/', '?']).next()?.split_once(':').map(|(scheme, _)| scheme)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_relative_address_follows_the_page() {
        let from_a_ruling = |address| App::at(address).map(|app| app.address("../"));
        assert_eq!(from_a_ruling("../").unwrap(), "../../");
        assert_eq!(from_a_ruling("/app/#old").unwrap(), "/app/");
        assert_eq!(from_a_ruling("https://example.org/a:b").unwrap(), "https://example.org/a:b");
        assert_eq!([from_a_ruling(" JavaScript:alert(1)"), from_a_ruling("")], [None, None]);
    }
}
