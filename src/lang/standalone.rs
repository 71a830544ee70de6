//! One scenario as a file of its own.

use super::syntax::Statement;
use super::{Document, Node, RuleOverride, Scenario, print, quoted, rule_nodes};
use crate::rules::Catalogue;
use crate::source::Span;

impl Document {
    /// The scenario with its comments, all that it uses of its file, and the rules in `set` that the call gave it.
    pub fn standalone(&self, scenario: &Scenario, set: &[RuleOverride], catalogue: &Catalogue) -> String {
        let is_own = |it: &RuleOverride| scenario.overrides.iter().any(|own| own.ruling == it.ruling);
        let rules: Vec<_> = set.iter().filter(|it| it.house_rule().is_some() || !is_own(it)).copied().collect();
        let uses = catalogue.uses().names();
        let use_line = (!uses.is_empty()).then(|| Node::Line(format!("use {}", uses.join(", "))));
        let mut text = print(&use_line.into_iter().chain(rule_nodes(&rules)).collect::<Vec<_>>());

        let extent = scenario.heading.extent;
        let own = self.scenarios.binary_search_by_key(&extent.start, |it| it.statement.extent().start);
        let blocks = self.setups.values().chain(own.ok().map(|index| &self.scenarios[index].statement));
        let statements = self.header.iter().chain(blocks.flat_map(Statement::body));
        let mut rewritten: Vec<_> = statements.filter_map(|it| without_own_rulings(it, catalogue)).collect();
        rewritten.sort();
        for stretch in self.opening_of(&scenario.heading).into_iter().chain([extent]) {
            if !text.is_empty() && self.source.slice(stretch).contains('{') {
                text.push('\n');
            }
            let mut rest = self.with_comments(stretch);
            for (span, lines) in rewritten.iter().filter(|(it, _)| stretch.range().contains(&it.range().start)) {
                text = text + self.source.slice(Span { end: span.start, ..rest }) + lines;
                rest.start = span.end;
            }
            text = text + self.source.slice(rest) + "\n";
        }
        text
    }

    /// A stretch with the comment lines right above it, and the comment that ends its last line.
    fn with_comments(&self, stretch: Span) -> Span {
        let (before, after) = (&self.source.text[..stretch.range().start], &self.source.text[stretch.range().end..]);
        let is_comment = |line: &str| line.trim_start().starts_with('#');
        let mut above = before.rsplit('\n');
        let lead = above.next().filter(|indent| indent.trim().is_empty()).map_or(0, |indent| {
            let comments: usize = above.take_while(|line| is_comment(line)).map(|line| line.len() + 1).sum();
            if comments > 0 { comments + indent.len() } else { 0 }
        });
        let tail = after.lines().next().filter(|rest| is_comment(rest)).map_or(0, str::len);
        Span::from(before.len() - lead..stretch.range().end + tail)
    }
}

/// A `ruling` line that cites a user's `rulings.toml`, which does not come along, with those rulings as sources.
fn without_own_rulings(statement: &Statement, catalogue: &Catalogue) -> Option<(Span, String)> {
    let ids = statement.rest().iter().filter(|_| statement.keyword() == "ruling").filter_map(|token| token.word());
    let line = |id: &str| match catalogue.get(id).filter(|_| catalogue.find(id).is_none()) {
        Some(about) => format!("source {}", quoted(&format!("{id}: {}", about.text))),
        None => format!("ruling {id}"),
    };
    let lines: Vec<_> = ids.map(line).collect();
    lines.iter().any(|line| line.starts_with("source")).then(|| (statement.span, lines.join("; ")))
}
