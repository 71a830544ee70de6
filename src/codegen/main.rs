//! The build script. It turns `scenarios/*/rulings.toml` into typed handles, and finds the languages.

#[path = "../rules/catalogue/file.rs"]
mod file;

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

use file::{RulingEntry, RulingsFile};

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    // A new `rulings.toml` is found with the next change to an expansion, which is needed before any code can use it.
    println!("cargo::rerun-if-changed=src/expansions");
    let root = PathBuf::from(env::var("CARGO_MANIFEST_DIR")?);
    // Cargo sees a new scenario file only if it watches the folder, and then every edit there rebuilds the library.
    // So a debug build looks for new files when it runs. A release build must not depend on its source tree.
    if env::var("PROFILE")? == "debug" {
        println!("cargo::rustc-env=CARC_SOURCE_SCENARIOS={}", root.join("scenarios").display());
    } else {
        println!("cargo::rerun-if-changed=scenarios");
    }
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let mut files = Vec::new();
    walk(&root.join("scenarios"), &mut files)?;
    files.sort_by_key(|path| (!path.starts_with(root.join("scenarios/base")), path.clone()));

    let mut entries = Vec::new();
    let mut gaps = Vec::new();
    for path in files.iter().filter(|path| path.ends_with("rulings.toml")) {
        let name = path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
        println!("cargo::rerun-if-changed={name}");
        let parsed: RulingsFile = toml::from_str(&fs::read_to_string(path)?).map_err(|it| format!("{name}: {it}"))?;
        let page = name.split('/').nth(1).unwrap_or_default();
        gaps.extend(parsed.missing.into_iter().map(|gap| (page.to_owned(), gap.into_inner())));
        entries.extend(parsed.ruling);
    }
    fs::write(out.join("languages.rs"), languages(&root.join("src/languages"))?)?;
    fs::write(out.join("gaps.rs"), format!("&{gaps:?}"))?;
    fs::write(out.join("rulings.rs"), table(&entries)?)?;
    fs::write(out.join("handles.rs"), handles(&entries)?)?;
    Ok(())
}

fn walk(folder: &Path, files: &mut Vec<PathBuf>) -> Outcome<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { walk(&path, files)? } else { files.push(path) }
    }
    Ok(())
}

/// The code and the text of each language's file.
fn languages(folder: &Path) -> Outcome<String> {
    let mut files = Vec::new();
    walk(folder, &mut files)?;
    files.retain(|path| path.extension().is_some_and(|it| it == "toml"));
    files.sort();
    let mut code = String::from("&[");
    for path in files {
        let (name, path) = (path.file_stem().unwrap_or_default().to_string_lossy(), path.to_string_lossy());
        write!(code, "({name:?}, include_str!({path:?})),")?;
    }
    Ok(code + "]")
}

fn table(entries: &[RulingEntry]) -> Outcome<String> {
    let mut code = String::from("&[\n");
    for (index, entry) in entries.iter().enumerate() {
        let RulingEntry { text, source, url, standing, why, house_rule, clauses, .. } = entry;
        let id = entry.id.get_ref();
        if entries[..index].iter().any(|other| other.id == entry.id) {
            return Err(format!("{id} is listed twice").into());
        }
        let readings = match (&entry.default, entry.range, entry.probe) {
            (None, None, None) if entry.readings.is_empty() => "Readings::Fixed".to_owned(),
            (Some(default), Some([least, most]), Some(probe)) => {
                let default: u32 = default.parse()?;
                format!("Readings::Number {{ default: {default}, least: {least}, most: {most}, probe: {probe} }}")
            }
            (Some(default), None, None) if !entry.readings.is_empty() => {
                let all: Vec<_> = [(default, text)].into_iter().chain(&entry.readings).collect();
                format!("Readings::Named(&{all:?})")
            }
            _ => return Err(format!("{id} needs a default with either readings, or a range and a probe").into()),
        };
        writeln!(
            code,
            "About {{ id: Text({id:?}), text: Text({text:?}), source: Text({source:?}), own_url: Text({url:?}), \
             standing: Standing::{standing:?}, why: Text({why:?}), is_house_rule: {house_rule}, \
             readings: {readings}, clauses: &{clauses:?} }},"
        )?;
    }
    Ok(code + "]")
}

fn handles(entries: &[RulingEntry]) -> Outcome<String> {
    let mut pages = std::collections::BTreeMap::<String, String>::new();
    for (index, entry) in entries.iter().enumerate() {
        let id = entry.id.get_ref();
        let (page, name) = id.split_once('.').ok_or_else(|| format!("{id} needs a dot after its page"))?;
        let constant = name.replace('-', "_").to_uppercase();
        let constant = if constant.starts_with(char::is_numeric) { format!("N{constant}") } else { constant };
        let ruling = format!("Ruling({index})");
        let names: Vec<&str> = entry.default.iter().chain(entry.readings.keys()).map(String::as_str).collect();
        let code = pages.entry(page.replace('-', "_")).or_default();
        match names[..] {
            [] => writeln!(code, "pub const {constant}: Ruling = {ruling};")?,
            [_] => writeln!(code, "pub const {constant}: Number = Number {{ ruling: {ruling} }};")?,
            ["on", "off"] | ["off", "on"] => {
                let on = u8::from(names[0] != "on");
                writeln!(code, "pub const {constant}: Switch = Switch {{ ruling: {ruling}, on: Reading({on}) }};")?;
            }
            _ => {
                let kind = camel(name);
                let variants: Vec<_> = names.iter().map(|name| camel(name)).collect();
                let paths: Vec<_> = variants.iter().map(|variant| format!("{kind}::{variant}")).collect();
                let (variants, paths) = (variants.join(", "), paths.join(", "));
                writeln!(code, "#[derive(Clone, Copy, PartialEq, Eq)] pub enum {kind} {{ {variants} }}")?;
                writeln!(
                    code,
                    "pub const {constant}: Choice<{kind}> = Choice {{ ruling: {ruling}, readings: &[{paths}] }};"
                )?;
            }
        }
    }
    let modules = pages.iter().map(|(page, code)| format!("pub mod {page} {{\nuse crate::game::*;\n{code}}}\n"));
    Ok(modules.collect())
}

fn camel(name: &str) -> String {
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let camel: String = words.map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    if camel.starts_with(char::is_numeric) { format!("Is{camel}") } else { camel }
}
