//! Each definition's row of printed values.

use rustc_hash::FxHashMap;

use super::Declarer;
use crate::ids::{ById, CardTypeId, Cell, DefinitionId};
use crate::kinds::Kinds;
use crate::pack::defs::Map;
use crate::pack::{Name, Node, Short, Value};
use crate::schema::{AttrKind, Field, Names};
use crate::spelling;

/// How many printed values a pack may hold, once equal rows are shared.
const MOST_CELLS: usize = 40_000_000;

/// A row being filled in, and the cells that were given a value.
#[derive(Clone)]
struct Row {
    cells: ById<Cell, i64>,
    given: Vec<Cell>,
}

impl Declarer<'_> {
    fn names(&self) -> Names<'_> {
        Names { schema: &self.schema, catalog: self.catalog }
    }

    pub(super) fn print(&mut self) {
        let (catalog, mut rows) = (self.catalog, FxHashMap::default());
        let mut printers = ById::<Cell, _>::from(vec![Kinds::empty(); self.schema.width()]);
        let blank = Row { cells: vec![0; self.schema.width()].into(), given: Vec::new() };
        self.share(DefinitionId::NONE, &blank, &mut rows);
        let slot = self.defaults(Kinds::SLOT, false);
        self.share(DefinitionId::SLOT, &slot, &mut rows);
        for (at, seat) in catalog.seats.iter() {
            let mut row = self.defaults(Kinds::SEAT, at == 0);
            self.fill(&mut row, &seat.def.stats, seat.def.statuses.as_ref(), None);
            row.given.iter().for_each(|&cell| printers[cell] |= Kinds::SEAT);
            self.share(DefinitionId::of_seat(at), &row, &mut rows);
        }
        let mut by_type = ById::<CardTypeId, _>::from(vec![(blank, Vec::new())]);
        for (at, card_type) in catalog.card_types.iter() {
            let kinds = Kinds::of_type(CardTypeId::of_entry(at));
            let mut row = self.defaults(kinds, false);
            self.fill(&mut row, &card_type.def.stats, None, None);
            let needs: Vec<(Cell, &Name)> = card_type
                .def
                .needs
                .iter()
                .filter_map(|name| Some((self.printable(name)?, name)))
                .collect();
            needs.iter().for_each(|(cell, _)| printers[*cell] |= kinds);
            row.given.iter().for_each(|&cell| printers[cell] |= kinds);
            by_type.push((row, needs));
        }
        let declared = printers.clone();
        for (at, card) in catalog.cards.iter() {
            let (index, errors) = (self.schema.card_definition(at), self.problems.error_count());
            let card_type = self.schema.definitions[index].card_type;
            let (mut row, needs) = (by_type[card_type].0.clone(), &by_type[card_type].1);
            self.fill(&mut row, &card.def.stats, card.def.statuses.as_ref(), Some(at));
            let tags = catalog.tags_of(&card.def).map(|tag| &tag.value);
            for tag in tags.chain([&self.schema.types[card_type]]) {
                self.schema
                    .extras
                    .tags
                    .get(tag)
                    .into_iter()
                    .for_each(|&cell| self.put(&mut row, cell, 1));
            }
            row.given
                .iter()
                .filter(|_| !card_type.is_none())
                .for_each(|&cell| printers[cell] |= Kinds::of_type(card_type));
            if let Some((_, name)) = needs.iter().find(|(cell, _)| !row.given.contains(cell))
                && self.problems.error_count() == errors
                && !self
                    .problems
                    .has_error_in(crate::check::lint::extent(self.files, card.name.pos))
            {
                let message = format!(
                    "`{}` is of the type `{}`, so it needs `{name}` among its `stats`",
                    card.name, self.schema.types[card_type]
                );
                self.problems.error(card.name.pos, message);
            }
            if self.schema.printed.len() > MOST_CELLS {
                self.problems.stop(
                    card.name.pos,
                    format!("the cards have more than {MOST_CELLS} printed values in all"),
                );
                row = by_type[CardTypeId::NONE].0.clone();
            }
            self.share(index, &row, &mut rows);
        }
        for (at, stat) in catalog.stats.iter() {
            let cell = self.schema.stats[at];
            let pool = if stat.def.pool.is_some() { cell.pool_value() } else { cell };
            let attr = &mut self.schema.attrs[cell];
            attr.sure_holders = attr.holders;
            // A stat that is 0 unless it is printed is had by what prints it.
            if stat.def.applies_to.is_empty() && stat.def.default == 0 {
                let holders = printers[cell] | printers[pool];
                attr.sure_holders = declared[cell] | declared[pool];
                attr.is_had_by_printing = holders != Kinds::SEAT;
                let holders = if holders.is_empty() { Kinds::IN_GAME } else { holders };
                [cell, pool].into_iter().for_each(|cell| self.schema.attrs[cell].holders = holders);
            }
        }
    }

    fn share(&mut self, definition: DefinitionId, row: &Row, rows: &mut FxHashMap<Vec<i64>, u32>) {
        let schema = &mut self.schema;
        let start = rows.get(&*row.cells).copied().unwrap_or_else(|| {
            let start = schema.printed.len() as u32;
            schema.printed.extend(&row.cells);
            rows.insert(row.cells.to_vec(), start);
            start
        });
        let carried = schema.carriers.iter().filter(|&&status| row.cells[status] != 0);
        let carried = carried.fold(0, |bits, &status| bits | schema.attrs[status].carrier_bit);
        let definition = &mut schema.definitions[definition];
        definition.given = row.given[..].into();
        definition.row = start;
        definition.carried = carried;
    }

    fn defaults(&mut self, kinds: Kinds, holds_game_vars: bool) -> Row {
        let (catalog, mut row) =
            (self.catalog, Row { cells: vec![0; self.schema.width()].into(), given: Vec::new() });
        let has = |declarer: &Self, cell: Cell| {
            let attr = &declarer.schema.attrs[cell];
            attr.holders.intersects(kinds) || attr.is_of_game && holds_game_vars
        };
        for (at, stat) in catalog.stats.iter().filter(|(at, _)| has(self, self.schema.stats[*at])) {
            self.put(&mut row, self.schema.stats[at], stat.def.default);
        }
        for (at, var) in catalog.vars.iter() {
            let (cell, default) = (
                self.schema.vars[at],
                if let Short::Full(def) = &var.def.value { def.default.as_ref() } else { None },
            );
            let value = default.and_then(|node| self.literal(cell, node, None)).unwrap_or(0);
            if has(self, cell) {
                self.put(&mut row, cell, value);
            }
        }
        Row { given: Vec::new(), ..row }
    }

    fn put(&self, row: &mut Row, cell: Cell, value: i64) {
        let (attrs, cells) = (&self.schema.attrs, &mut row.cells);
        let mut set_max = |max: Cell| {
            cells[max] = attrs[max].clamp(value);
            cells[max.base()] = value;
            cells[max.running_max()] = value;
            cells[max]
        };
        // Either half of a pool stands for the other too, unless that is given.
        match attrs[cell].kind {
            AttrKind::PoolMax(_) => {
                let max = set_max(cell);
                if !row.given.contains(&cell.pool_value()) {
                    cells[cell.pool_value()] = max;
                }
            }
            AttrKind::Pool if !row.given.contains(&cell.pool_max()) => {
                let max = set_max(cell.pool_max());
                cells[cell] = max;
            }
            AttrKind::Stat => {
                cells[cell] = attrs[cell].clamp(value);
                cells[cell.base()] = value;
            }
            AttrKind::Status => {
                cells[cell] = attrs[cell].clamp(value);
                cells[cell.base()] = cells[cell];
            }
            AttrKind::Pool | AttrKind::Var(_) | AttrKind::Hidden => {
                cells[cell] = attrs[cell].clamp(value);
            }
        }
        row.given.push(cell);
    }

    /// The cell of a stat or a var.
    fn printable(&mut self, name: &Name) -> Option<Cell> {
        let (names, level) = (self.names(), self.files.level(name.pos));
        let known = || {
            self.catalog
                .stats
                .names(level)
                .chain(self.catalog.vars.names(level))
                .filter(|id| names.field(id, level).is_some())
        };
        let meant = if names.field(name, level).is_some() || self.problems.is_full() {
            Some(name.as_str())
        } else {
            spelling::respelt(name, known())
        };
        let message = match meant.and_then(|meant| names.field(meant, level)) {
            Some(Field::Cell(cell)) if names.attr(cell).kind == AttrKind::Status => {
                format!("`{name}` is a status; list it under `statuses`")
            }
            Some(Field::Cell(cell)) if names.attr(cell).is_of_game => {
                format!("`{name}` is a var of the game; give it a `default`")
            }
            Some(Field::Cell(cell)) if names.attr(cell).kind != AttrKind::Hidden => {
                if let Some(meant) = meant.filter(|meant| *meant != name.value) {
                    self.problems.warn_respelt(name.pos, name, meant);
                }
                return Some(cell);
            }
            _ if self.problems.is_full() => String::new(),
            _ => spelling::unknown("stat", name, known()),
        };
        self.problems.error(name.pos, message);
        None
    }

    fn literal(&mut self, cell: Cell, node: &Node, card: Option<usize>) -> Option<i64> {
        let names = Names { schema: &self.schema, catalog: self.catalog };
        let level = self.files.level(node.pos);
        let value = names.literal(
            cell,
            node,
            level,
            |name| names.ability(name, card, level),
            |text| self.texts.intern(text).value(),
        );
        value.map_err(|message| self.problems.error(node.pos, message)).ok()
    }

    fn fill(
        &mut self,
        row: &mut Row,
        stats: &Map<Node>,
        statuses: Option<&Node>,
        card: Option<usize>,
    ) {
        for (name, node) in stats {
            if let Some((cell, value)) =
                self.printable(name).and_then(|cell| Some((cell, self.literal(cell, node, card)?)))
            {
                self.put(row, cell, value);
            }
        }
        for item in statuses.map_or(&[][..], Node::items) {
            let one = Node::new(Value::Int(1), item.pos);
            let listed = item.name().map(|name| (name, one));
            if listed.is_none() && item.entries().is_empty() {
                self.problems.error(
                    item.pos,
                    "`statuses` is a list of statuses, or a map from each to its stacks",
                );
            }
            for (name, stacks) in item.entries().iter().chain(&listed) {
                let (statuses, level) = (&self.catalog.statuses, self.files.level(name.pos));
                let known = || statuses.names(level).collect::<Vec<_>>();
                let entry = statuses.find(name, level).or_else(|| {
                    statuses.find(
                        crate::pack::known_key("status", name, &known(), self.problems)?,
                        level,
                    )
                });
                let Some(cell) = entry.map(|entry| self.schema.statuses[entry]) else { continue };
                let stacks = self.literal(cell, stacks, card).unwrap_or(0);
                self.put(row, cell, row.cells[cell].saturating_add(stacks));
            }
        }
    }
}
