//! `carc new`, `check --watch`, `carc completions`, the help, and the files for editors.

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

fn command(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_carc"));
    command.args(arguments.split_whitespace()).current_dir(folder).env("NO_COLOR", "1");
    command
}

/// All that a call prints, which must end with this status.
#[track_caller]
fn carc(folder: &TempDir, arguments: &str, status: i32) -> String {
    let output = command(folder, arguments).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(status), "{text}");
    text
}

/// Saves as many editors do, by renaming a finished file.
fn save(folder: &TempDir, name: &str, text: &str) {
    let (draft, path) = (folder.path().join(".draft"), folder.path().join(name));
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&draft, text).unwrap();
    fs::rename(draft, path).unwrap();
}

const OWN_RULING: &str = "[[ruling]]\nid = \"club.één\"\ntext = \"\"\"Two\nlines } \\u2028 here\"\"\"\n";

#[test]
fn new_writes_formatted_starters_that_pass() {
    let folder = TempDir::new().unwrap();
    save(&folder, "rulings.toml", OWN_RULING);
    assert!(carc(&folder, "new", 0).contains("my-ruling.carc"));
    for call in ["new Plague.Monks-Stay", "new club.één", "new base.farms --out scenarios/deep/er/farms.carc"] {
        carc(&folder, call, 0);
    }
    assert!(carc(&folder, "check", 0).contains("4 passed, 0 failed"));
    assert!(carc(&folder, "check --ruling plague.monks-stay", 0).contains("plague-monks-stay.carc (1 passed"));
    carc(&folder, "fmt --check", 0);
}

#[test]
fn new_overwrites_nothing() {
    let folder = TempDir::new().unwrap();
    save(&folder, "scenarios/my-ruling.carc", "mine");
    assert!(carc(&folder, "new", 2).contains("exists already"));
    carc(&folder, "new base.farms --out scenarios/my-ruling.carc", 2);
    carc(&folder, "new --out scenarios", 2);
    carc(&folder, "new --out scenarios/my-ruling.carc/below.carc", 2);
    assert_eq!(fs::read_to_string(folder.path().join("scenarios/my-ruling.carc")).unwrap(), "mine");
}

#[test]
fn new_writes_no_file_for_an_unknown_id_or_standard_output() {
    let folder = TempDir::new().unwrap();
    assert!(carc(&folder, "new base.farm", 2).contains("did you mean `base.farms`?"));
    carc(&folder, "new ../outside", 2);
    assert!(carc(&folder, "new --out -", 0).starts_with("scenario "));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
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
    let folder = TempDir::new().unwrap();
    save(&folder, "scenarios/a.carc", &scenario("expect red score 4"));
    save(&folder, "friday.rules", "");
    let mut call = command(&folder, "check --watch --rules friday.rules");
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
    fs::remove_file(folder.path().join("scenarios/a.carc")).unwrap();
    assert_eq!(watcher.summary(), "1 passed, 0 failed");
}

#[test]
fn standard_input_cannot_be_watched() {
    assert!(carc(&TempDir::new().unwrap(), "check --watch -", 2).contains("cannot be watched"));
}

#[test]
fn each_shell_gets_its_completions() {
    let folder = TempDir::new().unwrap();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = carc(&folder, &format!("completions {shell}"), 0);
        assert!(script.contains("explain") && script.contains("watch"), "{shell}");
    }
    assert!(carc(&folder, "completions cmd", 2).contains("bash"));
}

#[test]
fn the_help_of_every_command_has_an_example() {
    let folder = TempDir::new().unwrap();
    let help = carc(&folder, "--help", 0);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names: Vec<_> = listed.map_while(|line| line.split_whitespace().next()).filter(|it| *it != "help").collect();
    assert!(names.contains(&"fmt"));
    for name in names {
        let help = carc(&folder, &format!("{name} --help"), 0);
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
