//! Parts merged into features, with their open ends counted.

use super::{Kind, Part, TileId};

/// A part of a tile on the board. It never changes, so figures and tokens hold on to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PartId(pub(super) u32);

impl PartId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub part: &'static Part,
    /// The part's kind, unless something has been built over it.
    pub kind: &'static Kind,
    pub tile: TileId,
    /// The part that represents the feature. `size` and `open` are up to date only there.
    pub root: PartId,
    /// The feature's parts form a ring through this link.
    pub next: PartId,
    pub size: u32,
    /// Half-edges that face an empty cell, or for a building the neighbours that it lacks.
    pub open: u32,
}

#[derive(Debug, Default)]
pub(super) struct Features {
    nodes: Vec<Node>,
}

crate::clone_by_field!(Features: nodes);

impl Features {
    pub fn reserve(&mut self, parts: usize) {
        self.nodes.reserve(parts);
    }

    pub fn next_id(&self) -> PartId {
        PartId(self.nodes.len() as u32)
    }

    #[inline]
    pub fn add(&mut self, part: &'static Part, tile: TileId, open: u32) {
        let id = self.next_id();
        self.nodes.push(Node { part, kind: part.kind, tile, root: id, next: id, size: 1, open });
    }

    pub fn node(&self, part: PartId) -> &Node {
        &self.nodes[part.index()]
    }

    pub fn node_mut(&mut self, part: PartId) -> &mut Node {
        &mut self.nodes[part.index()]
    }

    pub fn close(&mut self, part: PartId, ends: u32) {
        let root = self.node(part).root;
        self.nodes[root.index()].open -= ends;
    }

    pub fn open(&mut self, part: PartId, ends: u32) {
        let root = self.node(part).root;
        self.nodes[root.index()].open += ends;
    }

    /// Joins two parts across an edge, which closes `ends` half-edges between them. It gives the open ends left.
    #[inline]
    pub fn join(&mut self, one: PartId, other: PartId, ends: u32) -> u32 {
        let nodes = &mut self.nodes[..];
        let (mut kept, mut gone) = (nodes[other.index()].root, nodes[one.index()].root);
        if kept == gone {
            nodes[kept.index()].open -= ends;
            return nodes[kept.index()].open;
        }
        // Renaming the smaller feature keeps look-ups to one step and merging to n log n in all.
        if nodes[kept.index()].size < nodes[gone.index()].size {
            std::mem::swap(&mut kept, &mut gone);
        }
        let Node { next, size, open, .. } = nodes[gone.index()];
        let mut part = next;
        while part != gone {
            nodes[part.index()].root = kept;
            part = nodes[part.index()].next;
        }
        let root = &mut nodes[kept.index()];
        let after_root = std::mem::replace(&mut root.next, next);
        (root.size, root.open) = (root.size + size, root.open + open - ends);
        let left = root.open;
        (nodes[gone.index()].root, nodes[gone.index()].next) = (kept, after_root);
        left
    }

    /// Makes the part a feature by itself. The caller must do the same for every other part of its feature.
    pub fn detach(&mut self, part: PartId, open: u32) {
        self.nodes[part.index()] = Node { root: part, next: part, size: 1, open, ..*self.node(part) };
    }

    pub fn roots_of(&self, kind: &Kind) -> impl Iterator<Item = PartId> {
        let of_kind = self.nodes.iter().enumerate().filter(move |(_, node)| node.kind == kind);
        of_kind.filter(|(index, node)| node.root.index() == *index).map(|(_, node)| node.root)
    }

    pub fn ring(&self, start: PartId) -> impl Iterator<Item = PartId> {
        std::iter::successors(Some(start), move |&part| Some(self.node(part).next).filter(|&next| next != start))
    }
}
