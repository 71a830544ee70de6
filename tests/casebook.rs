//! Pictures and the casebook, as files. `tests/browser` tries the pages in a browser.

#[allow(dead_code, reason = "these tests need only part of the shared builder")]
#[path = "cli/folder.rs"]
mod folder;

use std::collections::BTreeSet;
use std::fs;

use folder::{Folder, TINY_CITY, failing, passing, scenario};
use resvg::tiny_skia::Pixmap;
use resvg::usvg::roxmltree::Document;

/// The values of an attribute, wherever it stands in the markup.
fn values<'a>(markup: &'a str, attribute: &str) -> Vec<&'a str> {
    markup.split(&format!(" {attribute}=\"")).skip(1).map(|rest| rest.split('"').next().unwrap()).collect()
}

/// Every text of an SVG file, which must be well-formed and hold all that it refers to.
fn texts(svg: &str) -> Vec<String> {
    let ids = values(svg, "id");
    for link in values(svg, "href") {
        assert!(ids.contains(&&link[1..]), "{link} is not defined");
    }
    assert!(!svg.contains("NaN"));
    let document = Document::parse(svg).unwrap();
    document.descendants().filter(|it| it.has_tag_name("text")).filter_map(|it| it.text()).map(String::from).collect()
}

#[test]
fn the_board_in_the_readme_is_current() {
    let drawn = Folder::with("board.carc", include_str!("../docs/board.carc")).carc("run board.carc --format svg");
    let is_current = drawn.exits(0).stdout == include_str!("../docs/board.svg");
    assert!(is_current, "run `carc run docs/board.carc --out docs/board.svg`");
}

