//! The `carc` command as its users meet it: files in, text and an exit status out.

mod bad_input;
mod check;
mod commands;
mod diagnostics;
mod example;
mod folder;
mod formats;
mod hostile_text;
mod house_rules;
mod limits;
mod own_rulings;
mod saved_games;
mod snapshot_files;
mod spellings;
