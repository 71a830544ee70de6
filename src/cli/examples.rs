//! Where a worked example and its pictures go.

use std::path::Path;

use rayon::prelude::*;

use super::console::Console;
use super::pictures::png_of;
use super::writer::{Content, Writer};
use super::{JobError, files};
use crate::report::example::Example;
use crate::text::counted;

/// `out` is a folder for the pictures, or a file for the text, which then has the pictures beside it.
pub fn deliver(example: &Example, out: Option<&Path>, writer: &Writer, console: &mut Console) -> Result<(), JobError> {
    let pictures = counted(example.pictures.len(), "picture");
    if example.text.is_empty() {
        return Ok(());
    }
    let Some(out) = out else {
        console.print(&example.text);
        Console::note(&format!("Add `--out FOLDER` to get its {pictures} as files."));
        return Ok(());
    };
    let text_file = (out.extension().is_some() && !out.is_dir()).then_some(out);
    let folder = text_file.map_or(out, |file| file.parent().unwrap_or(Path::new("")));
    if let Some(file) = text_file.filter(|file| !files::read(file).is_ok_and(|old| old.text == example.text)) {
        writer.write(file, Content::Example, example.text.as_bytes())?;
    }
    let write = |(name, svg): &(String, String)| writer.write(&folder.join(name), Content::Picture, &png_of(svg)?);
    if let Some(error) = example.pictures.par_iter().find_map_first(|picture| write(picture).err()) {
        return Err(error);
    }
    if text_file.is_none() {
        console.print(&example.text);
    }
    Console::note(&format!(
        "Wrote {pictures} to {}, to upload under the same names.",
        files::name_of(if folder == "" { Path::new(".") } else { folder })
    ));
    Ok(())
}
