//! A compiled program as text, for those who work on the engine.

use std::collections::BTreeMap;
use std::fmt::{self, Display};

use super::{Address, Rules};

/// Shows each instruction with its address, under the function that it starts and where it was written.
pub struct Disassembly<'a>(&'a Rules);

impl Rules {
    pub fn disassembly(&self) -> Disassembly<'_> {
        Disassembly(self)
    }
}

impl Disassembly<'_> {
    /// What starts at each address.
    fn headings(&self) -> BTreeMap<Address, String> {
        let (rules, program, mut headings) = (self.0, &self.0.program, BTreeMap::new());
        let mut add = |address: Address, heading: String| {
            if address != 0 {
                headings.entry(address).or_insert(heading);
            }
        };
        add(program.setup, "the set-up and the turn".into());
        add(program.checks, "the checks".into());
        add(program.move_routine, "a move that is heard".into());
        add(program.choose, "a script's question".into());
        for (index, ability) in (0..).zip(&program.abilities).skip(1) {
            let name = rules.describe_ability(index);
            add(ability.entry, name.clone());
            for (part, address) in
                ["performed", "tested", "aimed", "used"].iter().zip(ability.parts)
            {
                add(address, format!("{name}, {part}"));
            }
        }
        for site in program.sites.iter().filter(|site| site.ability != 0) {
            add(site.address, format!("{}, later", rules.describe_ability(site.ability)));
        }
        for (definition, code) in rules.schema.definitions.iter().zip(&program.definitions) {
            add(code.requires, format!("`requires` of `{}`", definition.id));
            add(code.pattern, format!("the pattern of `{}`", definition.id));
        }
        program
            .actions
            .iter()
            .for_each(|action| add(action.body, format!("the action `{}`", action.id)));
        program
            .stages
            .iter()
            .for_each(|stage| add(stage.options, format!("the options of `{}`", stage.id)));
        headings
    }
}

impl Display for Disassembly<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, headings) = (self.0, self.headings());
        let places: BTreeMap<_, _> = rules.program.places.iter().copied().collect();
        for (address, op) in (0..).zip(rules.code.ops()) {
            if let Some(heading) = headings.get(&address) {
                writeln!(f, "\n{heading}:")?;
            }
            if let Some(&pos) = places.get(&address).filter(|pos| pos.file != 0) {
                writeln!(f, "        # {}", rules.files.describe(pos))?;
            }
            writeln!(f, "{address:>6}  {op:?}")?;
        }
        Ok(())
    }
}
