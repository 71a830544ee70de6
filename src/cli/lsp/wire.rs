//! Messages on the standard streams. The transport of `lsp_server` ends at the first bad one; this one reads on.

use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::{self, Receiver};

use lsp_server::{ErrorCode, Message};
use serde_json::json;

/// The messages on standard input, until it ends.
pub fn listen() -> Receiver<serde_json::Result<Message>> {
    let (sender, receiver) = mpsc::channel();
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        std::iter::from_fn(|| body(&mut input)).try_for_each(|body| sender.send(serde_json::from_slice(&body)).ok())
    });
    receiver
}

fn body(input: &mut impl BufRead) -> Option<Vec<u8>> {
    let mut length = None;
    for line in input.split(b'\n') {
        let line = String::from_utf8_lossy(&line.ok()?).to_ascii_lowercase();
        if let Some((_, value)) = line.rsplit_once("content-length:") {
            length = value.trim().parse::<u64>().ok();
        } else if length.is_some() && line.trim().is_empty() {
            break;
        }
    }
    let (mut body, length) = (Vec::new(), length?);
    (input.take(length).read_to_end(&mut body).ok()? as u64 == length).then_some(body)
}

/// An editor that no longer listens closes standard input too, and that ends the server.
pub fn send(message: impl Into<Message>) {
    let _ = message.into().write(&mut io::stdout().lock());
}

/// Answers what is no message. Such an answer has a null id, which `lsp_server` cannot write.
pub fn refuse(error: &serde_json::Error) {
    let code = if error.is_data() { ErrorCode::InvalidRequest } else { ErrorCode::ParseError };
    let body = json!({"jsonrpc": "2.0", "id": null, "error": {"code": code as i32, "message": error.to_string()}});
    let (body, mut out) = (body.to_string(), io::stdout().lock());
    let _ = write!(out, "Content-Length: {}\r\n\r\n{body}", body.len()).and_then(|()| out.flush());
}
