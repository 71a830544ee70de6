//! `carc new`, `check --watch`, `carc completions`, the help, and the files for editors.

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{Child, ChildStdout, Stdio};

use serde_json::Value;

use crate::folder::Folder;

/// Saves as many editors do, by renaming a finished file.
fn save(folder: &Folder, name: &str, text: &str) {
    folder.write(".draft", text);
    fs::create_dir_all(folder.path(name).parent().unwrap()).unwrap();
    fs::rename(folder.path(".draft"), folder.path(name)).unwrap();
}

const OWN_RULING: &str = "[[ruling]]\nid = \"club.één\"\ntext = \"\"\"Two\nlines } \\u2028 here\"\"\"\n";

#[test]
fn new_writes_formatted_starters_that_pass() {
    let folder = Folder::new();
    save(&folder, "rulings.toml", OWN_RULING);
    folder.carc("new").exits(0).says("my-ruling.carc");
    for call in ["new Plague.Monks-Stay", "new club.één", "new base.farms --out scenarios/deep/er/farms.carc"] {
        folder.carc(call).exits(0);
    }
    folder.carc("check").exits(0).says("4 passed, 0 failed");
    folder.carc("check --ruling plague.monks-stay").exits(0).says("plague-monks-stay.carc (1 passed");
    folder.carc("fmt --check").exits(0);
}

#[test]
fn new_overwrites_nothing() {
    let folder = Folder::new();
    save(&folder, "scenarios/my-ruling.carc", "mine");
    folder.carc("new").exits(2).says("exists already");
    folder.carc("new base.farms --out scenarios/my-ruling.carc").exits(2);
    folder.carc("new --out scenarios").exits(2);
    folder.carc("new --out scenarios/my-ruling.carc/below.carc").exits(2);
    assert_eq!(folder.read("scenarios/my-ruling.carc"), "mine");
}

#[test]
fn new_writes_no_file_for_an_unknown_id_or_standard_output() {
    let folder = Folder::new();
    folder.carc("new base.farm").exits(2).says("did you mean `base.farms`?");
    folder.carc("new ../outside").exits(2);
    assert!(folder.carc("new --out -").exits(0).stdout.starts_with("scenario "));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 0);
}

struct Watcher {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Watcher {
    /// The last line of the next report.
    fn summary(&mut self) -> String {
        let is_summary = |line: &String| line.starts_with(char::is_numeric) && line.contains(" passed, ");
        self.lines.by_ref().map(Result::unwrap).find(is_summary).unwrap()
    }
}

impl Drop for Watcher {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[test]
fn watch_checks_again_after_each_kind_of_change() {
    let scenario = |line| format!("scenario \"A\" {{\nred {{ place FFCF at 0,-1; put meeple on city }}\n{line}\n}}");
    let folder = Folder::new();
    save(&folder, "scenarios/a.carc", &scenario("expect red score 4"));
    save(&folder, "friday.rules", "");
    let mut call = folder.command("check --watch --rules friday.rules");
    let mut child = call.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut watcher = Watcher { child, lines };
    assert_eq!(watcher.summary(), "1 passed, 0 failed");

    save(&folder, "scenarios/a.carc", &scenario("expect red score 2 "));
    assert_eq!(watcher.summary(), "0 passed, 1 failed");
    save(&folder, "friday.rules", "rule base.tiny-city = 2");
    assert_eq!(watcher.summary(), "1 passed, 0 failed");
    save(&folder, "scenarios/more/b.carc", &scenario("ruling club.één; expect red score 2"));
    assert_eq!(watcher.summary(), "1 passed, 0 failed, 1 error");
    save(&folder, "scenarios/rulings.toml", OWN_RULING);
    assert_eq!(watcher.summary(), "2 passed, 0 failed");
    fs::remove_file(folder.path("scenarios/a.carc")).unwrap();
    assert_eq!(watcher.summary(), "1 passed, 0 failed");
}

#[test]
fn standard_input_cannot_be_watched() {
    Folder::new().carc("check --watch -").exits(2).says("cannot be watched");
}

#[test]
fn each_shell_gets_its_completions() {
    let folder = Folder::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = folder.carc(&format!("completions {shell}")).exits(0).stdout.clone();
        assert!(script.contains("explain") && script.contains("watch"), "{shell}");
    }
    folder.carc("completions cmd").exits(2).says("bash");
}

#[test]
fn the_help_of_every_command_has_an_example() {
    let folder = Folder::new();
    let help = folder.carc("--help").exits(0).stdout.clone();
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<_> = listed.map_while(|line| line.split_whitespace().next()).filter(|it| *it != "help").collect();
    assert!(names.contains(&"fmt"));
    for name in names {
        let help = folder.carc(&format!("{name} --help")).exits(0).stdout.clone();
        assert!(help.split_once("\nExample").is_some_and(|(_, rest)| rest.contains(&format!("carc {name}"))), "{help}");
    }
}

#[test]
fn the_extension_for_vs_code_is_whole_and_knows_the_keywords() {
    let read = |name: &Value| {
        fs::read_to_string(
            Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/editors/vscode").join(name.as_str().unwrap()),
        )
        .unwrap()
    };
    let json = |name: &Value| serde_json::from_str::<Value>(&read(name)).unwrap();
    let package = json(&"package.json".into());
    assert!(read(&package["main"]).contains("\"lsp\""));
    assert_eq!(json(&package["contributes"]["languages"][0]["configuration"])["comments"]["lineComment"], "#");
    let entry = &package["contributes"]["grammars"][0];
    assert_eq!(json(&entry["path"])["scopeName"], entry["scopeName"]);

    let grammar = read(&entry["path"]);
    let known: Vec<_> = grammar.split(['(', '|', ')', ':']).collect();
    let reserved = "use players rule tile board setup start given scenario ruling source known-failure expect legal \
                    illegal end no not at on to from by for with because";
    for word in reserved.split_whitespace() {
        assert!(known.contains(&word), "{word}");
    }
}
