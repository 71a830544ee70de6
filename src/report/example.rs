//! A scenario as a worked example, to paste into a wiki or a forum.

use super::markup::Markup;
use crate::check::{Transcript, Verdict};
use crate::draw::svg;
use crate::game::Rulebook;
use crate::lang::Scenario;
use crate::languages::{Language, Message, message, standing_label, standing_meaning};
use crate::narration::{self, Scene, Told};
use crate::rules::{About, Catalogue, about, default_rulebook, find_ruling};
use crate::source::Source;
use crate::study::disputed;
use crate::text::{fingerprint, slug, web_address_in, without_address};

/// How a worked example is written.
#[derive(Clone, Copy)]
pub struct Style<'a> {
    pub markup: Markup,
    pub language: &'a Language,
    /// The address of the folder that will hold the pictures, or nothing.
    pub pictures_at: &'a str,
}

#[derive(Debug, Default)]
pub struct Example {
    pub text: String,
    /// The name that the text gives each picture, which ends in `.png`, and the picture as SVG.
    pub pictures: Vec<(String, String)>,
}

/// A scenario that has been played, with its boards kept.
pub struct Played<'a> {
    pub source: &'a Source,
    pub scenario: &'a Scenario,
    pub verdict: &'a Verdict,
    pub transcript: &'a Transcript,
    pub rulebook: &'a Rulebook,
    pub catalogue: &'a Catalogue,
}

impl Style<'_> {
    fn text(self, words: &Message) -> String {
        self.markup.text(&words.text(self.language))
    }

    fn bold(self, words: &Message) -> String {
        self.markup.bold(&words.text(self.language))
    }

    fn sentence(self, told: &Told<'_>) -> String {
        let words = told.words.text(self.language);
        let sum = told.detail.filter(|_| told.is_scoring);
        self.markup.text(&sum.map_or(words.clone(), |sum| format!("{} ({sum}).", words.trim_end_matches('.'))))
    }

    fn source(self, text: &str, url: Option<&str>) -> String {
        let shown = &without_address(text, url);
        let source = url.map_or_else(|| self.markup.text(shown), |url| self.markup.link(url, shown));
        format!("{} {source}", self.text(&message!("Source:")))
    }
}

impl Played<'_> {
    pub fn example(&self, style: Style<'_>) -> Example {
        let (markup, title) = (style.markup, &self.scenario.heading.title);
        let scenes = narration::scenes(self.source, self.transcript);
        let scenes: Vec<_> = scenes.iter().filter(|scene| !scene.is_expectation || !scene.held).collect();
        let (mut blocks, mut pictures) = (vec![markup.heading(title)], Vec::new());
        if let Some(first) = self.verdict.diagnostics.first() {
            let warning = style.bold(&message!("This example does not hold:"));
            blocks.push(format!("{warning} {}", markup.text(&first.summary())));
        }
        for part in scenes.chunk_by(|one, next| one.block_number == next.block_number) {
            blocks.extend(part[0].heading().map(|heading| style.bold(&heading)));
            let is_last = scenes.last().is_some_and(|last| last.block_number == part[0].block_number);
            for run in runs(part) {
                let sentences = run.iter().flat_map(|scene| &scene.sentences);
                blocks.push(markup.list(&sentences.map(|told| style.sentence(told)).collect::<Vec<_>>()));
                let Some(shown) = run.last().filter(|it| it.has_step || it.block_number == 0 || is_last) else {
                    continue;
                };
                let picture = svg::scene(shown, style.language);
                // A wiki has one name space for all its pictures, so the name changes with the picture.
                let name = format!(
                    "Carc-{}-{}-{:06x}.png",
                    slug(title, 40).trim_end_matches('-'),
                    pictures.len() + 1,
                    fingerprint(&picture) >> 40
                );
                blocks.push(markup.picture(style.pictures_at, &name, &shown.text(style.language)));
                pictures.push((name, picture));
            }
        }
        let scores = self.transcript.end.players.iter().zip(&self.transcript.scores);
        let scores = scores.map(|(name, score)| format!("{} {score}", narration::player(name).text(style.language)));
        let scores = markup.text(&scores.collect::<Vec<_>>().join(", "));
        blocks.push(format!("{} {scores}", style.bold(&message!("Scores:"))));
        blocks.extend(self.rulings().into_iter().map(|about| self.ruling(about, style)));
        blocks.extend(self.scenario.heading.sources.iter().map(|text| style.source(text, web_address_in(text))));
        Example { text: blocks.join("\n\n") + "\n", pictures }
    }

    /// Those that it cites, then any other that is not played as usual.
    fn rulings(&self) -> Vec<&About> {
        let ids = &self.scenario.heading.rulings;
        let own = |id: &str| self.scenario.cited.iter().map(|&it| about(it)).find(|it| it.id == id);
        let cited = ids.iter().filter_map(|id| own(id).or_else(|| self.catalogue.get(id)));
        let others = disputed([&default_rulebook(), self.rulebook]).into_iter().map(|it| -> &About { about(it) });
        cited.chain(others.filter(|about| !ids.iter().any(|id| *id == about.id))).collect()
    }

    fn ruling(&self, ruling: &About, style: Style<'_>) -> String {
        let Style { markup, language, .. } = style;
        let played = find_ruling(&ruling.id).map(|it| self.rulebook.get(it));
        let usual = ruling.default_reading();
        let words = if ruling.text.is_empty() { ruling.clauses.join("; ") } else { language.text_under(ruling, usual) };
        let mut notes = Vec::new();
        if let Some(reading) = played.filter(|&reading| reading != usual) {
            let other = language.text_under(ruling, reading);
            notes.push(style.text(&message!("This example is played another way: {0}", other)));
        }
        if !ruling.standing.is_settled() {
            notes.push(style.text(&standing_meaning(ruling)));
        }
        if !ruling.source.is_empty() || ruling.url().is_some() {
            notes.push(style.source(&ruling.source, ruling.url()));
        }
        notes.extend(language.ruling(ruling).map(|_| markup.text(&language.translation_note)));
        notes.push(style.text(&message!("Its id in carc: {0}", &*ruling.id)));
        let label = markup.bold(&format!("{}:", standing_label(ruling).text(language)));
        format!("{label} {}\n\n{}", markup.text(&words), markup.list(&notes))
    }
}

/// A turn in runs that each end where a picture belongs: at a refusal, and at the last step, before its figure goes home.
fn runs<'a, 's>(part: &'a [&'a Scene<'s>]) -> Vec<&'a [&'a Scene<'s>]> {
    let last_step = part.iter().rfind(|scene| scene.has_step && scene.refused.is_none());
    part.split_inclusive(|scene| scene.refused.is_some() || last_step.is_some_and(|last| std::ptr::eq(*last, *scene)))
        .collect()
}
