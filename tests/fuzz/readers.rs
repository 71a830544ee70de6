//! Each kind of file that carc reads, from its bytes to the reports. A panic is an error, and so is a broken promise.
//!
//! This is a module of the library under `--cfg carc_fuzz`, since most of what it calls is private.

#![allow(clippy::missing_panics_doc)]

use std::sync::LazyLock;

use crate::check::{Detail, FileReport, Judge, Mismatch, Status, mismatch, snapshot};
use crate::draw::Paint;
use crate::lang::{self, Document};
use crate::protocol::{Adapter, Connection, Engine, KnownFailures, Native, Referee};
use crate::report::{github, json, junit, story, terminal};
use crate::rules::{Catalogue, Uses, default_rulebook};
use crate::source::{Problem, SavedAs, Source};

const EXAMPLE: &str = include_str!("../examples/base.carc");
const PLAIN: Paint = Paint { colour: false };

/// A `.carc` file. Formatting it changes no verdict.
pub fn carc(bytes: &[u8]) {
    let (judge, catalogue) = (judge(), Catalogue::default());
    let file = checked(Document::read("a.carc", bytes), &judge, &catalogue);
    report(&file);
    if let Some(text) = formatted(bytes) {
        let after = checked(Document::parse(Source::new("a.carc", text)), &judge, &catalogue);
        assert_eq!(outcomes(&file), outcomes(&after), "formatting changes a verdict");
    }
}

/// A saved wiki page. Once it is recorded, every passage is found again as it was.
#[cfg(feature = "cli")]
pub fn page(bytes: &[u8]) {
    use crate::ide::page::{Citing, Comparison, Record};
    use crate::report::page::{Status, json, text};

    let Ok(page) = crate::wiki::Page::read(bytes) else { return };
    let update = Comparison::new(&page, "a", &[]).unwrap().update("".as_ref(), None);
    let (path, written, _) = update.ok().expect("a new page can be recorded").records.remove(0);
    assert_eq!(Catalogue::default().add_file(&written), []);
    let records = [Record::read(path, Source::new("", written)).ok().expect("what is written can be read")];
    let (comparison, citing) = (Comparison::new(&page, "a", &records).unwrap(), Citing::default());
    let rows = comparison.rows(&citing);
    assert!(rows.iter().all(|row| row.status == Status::Untested && row.was.is_none()));
    std::hint::black_box((json("a", &rows), text("a", &rows, PLAIN)));
}

/// A text in the app, with the cursor somewhere in it. Every request gets a reply.
#[cfg(feature = "web")]
pub fn app(bytes: &[u8]) {
    use rand_xoshiro::SplitMix64;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};
    use serde_json::{Value, json};

    let text = String::from_utf8_lossy(bytes);
    let mut random = SplitMix64::seed_from_u64(bytes.iter().map(|&byte| u64::from(byte)).sum());
    let mut pick = |count: usize| random.next_u64() as usize % count;
    let (cursor, skip) = (pick(text.len() + 2), pick(3));
    let selection = json!({"cell": [pick(3) as i16 - 1, pick(3) as i16 - 1], "part": pick(6)});
    let (purpose, line) = (["given", "step", "expect"][pick(3)], text.lines().nth(pick(20)).unwrap_or(""));
    let mut requests = ["check", "complete", "hover", "format", "table", "choices", "forms", "tiles", "feature"]
        .into_iter()
        .chain(["picture", "example", "rulings"])
        .map(|name| (name, ""))
        .chain(["title", "source", "tile", "turn", "clear"].map(|change| ("setUp", change)))
        .chain(["play", "legal", "expect", "endTurn", "endGame", "stop", "remove"].map(|change| ("write", change)));
    let (name, change) = requests.nth(pick(24)).unwrap();
    let request = json!({
        "ask": name, "name": "a.carc", "text": text, "cursor": cursor, "seed": 0, "purpose": purpose,
        "at": {"text": text, "cursor": cursor, "skip": skip, "language": (["en", "nl"][pick(2)])},
        "selection": selection, "markup": "wiki", "query": line, "switches": false,
        "change": {
            "do": change, "title": line, "text": line, "tile": "CRFR", "selection": selection, "step": line, "fact": line
        },
    });
    let reply: Value = serde_json::from_str(&crate::web::ask(&request.to_string())).unwrap();
    assert!(!reply["error"].to_string().contains("reload the page"), "the request is not understood: {reply}");
}

