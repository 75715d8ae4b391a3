//! Random cards.

use super::abilities::Holder;
use super::expressions::Scope;
use super::recipe::{CardRecipe, Choices};
use super::steps::quoted;
use super::world::Base;
use super::writer::Writer;

impl Writer<'_> {
    pub fn card(&mut self, index: usize, card: &CardRecipe) {
        self.choices = Choices::new(&card.face);
        let types = self.world.types;
        let card_type = if self.one_in(2) { self.choices.pick(types) } else { types[0] };
        let is_deckbuilder = self.recipe.base == Base::Deckbuilder;
        // A deck of enemies would make a dull fight.
        let card_type =
            if is_deckbuilder && index % 3 != 2 { types[1 + self.below(6)] } else { card_type };
        let mut stats =
            format!("cost: {}, power: {}", self.choices.pick(&[0, 0, 1, 2]), self.below(4));
        if card_type == types[0] || card_type == "artifact" || self.one_in(4) {
            stats += &format!(", hp: {}", 1 + self.below(4));
        }
        if self.recipe.base == Base::Tcg {
            stats += &format!(", attack: {}", self.below(4));
        }
        stats += self.choices.pick(&["", ", ward: 2", ", n: 2"]);
        let scars = if self.recipe.has_vast_numbers {
            self.vast_number()
        } else {
            ["0", "0", "1"][index % 3]
        };
        stats += &format!(", scars: {scars}");
        let tags = self.choices.pick(&["", "wolf", "owl", "wolf, owl"]);
        let mut keys = vec![format!("type: {card_type}, tags: [{tags}], stats: {{{stats}}}")];
        keys.push(format!("name: Card {index}, text: A card., numbers: {{k: {}}}", self.below(3)));
        if self.one_in(4) {
            keys.push(format!("statuses: [{}]", self.status()));
        }
        if self.one_in(8) {
            let test = self.condition(&Scope::default()).replace("requirements_met", "in_play");
            keys.push(format!("requires: [{}]", quoted(test)));
        }
        let mut abilities = Vec::new();
        if card_type == "enemy" || self.one_in(8) {
            let pattern = self.choices.pick(&[
                "{cycle: [own, routine]}",
                "{opening: [routine], table: [{ability: own, weight: 2, max_in_a_row: 1}, \
                 {ability: routine, after: [own], if: self.power > 0}]}",
            ]);
            keys.push(format!("pattern: {pattern}"));
            abilities.push(format!("{{id: own, {}}}", self.body(false, &Scope::acting())));
        }
        for bytes in &card.abilities {
            self.choices = Choices::new(bytes);
            let scope = Scope { numbers: vec!["k".into()], ..Scope::acting() };
            abilities.push(self.ability(Holder::Card, scope));
        }
        keys.push(format!("abilities: [\n      {}]", abilities.join(",\n      ")));
        self.add("cards", format!("c{index}: {{{}}}", keys.join(", ")));
        if index == 0 {
            let fighter = types[0];
            self.add(
                "cards",
                format!("c0_plus: {{extends: c0, type: {fighter}, stats: {{hp: 5}}}}"),
            );
            self.add("cards", format!("dummy: {{type: {fighter}, stats: {{hp: 40, ward: 1}}}}"));
        }
    }
}
