//! Fills the blanks of a template, such as `first($cards, $number)`, with random parts.

use super::expressions::Scope;
use super::parts::Part;
use super::world::Event;
use super::writer::Writer;

impl Writer<'_> {
    /// Whether the pack has the template's part, and what its blanks stand for.
    pub fn can_fill(&self, template: &str, part: Option<Part>) -> bool {
        part.is_none_or(|part| self.has(part))
            && (self.world.has_manual_trigger || !template.contains("$manual_trigger"))
    }

    pub fn fill(&mut self, template: &str, scope: &Scope) -> String {
        let mut parts = template.split('$');
        let mut text = parts.next().unwrap().to_owned();
        let mut event = None;
        for part in parts {
            let end = part.find(|c: char| !c.is_ascii_lowercase() && c != '_');
            let (blank, rest) = part.split_at(end.unwrap_or(part.len()));
            text += &self.blank(blank, scope, &mut event);
            text += rest;
        }
        text
    }

    /// `event` is the last that the template named.
    fn blank(&mut self, name: &str, scope: &Scope, event: &mut Option<&Event>) -> String {
        let inner = &scope.inner();
        match name {
            "number" => self.number(inner),
            "condition" => self.condition(inner),
            "thing" => self.thing(inner).0,
            "seat" => self.seat(inner),
            "list" => self.list(inner).0,
            "cards" => self.cards(inner),
            // These are worked out with each item of a list as `it`.
            "item_number" => self.number(&scope.of_items()),
            "item_thing" => self.thing(&scope.of_items()).0,
            "item_key" => self.choices.pick(&["it", "it.id", "it.power", "it.owner"]).into(),
            "event" => event.insert(self.event()).name.into(),
            "thing_of_event" => {
                let field = event.expect("`$event` comes first").things.first();
                field.map_or("self".into(), |field| format!("it.{field}"))
            }
            "card_id" => self.card_id(),
            "zone" => self.zone().into(),
            "board" => self.choices.pick(&["arena", "front", "file"]).into(),
            "spot" if self.one_in(2) => self.thing(inner).0,
            "spot" => self.choices.pick(&["arena[1]", "arena[-1]", "front[1]", "slots[-5]"]).into(),
            "slot" => self.fill("slot_at($seat, $board, $number, $number)", scope),
            "tag" => {
                self.choices.pick(&["wolf", "owl", self.world.types[0], self.world.types[1]]).into()
            }
            "stat" => self.stat().into(),
            // What `Ongoing` gives may not be `Ongoing` itself, and `s2` can have such an ability.
            "status" if scope.is_ongoing => self.choices.pick(&["s0", "s1"]).into(),
            "status" => self.status().into(),
            "ability" => self.choices.pick(&["lent0", "lent1", "self.gift"]).into(),
            "manual_trigger" => "Activate".into(),
            "flag" => self.one_in(2).to_string(),
            "position" => {
                self.choices.pick(&["usual", "top", "bottom", "random", "below_top"]).into()
            }
            "destination" => self.choices.pick(&["none", "opponent", "owner", "slots[2]"]).into(),
            "lasting" => match self.below(6) {
                _ if scope.is_ongoing => String::new(),
                3 | 4 => format!(", duration: {}", 1 + self.below(2)),
                5 => format!(", until: {}", self.choices.pick(self.world.triggers)),
                _ => String::new(),
            },
            unknown => panic!("no blank is called `${unknown}`"),
        }
    }
}