/// A `.rules` file, with the house rules that it writes. Formatting it changes no reading, and scenarios can be played under it.
pub fn rules(bytes: &[u8]) {
    let Some(source) = decoded(bytes) else { return };
    let read = |source: &Source| {
        lang::read_rules(source, &Catalogue::default()).map(|overrides| {
            overrides.iter().map(|rule_override| (rule_override.ruling, rule_override.reading)).collect::<Vec<_>>()
        })
    };
    let readings = read(&source);
    if let Some(text) = formatted(bytes) {
        assert_eq!(read(&Source::new("", text)).ok(), readings.clone().ok(), "formatting changes a reading");
    }
    let mut judge = judge();
    match readings {
        Ok(readings) => readings.into_iter().for_each(|(ruling, reading)| judge.rulebook.set(ruling, reading)),
        Err(problems) => return report(&FileReport::of_problems(source, problems)),
    }
    report(&checked(Document::read("a.carc", EXAMPLE.as_bytes()), &judge, &Catalogue::default()));
    // A game with every expansion is slow.
    let uses = if bytes.len().is_multiple_of(16) { Uses::everything() } else { Uses::default() };
    let _ = crate::study::Simulation::new(uses, judge.rulebook, 2).play(0);
}

/// A `rulings.toml`. A scenario can cite each ruling that it adds.
pub fn rulings(bytes: &[u8]) {
    let Some(source) = decoded(bytes) else { return };
    let mut catalogue = Catalogue::default();
    let built_in = catalogue.all().count();
    let errors = catalogue.add_file(&source.text);
    report(&FileReport::of_problems(source, errors));
    for about in catalogue.all().skip(built_in) {
        let text = format!("scenario \"a\" {{ ruling {}; expect red score 0 }}", about.id);
        let file = checked(Document::read("a.carc", text.as_bytes()), &judge(), &catalogue);
        assert!(file.verdicts[0].is_fine(), "`{}` cannot be cited", about.id);
    }
}

/// A saved game. It is refused, or becomes a formatted scenario that can be read.
pub fn jcz(bytes: &[u8]) {
    let Some(source) = decoded(bytes) else { return };
    match crate::jcz::import(&source, &[]) {
        Ok(text) => {
            let file = checked(Document::read("a.jcz", text.as_bytes()), &judge(), &Catalogue::default());
            report(&file);
            let is_valid = file.problems.is_empty() && file.verdicts.iter().all(|it| it.status != Status::Error);
            assert!(is_valid, "the translation is at fault:\n{text}{}", terminal::all_diagnostics(&[file], PLAIN));
            assert_eq!(formatted(text.as_bytes()), Some(text), "the translation is not formatted");
        }
        Err(problem) => report(&FileReport::of_problems(source, [problem])),
    }
}

/// A `.snap` file, held against real snapshots and against itself.
pub fn snap(bytes: &[u8]) {
    static REAL: LazyLock<Vec<(Status, Option<String>)>> =
        LazyLock::new(|| outcomes(&checked(Document::read("", EXAMPLE.as_bytes()), &judge(), &Catalogue::default())));
    let Some(source) = decoded(bytes) else { return };
    let real = REAL[bytes.len() % REAL.len()].1.as_deref().unwrap_or_default();
    if let Some(Mismatch::Differs(body)) = mismatch(&source.text, real) {
        let own = body.lines().map(str::trim_end).collect::<Vec<_>>().join("\n");
        assert!(mismatch(&source.text, &own).is_none(), "a snapshot differs from itself");
        formatted(body.as_bytes());
    }
}

/// What an engine prints in carc's protocol: its hello, its answers to a scenario, and those to a random game.
pub fn answers(bytes: &[u8]) {
    refereed(Box::new(Native::default()), bytes);
}

/// What JCloisterZone prints.
pub fn jcz_engine(bytes: &[u8]) {
    refereed(Box::new(crate::jcz::JCloisterZone { is_fork: bytes.len() % 2 == 1, reloads: false }), bytes);
}

