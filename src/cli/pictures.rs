//! The formats of the commands that can draw, and where their result goes.

use std::io::IsTerminal;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::console::Console;
use super::writer::{Content, Writer};
use super::{Format, JobError, files};
use crate::draw::png::{self, PngError};
use crate::report::markup::Markup;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum OutputFormat {
    Text,
    Json,
    Svg,
    Png,
    Mediawiki,
    Bbcode,
    Markdown,
}

#[derive(clap::Args)]
pub struct Output {
    /// How to report [default: text, or what the name after --out ends in]
    #[arg(long, value_enum)]
    format: Option<OutputFormat>,
    /// Write the picture to this .svg or .png file, or the pictures of a worked example to this folder
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Replace that file even if it is read-only or no picture; never an input
    #[arg(long, requires = "out")]
    force: bool,
}

/// `--format` for a command that has no worked examples.
pub fn without_markups(format: clap::Arg) -> clap::Arg {
    let names = PossibleValuesParser::new(["text", "json", "svg", "png"]);
    format.value_parser(names.try_map(|name| OutputFormat::from_str(&name, false)))
}

impl Output {
    /// The format of a result in words.
    pub fn format(&self) -> Format {
        if self.format == Some(OutputFormat::Json) { Format::Json } else { Format::Text }
    }

    pub fn markup(&self) -> Option<Markup> {
        match self.format? {
            OutputFormat::Mediawiki => Some(Markup::MediaWiki),
            OutputFormat::Bbcode => Some(Markup::BbCode),
            OutputFormat::Markdown => Some(Markup::Markdown),
            _ => None,
        }
    }

    /// The file that `--out` names, and what writes it.
    pub fn target<'a>(&self, inputs: impl IntoIterator<Item = &'a Path>) -> (Writer, Option<&Path>) {
        (Writer::new(inputs, self.force), self.out.as_deref().filter(|it| *it != files::STANDARD_INPUT))
    }

    pub fn is_picture(&self) -> bool {
        self.out.is_some() || matches!(self.format, Some(OutputFormat::Svg | OutputFormat::Png))
    }

    pub fn deliver<'a>(
        &self,
        svg: String,
        inputs: impl IntoIterator<Item = &'a Path>,
        console: &mut Console,
    ) -> Result<(), JobError> {
        let (writer, file) = self.target(inputs);
        let named = |extension| self.out.as_ref().is_some_and(|path| files::has_extension(path, extension));
        let bytes = match self
            .format
            .or(named("svg").then_some(OutputFormat::Svg))
            .or(named("png").then_some(OutputFormat::Png))
        {
            Some(OutputFormat::Svg) => svg.into_bytes(),
            Some(OutputFormat::Png) if self.out.is_none() && std::io::stdout().is_terminal() => {
                return Err(JobError::of_call("a terminal cannot show a PNG", "add `--out board.png`"));
            }
            Some(OutputFormat::Png) => png_of(&svg)?,
            _ => {
                let help = "name a .svg or .png file, or add `--format svg` or `--format png`";
                return Err(JobError::of_call("`--out` is for pictures", help));
            }
        };
        match file {
            Some(path) => writer.write(path, Content::Picture, &bytes)?,
            None => console.write(&bytes),
        }
        Ok(())
    }
}

pub fn png_of(svg: &str) -> Result<Vec<u8>, JobError> {
    png::render(svg).map_err(|error| match error {
        PngError::TooLarge => JobError::of_call(
            "this is too much for one PNG",
            "pick one scenario with `--title`, leave out `--steps`, or use `--format svg`",
        ),
        PngError::Renderer(reason) => {
            JobError::of_call(format!("the PNG cannot be made: {reason}"), "use `--format svg`")
        }
    })
}
