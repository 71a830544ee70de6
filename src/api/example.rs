//! Scenarios in plain sentences, for a program.

use super::{Checked, Error, Language, Suite};
use crate::game::PlayerId;
use crate::ide::example;
use crate::narration::{self, Narrator};
use crate::report::example::Style;
pub use crate::report::markup::Markup;

/// Scenarios as `carc run --format mediawiki` writes them.
#[derive(Debug)]
#[non_exhaustive]
pub struct WorkedExample {
    /// What to paste.
    pub text: String,
    /// The name that the text gives each picture, and the picture as SVG. The name ends in `.png`, as few wikis and forums take SVG.
    pub pictures: Vec<(String, String)>,
    /// How the scenarios came out. One with an error has no example.
    pub checked: Checked,
}

/// What one line of a scenario did.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ToldStep {
    /// The line, from 1. The set-up is on the scenario's first line.
    pub line: usize,
    /// Such as "Red closes the city and scores 4 points."
    pub sentences: Vec<String>,
}

impl Suite {
    /// The selected scenarios as worked examples. `pictures_at` is the address that the pictures will have, or empty.
    ///
    /// ```
    /// use carcassonne_rulings::{Language, Markup, Rulebook, Suite};
    ///
    /// let text = "scenario \"A town\" { red { place FFCF at 0,-1; put meeple on city } }";
    /// let suite = Suite::new([("town.carc", text)], &Rulebook::new());
    /// let example = suite.worked_example(Markup::Markdown, Language::default(), "")?;
    /// assert!(example.text.contains("- Red closes the city and scores 4 points"));
    /// assert!(example.text.contains(&example.pictures[0].0));
    /// # Ok::<(), carcassonne_rulings::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Suite::check`], or if there would be more than 1,000 pictures.
    pub fn worked_example(
        &self,
        markup: Markup,
        language: Language,
        pictures_at: &str,
    ) -> Result<WorkedExample, Error> {
        let style = Style { markup, language: language.0, pictures_at };
        let (example, reports) = example::write(&self.inner, &self.filter, self.rulebook.readings.clone(), style)
            .map_err(Error::of_job_error)?;
        Ok(WorkedExample { text: example.text, pictures: example.pictures, checked: Checked(reports) })
    }
}

impl Checked {
    /// The steps of the record that [`Suite::run`] keeps, scenario after scenario.
    #[must_use]
    pub fn told_steps(&self, language: Language) -> Vec<ToldStep> {
        let mut steps = Vec::new();
        for file in &self.0 {
            let transcripts = file.verdicts.iter().filter_map(|verdict| verdict.transcript.as_deref());
            steps.extend(transcripts.flat_map(|it| narration::scenes(&file.source, it)).map(|scene| ToldStep {
                line: file.source.line_of(scene.span),
                sentences: scene.sentences.iter().map(|told| told.words.text(language.0)).collect(),
            }));
        }
        steps
    }
}

impl Language {
    /// A step as a plain sentence, played by the player in that seat unless it names another. None if it is no step.
    ///
    /// ```
    /// let players = ["red".to_owned(), "blue".to_owned()];
    /// let sentence = carcassonne_rulings::Language::default().step("put meeple on city", &players, 1);
    /// assert_eq!(sentence.unwrap(), "Blue puts a meeple on the city.");
    /// ```
    #[must_use]
    pub fn step(self, written: &str, players: &[String], seat: usize) -> Option<String> {
        players.get(seat)?;
        Some(Narrator::new(players).written_step(written, PlayerId::at_seat(seat))?.text(self.0))
    }
}