/// A list of known failures. Once it is updated, it covers every failure and no pass.
pub fn known_failures(bytes: &[u8]) {
    let Some(list) = decoded(bytes) else { return };
    let text =
        "scenario \"A city of two tiles\" { expect red score 0 }\nscenario \"Another title\" { expect red score 1 }";
    let file = || [checked(Document::read("a.carc", text.as_bytes()), &judge(), &Catalogue::default())];
    let mut files = file();
    let updated = Source::new("a", KnownFailures::read(&list).updated(&files));
    KnownFailures::read(&list).apply(&mut files);
    report(&files[0]);
    let mut files = file();
    KnownFailures::read(&updated).apply(&mut files);
    assert!(files[0].verdicts.iter().all(crate::check::Verdict::is_fine), "an updated list leaves a failure");
}

/// A program that prints these lines, whatever it is sent.
struct Recording(std::vec::IntoIter<String>);

impl Connection for Recording {
    fn exchange(&mut self, _: &str) -> Result<String, Problem> {
        self.0.next().ok_or_else(|| Problem::whole("the engine ends", ""))
    }

    fn is_running(&self) -> bool {
        true
    }

    fn stop(&mut self) {}

    fn share(&mut self, _: &str) -> Result<String, Problem> {
        Ok(String::new())
    }
}

fn refereed(adapter: Box<dyn Adapter>, bytes: &[u8]) {
    const TEXT: &str = "scenario \"a\" {
        red { place FFCF at 0,-1; put meeple on city; expect red knight at 0,-1; illegal put meeple on field }
        expect red score 4; expect red scored 4 for city; expect FFCF at 0,-1
        expect red hand empty; expect turn blue; expect no game over
    }";
    let lines: Vec<_> = String::from_utf8_lossy(bytes).lines().map(String::from).collect();
    let connect = Box::new(move || Box::new(Recording(lines.clone().into_iter())) as _);
    let Ok(engine) = Engine::start(adapter, connect) else { return };
    // JCloisterZone has no check of a hand.
    let text = if engine.abilities.answers("hand") { TEXT.into() } else { TEXT.replace("expect red hand empty;", "") };
    let document = Document::read("a.carc", text.as_bytes());
    let scenario = document.scenario(0, &Catalogue::default());
    let verdict =
        Referee { engine: &engine, judge: &judge(), source: &document.source, scenario: &scenario }.judge().verdict;
    report(&FileReport { source: document.source, problems: Vec::new(), verdicts: vec![verdict] });
    crate::study::EngineGames { engine: &engine, uses: Some(Uses::default()), fixed: &[], seed: 1 }.play(0);
}

fn judge() -> Judge {
    Judge { detail: Detail::Events, wants_checks: false, ..Judge::new(default_rulebook()) }
}

fn decoded(bytes: &[u8]) -> Option<Source> {
    Source::decode("a", bytes).ok()
}

fn checked(document: Document, judge: &Judge, catalogue: &Catalogue) -> FileReport {
    let verdict = |index| judge.judge(&document.source, &document.scenario(index, catalogue));
    let verdicts = (0..document.titles().len()).map(verdict).collect();
    FileReport { source: document.source, problems: document.problems.into_iter().map(Into::into).collect(), verdicts }
}

fn outcomes(file: &FileReport) -> Vec<(Status, Option<String>)> {
    file.verdicts.iter().map(|verdict| (verdict.status, verdict.transcript.as_deref().map(snapshot))).collect()
}

fn report(file: &FileReport) {
    let files = std::slice::from_ref(file);
    // `run` draws each diagnostic as `check` does, which is slow, so the two take turns.
    let text = if file.source.text.len().is_multiple_of(2) {
        terminal::check(files, true, PLAIN)
    } else {
        story::run(files, PLAIN)
    };
    std::hint::black_box((text, json::run(files), junit::check(files), github::check(files)));
}

/// The formatted text, if the formatter takes the file. Formatting it again changes nothing.
fn formatted(bytes: &[u8]) -> Option<String> {
    let text = lang::format(&decoded(bytes)?).ok()?;
    std::hint::black_box(SavedAs::of(bytes).encode(&text));
    assert_eq!(
        lang::format(&Source::new("a", text.as_str())).as_ref(),
        Ok(&text),
        "formatting twice differs from once"
    );
    Some(text)
}
