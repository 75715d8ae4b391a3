//! Random steps.

use super::expressions::Scope;
use super::world::Sort;
use super::writer::{Variant, Writer};

/// An expression, as it must be written inside YAML's braces.
pub fn quoted(expression: String) -> String {
    format!("'{expression}'")
}

/// What the generator knows of a step's result.
#[derive(Clone, Copy, PartialEq)]
enum Gives {
    Nothing,
    Number,
    Things,
}

impl Writer<'_> {
    /// A list of steps, for the recipients that are `scope.it`.
    pub fn steps(&mut self, scope: &Scope) -> String {
        let (mut scope, mut steps) = (scope.clone(), Vec::new());
        for _ in 0..=self.below(if scope.depth == 0 { 4 } else { 2 }) {
            if self.variant == Variant::Padded && !scope.is_ongoing {
                steps.push("{move: discard, to: 'first(board, 0)'}".to_owned());
            }
            steps.push(self.step(&mut scope));
        }
        format!("[{}]", steps.join(", "))
    }

    fn new_name(&mut self) -> String {
        self.names += 1;
        format!("x{}", self.names)
    }

    fn step(&mut self, scope: &mut Scope) -> String {
        if !scope.is_ongoing && self.one_in(4) {
            return self.single_step(scope);
        }
        let kind = if scope.is_ongoing { self.below(5) } else { self.below(32) };
        let (takes, template) = self.template(kind, scope);
        let mut keys = Vec::new();
        let fits = takes == Sort::Any || takes == Sort::Seat || scope.it == Some(takes);
        let mut own = scope.clone();
        if !fits || scope.it.is_none() || self.one_in(3) {
            let (to, sort) = self.recipients(takes, scope);
            keys.push(format!("to: {}", quoted(to)));
            own.it = Some(sort);
        } else if takes == Sort::Seat {
            own.it = Some(Sort::Seat);
        }
        let (body, mut gives) = match kind {
            // Steps within steps are left out where it is deep already.
            4 | 30 if scope.depth < 2 => {
                (format!("do: {}", self.steps(&own.inner())), Gives::Nothing)
            }
            31 if scope.depth < 2 => {
                let branch = |writer: &mut Self| {
                    let weight = quoted(format!("abs({})", writer.number(&own.inner())));
                    format!("{{weight: {weight}, effects: {}}}", writer.steps(&own.inner()))
                };
                (format!("one_of: [{}, {}]", branch(self), branch(self)), Gives::Nothing)
            }
            _ => (self.fill(&template, &own), result_of(&template)),
        };
        keys.insert(0, body);
        if keys[0].starts_with("duplicate") || keys[0].starts_with("copy") {
            // Cards that double without end would make a single move take hours.
            keys.push("if: count(every_card) < 100".into());
        } else if self.tests(&own, &mut keys) {
            gives = Gives::Nothing;
        }
        if !scope.is_ongoing && self.one_in(8) {
            keys.push(format!("times: 'min(3, {})'", self.number(&scope.inner())));
        }
        if gives != Gives::Nothing && self.one_in(2) {
            let name = self.new_name();
            keys.push(format!("as: {name}"));
            match gives {
                Gives::Things => scope.lists.push(format!("({name} + first(board, 0))")),
                _ => scope.numbers.push(name),
            }
        }
        format!("{{{}}}", keys.join(", "))
    }

    pub fn recipients(&mut self, takes: Sort, scope: &Scope) -> (String, Sort) {
        let inner = &scope.inner();
        let (text, sort) = match takes {
            _ if self.one_in(3) => self.thing(inner),
            Sort::Any => self.list(inner),
            Sort::Card => (self.cards(inner), Sort::Card),
            Sort::Seat => (self.seat(inner), Sort::Seat),
            Sort::Fighter => (self.fighters(inner), Sort::Fighter),
        };
        if takes == Sort::Any || takes == sort {
            return (text, sort);
        }
        // The loader refuses an effect that can never apply, so give it reason to think that it can.
        (format!("if turn >= 0 then {text} else self.pal"), Sort::Any)
    }

    /// Adds `if`, `chance` and `else`. True if there is an `else`, which may give another result.
    fn tests(&mut self, scope: &Scope, keys: &mut Vec<String>) -> bool {
        let count = keys.len();
        if self.one_in(3) {
            keys.push(format!("if: {}", quoted(self.condition(scope))));
        }
        if !scope.is_ongoing && self.one_in(12) {
            keys.push("chance: 50%".into());
        }
        let has_else = keys.len() > count && scope.depth < 2 && self.one_in(3);
        if has_else {
            keys.push(format!("else: {}", self.steps(&scope.inner())));
        }
        has_else
    }

    /// A step for each recipient, with what it takes. The first five suit an `Ongoing` ability.
    fn template(&mut self, kind: usize, scope: &Scope) -> (Sort, String) {
        let lasting = match self.below(6) {
            _ if scope.is_ongoing => String::new(),
            3 | 4 => format!(", duration: {}", 1 + self.below(2)),
            5 => format!(", until: {}", self.choices.pick(self.world.triggers)),
            _ => String::new(),
        };
        let position = self.choices.pick(&["usual", "top", "bottom", "random", "below_top"]);
        let (takes, text) = match kind {
            1 => (Sort::Any, format!("set_stat: {{stat: {}, value: #{lasting}}}", self.stat())),
            2 => {
                // What is lent may not be `Ongoing` itself, and only `s2` can have such an ability.
                let status =
                    if scope.is_ongoing { self.choices.pick(&["s0", "s1"]) } else { self.status() };
                (Sort::Any, format!("add_status: {{status: {status}, value: #{lasting}}}"))
            }
            3 => {
                let ability = self.choices.pick(&["lent0", "lent1", "self.gift"]);
                (Sort::Any, format!("add_ability: {{ability: {ability}{lasting}}}"))
            }
            5..=7 => (Sort::Card, "move: %".into()),
            8 => {
                let seat = self.choices.pick(&["none", "opponent", "owner", "slots[2]"]);
                (Sort::Card, format!("move: {{zone: %, seat: '{seat}', position: {position}}}"))
            }
            9 => (Sort::Seat, format!("create: {{card: @, zone: %, position: {position}}}")),
            10 => {
                (Sort::Card, self.choices.pick(&["duplicate: %", "become: @", "morph: @"]).into())
            }
            11 => (Sort::Card, format!("become: {{card: @, keep: {}}}", self.one_in(2))),
            12..=14 => (Sort::Any, self.write(scope)),
            15 => {
                let status = self.status();
                let texts = [format!("remove_status: {status}"), "silence: ".into()];
                (Sort::Any, self.choices.pick(&texts))
            }
            16 => self.choices.pick(&[
                (Sort::Seat, "shuffle: deck".into()),
                (Sort::Seat, "held: ".into()),
                (Sort::Any, "count_down: 2".into()),
                (Sort::Any, "perform: routine".into()),
                (Sort::Card, "plan: ".into()),
                (Sort::Seat, "resolve: ".into()),
                (Sort::Card, "boost: ".into()),
            ]),
            17 if self.one_in(2) => {
                let name = self.choices.pick(&["next_turn", "end_actions", "lose", "lose", "win"]);
                (Sort::Seat, format!("{name}: "))
            }
            18 | 19 if self.effects > 0 => {
                // Every second one takes only cards.
                let index = self.below(self.effects);
                ([Sort::Any, Sort::Card][index % 2], format!("e{index}: #"))
            }
            20 | 21 => (Sort::Any, "twin: #".into()),
            22..=29 => {
                let (takes, text) = self.choices.pick(self.world.effects);
                (takes, text.into())
            }
            _ => (Sort::Any, format!("add_stat: {{stat: {}, value: #{lasting}}}", self.stat())),
        };
        (takes, text)
    }

    fn write(&mut self, scope: &Scope) -> String {
        let of = self.choices.pick(&["it", "self", "owner", "it", "self.pal"]);
        match self.below(12) {
            1..=3 => format!("set: {{{of}.pal: {}}}", self.choices.pick(&["it", "self"])),
            4 => format!("set: {{{of}.flag: true, {of}.mood: wild}}"),
            5 => format!("change: {{{of}.{}: #}}", self.choices.pick(&["hp", "ward"])),
            6 => format!("change: {{{of}.ratio: 0.25, {of}.scars: 1}}"),
            7 => format!("set: {{{of}.model: @, {of}.gift: lent1, {of}.secret: #}}"),
            8 => format!("set: {{{of}.n: #}}"),
            9 if !scope.things.is_empty() => {
                format!("set: {{{of}.pal: {}}}", self.choices.pick(&scope.things).0)
            }
            _ => format!("change: {{{of}.{}: #}}", self.choices.pick(&["n", "sum_so_far"])),
        }
    }

    /// Puts a number for each `#`, a zone for each `%` and a card's id for each `@`.
    fn fill(&mut self, template: &str, scope: &Scope) -> String {
        let part = |sign| match sign {
            '#' => quoted(self.number(&scope.inner())),
            '%' => self.zone().into(),
            '@' => self.card_id(),
            other => other.into(),
        };
        template.chars().map(part).collect()
    }

    /// A step that runs once, whatever the recipients.
    fn single_step(&mut self, scope: &mut Scope) -> String {
        let inner = &scope.inner();
        let deferred = &Scope { is_proposed: false, ..inner.clone() };
        let body = match self.below(14) {
            0..=2 => return self.let_step(scope),
            3 => return self.ask(scope),
            4 if scope.depth < 2 => format!("queue: {}", self.steps(deferred)),
            5 if scope.depth < 2 => format!("when_idle: {}", self.steps(deferred)),
            6 if scope.depth < 2 => {
                let kept = |name: &str| name.starts_with('x') || name.starts_with("(x");
                let mut later = Scope { event: None, ..deferred.clone() };
                later.things.retain(|(name, _)| kept(name));
                later.numbers.retain(|name| kept(name));
                let trigger = self.choices.pick(self.world.triggers);
                format!("later: {{trigger: {trigger}, effects: {}}}", self.steps(&later))
            }
            7 => "run: routine".into(),
            8 => "raise: {event: Bell}".into(),
            9..=13 if let Some(event) = scope.event.filter(|_| scope.is_proposed) => {
                match (event.name, event.numbers, event.things) {
                    ("Move", ..) => format!("set_event: {{to: {}}}", self.zone()),
                    _ if self.one_in(4) => "cancel_event: ".into(),
                    ("Trigger", ..) => "set_event: {times: 2}".into(),
                    (_, [field, ..], _) if !self.one_in(3) => {
                        let by = self.choices.pick(&["+ 1", "* 1.5", "- 2"]);
                        format!("set_event: {{{field}: event.{field} {by}}}")
                    }
                    (_, _, [.., field]) => {
                        format!("set_event: {{{field}: {}}}", quoted(self.thing(inner).0))
                    }
                    _ => "cancel_event: ".into(),
                }
            }
            _ => {
                let [who, whom] = [(); 2].map(|()| quoted(self.thing(inner).0));
                let size = quoted(self.number(inner));
                let then = if self.one_in(4) {
                    ", then: [change: {event.whom.n: event.size}]"
                } else {
                    ""
                };
                format!("raise: {{event: Ping, who: {who}, whom: {whom}, size: {size}{then}}}")
            }
        };
        let mut keys = vec![body];
        self.tests(scope, &mut keys);
        format!("{{{}}}", keys.join(", "))
    }

    fn let_step(&mut self, scope: &mut Scope) -> String {
        let (name, inner) = (self.new_name(), &scope.inner());
        let value = match self.below(4) {
            0 => {
                scope.numbers.push(name.clone());
                self.number(inner)
            }
            1 => {
                scope.lists.push(name.clone());
                self.list(inner).0
            }
            _ => {
                scope.things.push((name.clone(), Sort::Any));
                self.thing(inner).0
            }
        };
        format!("{{let: {{{name}: {}}}}}", quoted(value))
    }

    fn ask(&mut self, scope: &mut Scope) -> String {
        let (name, inner) = (self.new_name(), &scope.inner());
        let (among, seat) = (quoted(self.list(inner).0), quoted(self.seat(inner)));
        let more = self.choices.pick(&[
            "",
            ", min: 0, max: 2",
            ", min: 2, max: 2, ordered: true",
            ", max: 2, valid: 'sum(picks, it.power) % 2 == 0'",
            ", valid: any(picks), candidates: 'first(board, 1)', prompt: Pick one",
        ]);
        scope.lists.push(format!("({name} + first(board, 0))"));
        format!("{{ask: {{among: {among}, seat: {seat}{more}}}, as: {name}}}")
    }
}

fn result_of(template: &str) -> Gives {
    match template.split(':').next().unwrap() {
        "move" | "create" | "duplicate" | "send" | "summon" | "held" => Gives::Things,
        "damage" | "heal" | "hit" | "remove_status" => Gives::Number,
        _ => Gives::Nothing,
    }
}
