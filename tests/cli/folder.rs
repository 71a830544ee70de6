//! The builder that all of these tests share: a temporary folder, and calls of `carc` in it.

use std::fmt;
use std::fs;
use std::io::{Seek, Write};
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A turn that scores 4 for red.
pub const TINY_CITY: &str = "red { place FFCF at 0,-1; put meeple on city }";

pub fn scenario(title: &str, body: &str) -> String {
    format!("scenario \"{title}\" {{\n{body}\n}}\n")
}

pub fn passing(title: &str) -> String {
    scenario(title, &format!("  {TINY_CITY}\n  expect red score 4"))
}

pub fn failing(title: &str) -> String {
    scenario(title, &format!("  {TINY_CITY}\n  expect red score 5"))
}

/// `carc check` on one file.
pub fn check(contents: impl AsRef<[u8]>) -> Call {
    Folder::with("a.carc", contents).carc("check a.carc")
}

pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn with(name: &str, contents: impl AsRef<[u8]>) -> Folder {
        Folder::new().and(name, contents)
    }

    pub fn and(self, name: &str, contents: impl AsRef<[u8]>) -> Folder {
        self.write(name, contents);
        self
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Every file in a folder of this one and below it, in order.
    pub fn files(&self, name: &str) -> Vec<String> {
        let root = self.path(name);
        let all = walkdir::WalkDir::new(&root).sort_by_file_name().into_iter().flatten();
        let files = all.filter(|entry| entry.file_type().is_file());
        files.map(|it| it.path().strip_prefix(&root).unwrap().to_string_lossy().replace('\\', "/")).collect()
    }

    /// A call that is still to be made. Its arguments are parted by spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_carc"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path());
        command.env_remove("NO_COLOR").env_remove("CLICOLOR").env_remove("CLICOLOR_FORCE");
        command
    }

    pub fn carc(&self, arguments: &str) -> Call {
        Call::of(&mut self.command(arguments))
    }

    pub fn piping(&self, input: &str, arguments: &str) -> Call {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_bytes()).unwrap();
        file.rewind().unwrap();
        Call::of(self.command(arguments).stdin(file))
    }
}

/// How a call came out. It prints as all of that, for snapshots.
#[derive(Debug, PartialEq, Eq)]
pub struct Call {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Call {
    pub fn of(command: &mut Command) -> Call {
        let output = command.output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        let call = Call { status: output.status.code().unwrap_or(-1), stdout, stderr };
        assert!((0..=2).contains(&call.status), "carc crashed: {call}");
        call
    }

    #[track_caller]
    pub fn exits(&self, status: i32) -> &Call {
        assert_eq!(self.status, status, "{self}");
        self
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Call {
        assert!(self.stdout.contains(text) || self.stderr.contains(text), "`{text}` is not in: {self}");
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {self}"))
    }

    /// One key of each scenario in the JSON.
    #[track_caller]
    pub fn each(&self, key: &str) -> Vec<Value> {
        self.json()["scenarios"].as_array().unwrap().iter().map(|scenario| scenario[key].clone()).collect()
    }
}

impl fmt::Display for Call {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "exit {}\n{}", self.status, self.stdout)?;
        if self.stderr.is_empty() { Ok(()) } else { write!(f, "(standard error)\n{}", self.stderr) }
    }
}
