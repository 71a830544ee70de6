//! Changing one scenario of a text. Comments stay, and so does the layout of all that is not changed.

mod grid;

use std::ops::Range;

use super::keywords::HEADING_WORDS;
use super::page::INDENT;
use super::syntax::{self, Statement, Tree, is_setup};
use super::{Node, print, quoted};
use crate::source::Span;
use crate::source::typed::key;

/// The usual order of a set-up. Other lines, such as house rules, go where `rule` does.
const ORDER: [&str; 9] = ["ruling", "source", "known-failure", "use", "players", "start", "rule", "board", "given"];

/// A text, and the scenario in it that is being changed. A span is only good until the next change.
pub struct Edit {
    pub text: String,
    scenario: usize,
    tree: Tree,
}

impl Edit {
    /// The scenario must be there, and have a block.
    pub fn new(text: &str, scenario: usize) -> Edit {
        Edit { text: text.into(), scenario, tree: syntax::parse(text) }
    }

    fn scenarios(&self) -> impl Iterator<Item = &Statement> {
        self.tree.statements.iter().filter(|it| it.keyword() == "scenario")
    }

    fn scenario(&self) -> &Statement {
        self.scenarios().nth(self.scenario).expect("no change removes a scenario")
    }

    fn replace(&mut self, range: Range<usize>, new: &str) {
        self.text.replace_range(range, new);
        self.tree = syntax::parse(&self.text);
    }

    pub fn set_title(&mut self, title: &str) {
        self.replace(self.scenario().span.range(), &format!("scenario {}", quoted(title)));
    }

    /// Gives a player another name, in the whole file if no other scenario shares it.
    pub fn rename(&mut self, old: &str, new: &str) {
        let is_alone = self.scenarios().count() == 1;
        let mut open: Vec<_> = if is_alone { self.tree.statements.iter().collect() } else { vec![self.scenario()] };
        let (old, mut spans) = (key(old), Vec::new());
        while let Some(statement) = open.pop() {
            spans.extend(statement.tokens.iter().filter(|it| it.is(&old)).map(|it| it.span));
            open.extend(statement.body());
        }
        spans.sort_unstable();
        spans.iter().rev().for_each(|span| self.text.replace_range(span.range(), new));
        self.tree = syntax::parse(&self.text);
    }

    /// Adds a line or a block to the set-up, after those that usually come before it.
    pub fn add_to_setup(&mut self, node: Node) {
        let rank = |keyword: &str| ORDER.iter().position(|&it| it == keyword).unwrap_or(ORDER.len() - 3);
        let own = rank(print(std::slice::from_ref(&node)).split([' ', '\n']).next().unwrap_or_default());
        let place = self.setup().iter().rposition(|it| rank(it.keyword()) <= own).map_or(0, |last| last + 1);
        self.insert(self.scenario().clone(), place, &[node]);
    }

    fn setup(&self) -> &[Statement] {
        let body = self.scenario().body();
        &body[..body.iter().take_while(|it| is_setup(it) || HEADING_WORDS.contains(&it.keyword())).count()]
    }

    /// Makes one line, such as `use a, b`, of all with its keyword. The top of the file counts if no other scenario shares it.
    pub fn set_list(&mut self, keyword: &str, items: &[String]) {
        let top = self.tree.statements.iter().filter(|_| self.scenarios().count() == 1);
        let lines = top.chain(self.setup()).filter(|it| it.keyword() == keyword);
        let mut changes: Vec<_> = lines.map(|it| (it.span, Vec::new())).collect();
        let line = (!items.is_empty()).then(|| format!("{keyword} {}", items.join(", ")));
        match changes.first_mut() {
            Some((_, first)) => first.extend(line),
            None => return line.into_iter().for_each(|line| self.add_to_setup(Node::Line(line))),
        }
        self.rewrite(changes);
    }

    /// Adds lines after the one of the script with this span, or else after the set-up. The span of a block's heading
    /// means its start, and that of its closing brace the place after it.
    pub fn add_to_script(&mut self, after: Option<Span>, nodes: &[Node]) {
        let scenario = self.scenario().clone();
        let Some(after) = after else { return self.insert(scenario.clone(), self.setup().len(), nodes) };
        let holder =
            |block: &Statement| block.body().iter().position(|it| it.extent().range().contains(&after.range().start));
        let index = holder(&scenario).unwrap_or(scenario.body().len().saturating_sub(1));
        match scenario.body().get(index) {
            Some(turn @ Statement { block: Some(block), .. }) if after != block.close => {
                self.insert(turn.clone(), holder(turn).map_or(0, |it| it + 1), nodes);
            }
            _ => self.insert(scenario, index + 1, nodes),
        }
    }

