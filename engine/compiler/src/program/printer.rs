//! A compiled program as text, for those who work on the engine.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use onplay_language::pack::{Catalog, Files};
use onplay_language::schema::Schema;

use super::{Address, Method, Program};

/// Shows each instruction with its address, under the function that it starts and where it was written.
pub struct Printer<'a> {
    pub program: &'a Program,
    pub schema: &'a Schema,
    pub catalog: &'a Catalog,
    pub files: &'a Files,
}

impl Printer<'_> {
    /// What starts at each address.
    fn headings(&self) -> BTreeMap<Address, String> {
        let Self { program, schema, catalog, .. } = *self;
        let mut headings = BTreeMap::new();
        let mut add = |address: Address, heading: String| {
            if !address.is_none() {
                headings.entry(address).or_insert(heading);
            }
        };
        add(program.setup, "the set-up and the turn".into());
        add(program.checks, "the checks".into());
        add(program.move_routine, "a move that is heard".into());
        add(program.choose, "a script's question".into());
        for &(_, address) in &program.plain_questions {
            add(address, "a script's question for a number, a word, or yes or no".into());
        }
        for (ability, code) in schema.abilities.iter().zip(&program.abilities).skip(1) {
            let name = ability.describe(catalog);
            add(code.entry, name.clone());
            for method in Method::ALL {
                let how = match method {
                    Method::Perform => "performed",
                    Method::Test => "tested",
                    Method::Aims => "aimed",
                    Method::Use => "used",
                };
                add(code.methods[method], format!("{name}, {how}"));
            }
        }
        for deferred in program.deferred.iter().filter(|deferred| !deferred.ability.is_none()) {
            let name = schema.abilities[deferred.ability].describe(catalog);
            add(deferred.address, format!("{name}, later"));
        }
        for (definition, code) in schema.definitions.iter().zip(&program.definitions) {
            add(code.requires, format!("`requires` of `{}`", definition.id));
            add(code.pattern, format!("the pattern of `{}`", definition.id));
        }
        for action in &program.actions {
            add(action.body, format!("the action `{}`", action.id));
        }
        for stage in &program.stages {
            add(stage.starts.options, format!("the options of `{}`", stage.id));
        }
        headings
    }
}

impl Display for Printer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let headings = self.headings();
        let positions: BTreeMap<_, _> = self.program.positions.iter().copied().collect();
        for (address, op) in self.program.code.with_ids() {
            if let Some(heading) = headings.get(&address) {
                writeln!(f, "\n{heading}:")?;
            }
            if let Some(&pos) = positions.get(&address).filter(|pos| pos.file != 0) {
                writeln!(f, "        # {}", self.files.describe(pos))?;
            }
            writeln!(f, "{address:>6?}  {op:?}")?;
        }
        Ok(())
    }
}
