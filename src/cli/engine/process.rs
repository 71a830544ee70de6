//! Talking to a program that may hang, crash or flood, within limits of time and memory.

use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, SyncSender, channel, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::Builder;
use std::time::Duration;

use tempfile::NamedTempFile;

use super::running::Running;
use crate::protocol::Connection;
use crate::source::Problem;
use crate::text::{clipped, counted};

const MAX_LINE: u64 = 16 << 20;
/// How much of the end of standard error is shown with a fault.
const MAX_LOG: usize = 1_000;
/// How long a program may take to end by itself, and its last words to arrive.
const GRACE: Duration = Duration::from_millis(200);

/// A command, which is started whenever it is needed and is not running.
pub struct Program {
    words: Vec<String>,
    timeout: Duration,
    process: Option<Process>,
    shared: Option<NamedTempFile>,
}

/// A thread serves each stream, so that no pipe can block carc.
struct Process {
    running: Running,
    input: Sender<String>,
    output: Receiver<Vec<u8>>,
    log: Arc<Mutex<VecDeque<u8>>>,
    /// It is disconnected when standard error has been read to its end.
    log_open: Receiver<()>,
}

impl Program {
    pub fn new(words: Vec<String>, timeout: Duration) -> Program {
        Program { words, timeout, process: None, shared: None }
    }
}

impl Connection for Program {
    fn exchange(&mut self, text: &str) -> Result<String, Problem> {
        let process = self.process.take().map_or_else(|| Process::start(&self.words), Ok).map_err(|error| {
            let help = "name the program and then its arguments. There is no shell, so `~`, `$` and `|` are plain text";
            Problem::whole(format!("the engine `{}` cannot be started: {error}", clipped(&self.words[0])), help)
        })?;
        let _ = process.input.send(format!("{text}\n"));
        let (what, help) = match process.output.recv_timeout(self.timeout) {
            Ok(line) if line.len() as u64 > MAX_LINE => {
                ("prints a line of more than 16 MiB".into(), "end each answer with a line break")
            }
            Ok(line) => {
                self.process = Some(process);
                return Ok(String::from_utf8_lossy(&line).into());
            }
            Err(RecvTimeoutError::Timeout) => (
                format!("gives no answer within {}", counted(self.timeout.as_secs() as usize, "second")),
                "end each answer with a line break and flush it. `--timeout` allows more time",
            ),
            Err(RecvTimeoutError::Disconnected) => {
                ("ends without an answer".into(), "it must answer each line until its input ends")
            }
        };
        let (status, log) = process.end();
        let help = if log.is_empty() { help.into() } else { format!("its standard error ends with: {log}") };
        Err(Problem::whole(format!("the engine {what}{status}"), help))
    }

    fn is_running(&self) -> bool {
        self.process.is_some()
    }

    fn stop(&mut self) {
        self.process = None;
    }

    fn share(&mut self, text: &str) -> Result<String, Problem> {
        let write =
            || NamedTempFile::with_prefix("carc-").and_then(|mut file| file.write_all(text.as_bytes()).map(|()| file));
        let file = write().map_err(|error| {
            Problem::whole(format!("a temporary file cannot be written: {error}"), "set TMPDIR to a folder with room")
        })?;
        Ok(self.shared.insert(file).path().display().to_string())
    }
}

/// An engine that has done its work sees its input end, and so can save a log or its coverage.
impl Drop for Program {
    fn drop(&mut self) {
        self.process.take().map(Process::end);
    }
}

impl Process {
    fn start(words: &[String]) -> io::Result<Process> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut running = Running::start(&mut command)?;
        let child = &mut running.child;
        let streams = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((stdin, stdout), stderr) = streams.ok_or(io::ErrorKind::BrokenPipe)?;
        let ((input, to_write), (read, output), (logging, log_open)) = (channel(), sync_channel(0), channel());
        let log = Arc::new(Mutex::default());
        let kept = Arc::clone(&log);
        Builder::new().spawn(move || write_lines(stdin, &to_write))?;
        Builder::new().spawn(move || read_lines(stdout, &read))?;
        Builder::new().spawn(move || keep_end(stderr, &kept, logging))?;
        Ok(Process { running, input, output, log, log_open })
    }

    /// Stops it, and tells how it has failed by itself, if it has, and what it said last.
    fn end(self) -> (String, String) {
        let Process { running, input, log, log_open, .. } = self;
        drop(input);
        let _ = log_open.recv_timeout(GRACE);
        let status = running.stop().filter(|it| it.code().is_some_and(|code| code != 0));
        let _ = log_open.recv_timeout(GRACE);
        let mut log = log.lock().unwrap_or_else(PoisonError::into_inner);
        let log = String::from_utf8_lossy(log.make_contiguous()).split_whitespace().collect::<Vec<_>>().join(" ");
        (status.map(|status| format!(" ({status})")).unwrap_or_default(), log)
    }
}

fn write_lines(mut stdin: ChildStdin, lines: &Receiver<String>) -> io::Result<()> {
    lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes()))
}

fn read_lines(stdout: ChildStdout, lines: &SyncSender<Vec<u8>>) {
    let (mut reader, mut line) = (BufReader::with_capacity(1 << 16, stdout), Vec::new());
    while reader.by_ref().take(MAX_LINE + 1).read_until(b'\n', &mut line).is_ok_and(|length| length > 0) {
        let line = std::mem::take(&mut line);
        let is_blank = line.len() < 80 && line.trim_ascii().is_empty();
        if !is_blank && lines.send(line).is_err() {
            return;
        }
    }
}

fn keep_end(mut stderr: ChildStderr, log: &Mutex<VecDeque<u8>>, _open: Sender<()>) {
    let mut buffer = [0; 1 << 13];
    while let Ok(length @ 1..) = stderr.read(&mut buffer) {
        let mut log = log.lock().unwrap_or_else(PoisonError::into_inner);
        log.extend(&buffer[..length]);
        let surplus = log.len().saturating_sub(MAX_LOG);
        log.drain(..surplus);
    }
}