    /// Puts lines in the place of statements, or of a board's tiles. With no lines they are removed.
    pub fn rewrite(&mut self, mut changes: Vec<(Span, Vec<String>)>) {
        changes.sort_by_key(|(span, _)| std::cmp::Reverse(*span));
        changes.dedup_by_key(|(span, _)| *span);
        for (span, lines) in changes {
            let Some(statement) = innermost(&self.tree.statements, span) else { continue };
            if statement.is_row() {
                let width = span.range().len();
                self.replace(span.range(), &format!("{:width$}", lines.first().map_or(".", String::as_str)));
                continue;
            }
            let extent = statement.extent().range();
            let comments = self.tree.comments.iter().filter(|it| extent.contains(&it.range().start));
            let comments: Vec<_> = comments.map(|it| self.text[it.range()].to_owned()).collect();
            let new_line = format!("\n{}", self.indent_at(extent.start));
            let new = [&comments[..], &lines].concat().join(&new_line);
            match (comments.is_empty(), lines.is_empty()) {
                (true, true) => self.replace(self.with_its_gap(extent), ""),
                // Nothing may follow a comment on its line.
                (false, true) if !self.rest_of_line(extent.end).trim().is_empty() => {
                    self.replace(extent, &(new + &new_line));
                }
                _ => self.replace(extent, &new),
            }
        }
    }

    /// A statement with the `;` after it, or with its whole line if it stands alone.
    fn with_its_gap(&self, statement: Range<usize>) -> Range<usize> {
        let (start, rest) = (self.line_start(statement.start), self.rest_of_line(statement.end));
        let gap = rest.len() - rest.trim_start_matches([' ', '\t', ';']).len();
        let before = &self.text[start..statement.start];
        if gap == rest.len() && before == self.indent_at(start) {
            start..(statement.end + gap + 1).min(self.text.len())
        } else if rest[gap..].starts_with('}') {
            start + before.trim_end_matches([' ', '\t', ';']).len()..statement.end
        } else {
            statement.start..statement.end + gap
        }
    }

    /// Adds lines to a block, before its statement with this index.
    fn insert(&mut self, parent: Statement, index: usize, nodes: &[Node]) {
        let Some(block) = &parent.block else { return };
        let outer = self.indent_at(parent.span.range().start).to_owned();
        let new_line = format!("\n{outer}{:INDENT$}", "");
        let printed = print(nodes);
        let new = printed.lines().fold(String::new(), |all, line| all + &new_line + line);
        let inside = block.open.range().end..block.close.range().start;
        if !self.text[inside.clone()].contains('\n') {
            let old = |part: &[Statement]| {
                part.iter().fold(String::new(), |all, it| all + &new_line + &self.text[it.extent().range()])
            };
            let (before, after) = block.statements.split_at(index);
            return self.replace(inside, &format!("{}{new}{}\n{outer}", old(before), old(after)));
        }
        let start = index.checked_sub(1).map_or(inside.start, |it| block.statements[it].extent().range().end);
        let next = block.statements.get(index).map(|it| it.span.range().start);
        let end = next.unwrap_or(inside.end).max(start);
        match self.text[start..end].find('\n') {
            Some(line_end) => self.replace(start + line_end..start + line_end, &new),
            None if next.is_some() => self.replace(start..end, &(new + &new_line)),
            None => self.replace(start..end, &format!("{new}\n{outer}")),
        }
    }

    fn line_start(&self, place: usize) -> usize {
        self.text[..place].rfind('\n').map_or(0, |end| end + 1)
    }

    fn rest_of_line(&self, place: usize) -> &str {
        self.text[place..].split('\n').next().unwrap_or_default()
    }

    /// The `>` of a quoted email counts as indent.
    fn indent_at(&self, place: usize) -> &str {
        let line = self.rest_of_line(self.line_start(place));
        &line[..line.len() - line.trim_start_matches([' ', '\t', '>']).len()]
    }
}

/// The smallest statement that holds a span.
fn innermost(statements: &[Statement], span: Span) -> Option<&Statement> {
    let found = statements.iter().find(|it| it.extent().range().contains(&span.range().start))?;
    innermost(found.body(), span).or(Some(found))
}
