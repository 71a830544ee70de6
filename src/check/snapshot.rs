//! Snapshots: what happened in a scenario, in the words of the language and nothing else.

use rustc_hash::FxHashSet;

use super::{BeatKind, Transcript};
use crate::lang::{Node, grid_of, print};
use crate::rules::base;
use crate::rules::words::say;

/// The first line. A release that words events differently must raise it, and still compare older snapshots.
const FORMAT: &str = "carc snapshot, format 1";
const MOST_NAME_LETTERS: usize = 72;

pub fn snapshot(transcript: &Transcript) -> String {
    let players = &transcript.end.players;
    let mut nodes = vec![Node::Line(FORMAT.into()), Node::Blank];
    for block in transcript.blocks() {
        let (head, owner) = match block[0].kind {
            BeatKind::Turn(player) => (players[player.seat()].clone(), Some(player)),
            BeatKind::FinalScoring => ("end game".into(), None),
            _ => continue,
        };
        let lines = block.iter().flat_map(|beat| &beat.events).map(|event| match event.step_of {
            None => format!("=> {}", event.text),
            Some(player) if Some(player) == owner => event.text.clone(),
            Some(player) => format!("{}: {}", players[player.seat()], event.text),
        });
        nodes.push(Node::Block(head, lines.map(Node::Line).collect()));
    }
    nodes.push(grid_of(transcript.end.tiles.iter().copied()));
    let mut facts = transcript.end.all_facts();
    facts.extend(players.iter().zip(&transcript.scores).map(|(name, score)| say!(base::SCORE, *name, *score)));
    nodes.extend(facts.into_iter().map(Node::Line));
    print(&nodes)
}

/// A file name for each title of one file: distinct, short, and safe on every system.
pub fn snapshot_names<'a>(titles: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut taken = FxHashSet::default();
    let name = |title: &str| {
        let lower = title.to_ascii_lowercase().replace(['\'', '’'], "");
        let words = lower.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
        let mut name = words.collect::<Vec<_>>().join("-");
        // Windows keeps short names such as `con` and `lpt1` for devices.
        let says_enough = (5..=MOST_NAME_LETTERS).contains(&name.len())
            && lower.chars().all(|it| it.is_ascii() || !it.is_alphanumeric());
        if !says_enough || !taken.insert(name.clone()) {
            name.truncate(MOST_NAME_LETTERS);
            name = format!("{}_{:08x}", name.trim_end_matches('-'), fingerprint(title));
        }
        name
    };
    titles.map(name).collect()
}

/// FNV-1a, written out because file names must not change with a library's version.
fn fingerprint(title: &str) -> u32 {
    title.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
