//! A word list as a tree of prefixes, for searches that try many spellings.

use std::ops::Range;

use onplay_engine::pack::WordList;

/// In a search, stands for any one character.
pub const ANY: char = '?';

pub struct Trie {
    /// Level by level, so that a node's children lie together, in order.
    nodes: Vec<Node>,
}

struct Node {
    label: char,
    /// The children end where those of the next node start.
    first_child: u32,
    /// The place in the list of the entry that ends here, counted from 1; else 0.
    entry: u32,
}

impl Trie {
    pub fn new(words: &WordList) -> Self {
        let mut nodes = vec![Node { label: '\0', first_child: 0, entry: 0 }];
        // What is left of each entry below the level being built.
        let mut rests: Vec<&str> = words.iter().collect();
        // For each node not yet visited, the entries that go through it.
        let mut spans = std::collections::VecDeque::new();
        spans.push_back(0..rests.len());
        let mut parent = 0;
        while let Some(span) = spans.pop_front() {
            nodes[parent].first_child = nodes.len() as u32;
            let mut last_label = None;
            for entry in span {
                let mut rest = rests[entry].chars();
                let Some(label) = rest.next() else {
                    nodes[parent].entry = entry as u32 + 1;
                    continue;
                };
                rests[entry] = rest.as_str();
                if last_label.replace(label) != Some(label) {
                    nodes.push(Node { label, first_child: 0, entry: 0 });
                    spans.push_back(entry..entry);
                }
                if let Some(child) = spans.back_mut() {
                    child.end = entry + 1;
                }
            }
            parent += 1;
        }
        nodes.push(Node { label: '\0', first_child: nodes.len() as u32, entry: 0 });
        nodes.shrink_to_fit();
        Self { nodes }
    }

    fn children(&self, node: usize) -> Range<usize> {
        self.nodes[node].first_child as usize..self.nodes[node + 1].first_child as usize
    }

    fn child(&self, node: usize, label: char) -> Option<usize> {
        let children = self.children(node);
        let place = self.nodes[children.clone()].binary_search_by_key(&label, |child| child.label);
        place.ok().map(|place| children.start + place)
    }

    /// The characters that follow `prefix` in some entry, in order.
    pub fn after(&self, prefix: &str) -> impl Iterator<Item = char> {
        let node = prefix.chars().try_fold(0, |node, label| self.child(node, label));
        node.into_iter().flat_map(|node| self.children(node)).map(|child| self.nodes[child].label)
    }

    /// The first `most` entries that use exactly the characters of `text`, and the work it took.
    /// The search gives up once that is over `budget`.
    pub fn anagrams(&self, text: &str, most: usize, budget: u64) -> (Vec<usize>, u64) {
        let mut letters: Vec<char> = text.chars().filter(|letter| *letter != ANY).collect();
        letters.sort_unstable();
        let length = text.chars().count();
        let stock = letters.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect();
        let mut search = Search { trie: self, stock, found: Vec::new(), most, work: 0, budget };
        search.descend(0, length, length - letters.len());
        (search.found, search.work)
    }
}

struct Search<'a> {
    trie: &'a Trie,
    /// How many of each character are unused, in order.
    stock: Vec<(char, usize)>,
    found: Vec<usize>,
    most: usize,
    work: u64,
    budget: u64,
}

impl Search<'_> {
    fn descend(&mut self, node: usize, left: usize, spare: usize) {
        if left == 0 {
            self.found.extend((self.trie.nodes[node].entry as usize).checked_sub(1));
            return;
        }
        let mut place = 0;
        for child in self.trie.children(node) {
            if self.found.len() >= self.most || self.work > self.budget {
                return;
            }
            let label = self.trie.nodes[child].label;
            while self.stock.get(place).is_some_and(|held| held.0 < label || held.1 == 0) {
                place += 1;
            }
            match self.stock.get(place) {
                Some(held) if held.0 == label => {
                    self.work += 1;
                    self.stock[place].1 -= 1;
                    self.descend(child, left - 1, spare);
                    self.stock[place].1 += 1;
                }
                _ if spare > 0 => {
                    self.work += 1;
                    self.descend(child, left - 1, spare - 1);
                }
                Some(_) => {}
                None => return,
            }
        }
    }
}