#[test]
fn a_board_has_coordinates_scores_and_a_letter_on_each_figure() {
    let body =
        "given CRFR at 7,3\ngiven blue meeple on south field at 7,3\nred { place FRFR at 8,3; put meeple on road }";
    let svg = Folder::with("a.carc", scenario("Two", body)).carc("run a.carc --format svg").exits(0).stdout.clone();
    assert_eq!(texts(&svg), ["Two", "7", "8", "3", "R", "B", "R", "Red 0", "B", "Blue 0"]);
    let lies = |fact: &str| svg.lines().find(|line| line.contains(fact)).unwrap().contains("rotate(");
    assert!(lies("blue meeple on") && !lies("red meeple on"));
    assert!(svg.contains(r#"class="marked" transform="translate(800 300)""#));
}

#[test]
fn a_barn_stands_on_its_corner_and_the_dragon_is_nobodys() {
    let body = "use barn, dragon\nboard {\n| | 0 | 1 |\n| 0 | FFFF | FFFF+volcano |\n| 1 | FFFF | FFFF |\n}\n\
                given red barn on SE corner at 0,0\ngiven dragon at 1,0";
    let svg = Folder::with("a.carc", scenario("Two", body)).carc("run a.carc --format svg").exits(0).stdout.clone();
    let piece = |fact: &str| svg.lines().find(|line| line.contains(fact)).unwrap();
    assert!(piece("<title>red barn").contains("translate(100 100)"));
    assert!(piece("<title>dragon").contains("#token-dragon") && !piece("<title>dragon").contains("<text"));
    assert!(texts(&svg).contains(&"dragon".into()));
}

#[test]
fn steps_are_drawn_one_by_one_and_a_failure_is_told() {
    let call = Folder::with("a.carc", failing("Tiny")).carc("run a.carc --steps --format svg");
    let texts = texts(&call.exits(1).says("expected `red score 5`").stdout);
    for wanted in
        ["1. The set-up", "2. Red places a tile at 0,-1", "4. Red closes the city", "Red 4", "failed: expected"]
    {
        assert!(texts.iter().any(|text| text.starts_with(wanted)), "{wanted}: {texts:?}");
    }
}

#[test]
fn a_file_that_cannot_be_played_gives_no_picture() {
    let folder = Folder::with("a.carc", scenario("Bad", "plce FRFR")).and("board.svg", "old");
    folder.carc("run a.carc --out board.svg").exits(2);
    assert_eq!(folder.read("board.svg"), "old");
    Folder::new().carc("tiles D --out tile.gif").exits(2).says("`--out` is for pictures");
}

#[test]
fn every_printed_tile_and_every_choice_of_edges_has_a_picture() {
    texts(&Folder::new().carc("tiles --format svg").exits(0).stdout);
    let edges = |number: usize| (0..4).map(|side| ['F', 'R', 'C', 'W'][number >> (2 * side) & 3]).collect::<String>();
    let tiles = (0..256).flat_map(|number| [edges(number), edges(number) + "+cloister"]);
    let file: String = tiles.map(|tile| scenario(&tile, &format!("given {tile} at 0,0"))).collect();
    let drawn = texts(&Folder::with("a.carc", file).carc("run a.carc --format svg").stdout);
    assert!(drawn.iter().any(|text| text == "CRFR+cloister"));
}

#[test]
fn a_png_has_its_words_without_any_font_on_the_machine() {
    let folder = Folder::with("a.carc", passing("MMMMMMMM"));
    folder.carc("run a.carc --out board.png").exits(0);
    let bytes = fs::read(folder.path("board.png")).unwrap();
    assert_eq!(folder.command("run a.carc --format png").output().unwrap().stdout, bytes);
    let picture = Pixmap::decode_png(&bytes).unwrap();
    let inked = (40..240).filter(|&x| picture.pixel(x, 62).unwrap().red() < 100).count();
    assert!(inked > 20, "the title is missing");
}

#[test]
fn the_whole_suite_makes_small_pages_and_no_dead_link() {
    let folder = Folder::new();
    folder
        .carc("report --out book --against first-edition --app https://example.org/")
        .exits(0)
        .says("Using the built-in suite");
    let files = folder.files("book");
    let pages: Vec<_> = files.iter().map(|name| folder.read(&format!("book/{name}"))).collect();
    for (name, page) in files.iter().zip(&pages) {
        let is_bare = page.contains(r##"</title><use href="#badge""##) || page.contains("#pawn");
        assert!(page.len() < 500_000, "{name} has {} bytes", page.len());
        assert!(!is_bare, "{name} has a piece with no drawing");
    }
    let ids: Vec<BTreeSet<_>> = pages.iter().map(|page| values(page, "id").into_iter().collect()).collect();
    for (own, page) in pages.iter().enumerate().filter(|(_, page)| page.starts_with("<!DOCTYPE")) {
        assert_eq!(ids[own].len(), values(page, "id").len(), "{} has an id twice", files[own]);
        let links: BTreeSet<_> = values(page, "href").into_iter().chain(values(page, "src")).collect();
        for link in links.into_iter().filter(|link| !link.starts_with("data:") && !link.starts_with("http")) {
            let (path, id) = link.split_once('#').unwrap_or((link, ""));
            assert!(path.is_empty() || path.starts_with("../") == files[own].contains('/'), "{link}");
            let target = files.iter().position(|name| name == path.trim_start_matches("../"));
            let target = if path.is_empty() { Some(own) } else { target };
            assert!(target.is_some_and(|it| id.is_empty() || ids[it].contains(id)), "{link} in {}", files[own]);
        }
    }
}

#[test]
fn failures_come_first_and_only_a_fault_changes_the_exit_status() {
    let cite = |text: String| text.replace("{\n", "{\nruling base.tiny-city\n");
    let folder = Folder::with("a.carc", cite(passing("Right")) + &cite(failing("Wrong")));
    folder.carc("report a.carc --out book").exits(0).says("1 passed, 1 failed");
    let index = folder.read("book/index.html");
    assert!(index.find("Wrong").unwrap() < index.find("A city that is completed").unwrap());
    for page in ["book/search/0.js", "book/rulings/base.tiny-city.html"].map(|name| folder.read(name)) {
        assert!(page.find("Wrong").unwrap() < page.find("Right").unwrap());
    }
    folder.write("b.carc", scenario("Broken", "plce FRFR"));
    folder.carc("report a.carc b.carc --out book").exits(2);
    assert!(folder.read("book/index.html").contains("Broken"));
    folder.write("b.carc", "no scenario");
    folder.carc("report a.carc b.carc --out book").exits(2);
    assert!(folder.read("book/index.html").contains("1 broken file"));
    assert_eq!(folder.files("book/rulings"), ["base.tiny-city.html"]);
}

#[test]
fn a_disagreement_shows_both_sides() {
    let folder = Folder::with("a.carc", passing("Tiny") + &scenario("Same", "expect red score 0"));
    folder.carc("report a.carc --out book --against base.tiny-city=2").exits(0);
    let page = folder.read("book/differences/base.tiny-city.html");
    assert!(page.contains("scores 4 points") && page.contains("scores 2 points") && !page.contains("Same"));
}

#[test]
fn a_link_outlives_changes_around_its_scenario() {
    let folder = Folder::with("a.carc", passing("Tiny"));
    let link = || {
        folder.carc("report a.carc --out book --title Tiny").exits(0);
        values(&folder.read("book/index.html"), "href")
            .into_iter()
            .find(|it| it.starts_with("files/"))
            .unwrap()
            .to_owned()
    };
    let before = link();
    folder.write("a.carc", passing("Another") + &failing("Tiny"));
    assert_eq!(link(), before);
}

#[test]
fn the_pages_do_not_depend_on_the_number_of_threads() {
    let folder = Folder::new();
    for jobs in [1, 4] {
        folder.carc(&format!("report --builtin --ruling festival --out {jobs} --jobs {jobs}")).exits(0);
    }
    for name in folder.files("1") {
        assert!(folder.read(&format!("1/{name}")) == folder.read(&format!("4/{name}")), "{name}");
    }
}

#[test]
fn only_its_own_files_are_replaced_or_removed() {
    let folder = Folder::with("a.carc", passing("Tiny")).and("b.carc", passing("Other")).and("book/index.html", "mine");
    folder.carc("report a.carc --out book").exits(2).says("would write over this file");
    assert_eq!((folder.files("book").len(), folder.read("book/index.html").as_str()), (1, "mine"));

    fs::rename(folder.path("book/index.html"), folder.path("book/notes.html")).unwrap();
    folder.carc("report a.carc --out book").exits(0);
    folder.write("book/files/copy.html", folder.read("book/files/a.carc.html"));
    folder.carc("report mistyped.carc --out book").exits(2);
    assert_eq!(folder.files("book/files"), ["a.carc.html", "copy.html"]);
    folder.carc("report b.carc --out book").exits(0);
    assert_eq!(folder.files("book/files"), ["b.carc.html", "copy.html"]);
    assert_eq!(folder.read("book/notes.html"), "mine");
}

#[test]
fn a_users_text_stays_text() {
    let odd = "<script>'\\\"&]]>--></svg>../\u{1b}[31m\u{FFFF}";
    let body =
        format!("players red, <i>&'\nruling ..\nsource \"javascript:{odd}\"\n{TINY_CITY}\nexpect red score 4 # {odd}");
    let rulings = "[[ruling]]\nid = \"..\"\ntext = \"<script>\\u001b\"\nsource = \"<script>\"\n";
    let folder = Folder::with("s/a.carc", scenario(odd, &body)).and("s/rulings.toml", rulings);
    folder.write("s/'&..carc", passing(odd));

    let svg = folder.carc("run s/a.carc --format svg").exits(0).stdout.clone();
    assert!(texts(&svg).concat().contains("<script>'\"&]]>--></svg>../␛[31m"));
    folder.carc("run s/a.carc --out book/board.png").exits(0);
    folder.carc("report s --out book --against base.tiny-city=2").exits(0);
    for name in folder.files("").into_iter().filter(|name| !name.starts_with("s/") && name != "book/board.png") {
        assert!(name.starts_with("book/") && name.chars().all(|it| it.is_ascii_alphanumeric() || "/.-~".contains(it)));
        let page = folder.read(&name);
        for raw in ["<script>", "<i>&'", "\u{1b}", "href=\"javascript", "]]>"] {
            assert!(!page.contains(raw), "{raw} in {name}");
        }
    }
}

#[test]
fn a_step_tells_its_scorings_and_shows_the_scoring_figures_where_they_end_up() {
    let body = "use messages, robbers
        given CRFR at 0,0; given blue meeple on city at 0,0
        given red score 3; given blue score 7; given red robber at 7
        red { place FFCF at 0,-1; cash message 4 }";
    let call = Folder::with("a.carc", scenario("Theft", body)).carc("run a.carc --steps --format svg");
    let all = texts(&call.exits(0).stdout).join(" ");
    let (theft, last) = all.split_once("4. Red takes the points").unwrap();
    assert!(
        theft.contains("Red scores 2 points for the robber")
            && !last.contains("for the robber")
            && last.contains("red counter 7"),
        "{last}"
    );
    assert!(!last.contains("red counter 5"), "{last}");
}

/// The text of each "Open in the app" link of a page.
fn app_texts(page: &str) -> Vec<String> {
    let unpack = |packed: &str| {
        let bytes = base64::Engine::decode(&base64::engine::general_purpose::URL_SAFE_NO_PAD, packed).unwrap();
        String::from_utf8(miniz_oxide::inflate::decompress_to_vec(&bytes).unwrap()).unwrap()
    };
    values(page, "href").into_iter().filter_map(|link| link.strip_prefix("../../#carc=")).map(unpack).collect()
}

#[test]
fn a_link_to_the_app_holds_all_that_its_scenario_needs() {
    let file = "players ann, bob  # the club's founders\nrule base.ties = split\nsetup unused { given CRFR at 5,5 }\n\
                setup start { given CRFR at 0,0 }\nscenario \"Other\" { expect ann score 0 }\n# Why it matters\n\
                scenario \"Town\" {\nruling club.town, club.bonus\nstart start\n\
                ann { place FFCF at 0,-1; put meeple on city }  # closes it\nexpect ann score 3\n}\n";
    let rules = "use tower\nrule base.tiny-city = 2\nhouse-rule club.bonus \"One more\" {\ncity pays points + 1\n}";
    let rulings = "[[ruling]]\nid = \"club.town\"\ntext = \"Towns score.\"";
    let folder = Folder::with("s/a.carc", file).and("s/rulings.toml", rulings).and("club.rules", rules);
    folder.carc("report s --out book --rules club.rules --app ../").exits(0).says("2 passed");
    assert!(values(&folder.read("book/index.html"), "href").contains(&"../"));
    let [text] = &app_texts(&folder.read("book/rulings/club.town.html"))[..] else { panic!("one link") };
    for kept in ["# the club's founders", "# Why it matters", "# closes it", "use tower", "club.town: Towns score."] {
        assert!(text.contains(kept), "{kept} in {text}");
    }
    assert!(!text.contains("unused") && !text.contains("Other"), "{text}");
    Folder::with("a.carc", text).carc("check a.carc").exits(0).says("1 passed");
    folder.carc("report s --out book --app javascript:alert(1)").exits(2).says("write a web address");
}

#[test]
fn a_long_game_is_shown_in_parts() {
    let turn = |x: usize| format!("{} {{ place FRFR at {x},0 }}\nexpect tile at {x},0\n", ["blue", "red"][x % 2]);
    let folder = Folder::with("a.carc", scenario("Long", &(1..=600).map(turn).collect::<String>()));
    folder.carc("report a.carc --out book").exits(0).says("1 passed");
    let pages: Vec<_> =
        folder.files("book/files").iter().map(|name| folder.read(&format!("book/files/{name}"))).collect();
    assert!(pages.iter().all(|page| page.len() < 500_000));
    assert_eq!(pages.concat().matches("<li data-line").count(), 1201);
}

#[test]
fn long_lists_go_on_over_several_pages() {
    let titles = (0..700).map(|number| format!("Town {number} {}", "of a very long name ".repeat(12)));
    let folder = Folder::with("a.carc", titles.map(|title| scenario(&title, "expect red score 1")).collect::<String>());
    folder.carc("report a.carc --out book").exits(0);
    let pages: Vec<_> =
        folder.files("book").into_iter().map(|name| (folder.read(&format!("book/{name}")), name)).collect();
    assert!(pages.iter().all(|(page, _)| page.len() < 500_000));
    let count = |start: &str, what: &str| -> usize {
        pages.iter().filter(|(_, name)| name.starts_with(start)).map(|(page, _)| page.matches(what).count()).sum()
    };
    assert_eq!((count("files/", "<article"), count("failures", "<li>")), (700, 700));
}
