//! Random control steps.

use onplay_engine::builtins::Control;

use super::expressions::Scope;
use super::parts::Part;
use super::steps::quoted;
use super::world::{Event, Sort};
use super::writer::Writer;

/// Its share among the steps that take recipients, or among those that do not. 0 leaves it out.
fn weight(control: Control, scope: &Scope, parts: &[Part]) -> usize {
    let with = |part, weight| if parts.contains(&part) { weight } else { 0 };
    let nesting = |weight| if scope.may_nest_steps() { weight } else { 0 };
    let proposed = scope.event.filter(|_| scope.is_proposed);
    let has_fields = |event: &Event| !event.things.is_empty() || !event.numbers.is_empty();
    match control {
        Control::Do => nesting(8),
        Control::OneOf => nesting(4),
        Control::Set => 7,
        Control::Sealed => with(Part::Sealed, nesting(8)),
        Control::May => with(Part::Values, nesting(3)),
        Control::Change => 5,
        Control::Let => 3,
        Control::Ask => 1 + with(Part::Values, 3) + with(Part::CardState, 1),
        Control::Run => 1,
        Control::Later | Control::Queue | Control::WhenIdle => nesting(1),
        Control::Raise => proposed.map_or(6, |_| 1),
        Control::SetEvent => proposed.filter(|event| has_fields(event)).map_or(0, |_| 4),
        // A `Move` cannot be cancelled.
        Control::CancelEvent => proposed.filter(|event| event.name != "Move").map_or(0, |_| 2),
    }
}

impl Writer<'_> {
    pub fn pick_control(&mut self, has_recipients: bool, scope: &Scope) -> Control {
        let controls = Control::ALL.iter().filter(|it| it.facts().has_recipients == has_recipients);
        self.choices.weighted(&Vec::from_iter(
            controls.map(|&it| (weight(it, scope, &self.recipe.parts), it)),
        ))
    }

    /// The step without its braces. The names that it binds are added to the scope.
    pub fn control(&mut self, control: Control, scope: &mut Scope) -> String {
        let inner = &scope.inner();
        let deferred = &Scope { is_proposed: false, ..inner.clone() };
        let value = match control {
            Control::Do => self.steps(inner),
            Control::Sealed => self.sealed(deferred),
            Control::May if self.one_in(2) => {
                let seat = quoted(self.seat(inner));
                format!("{{seat: {seat}, prompt: Will you, effects: {}}}", self.steps(inner))
            }
            Control::May => self.steps(inner),
            Control::OneOf => format!("[{}, {}]", self.branch(inner), self.branch(inner)),
            Control::Set => self.set(scope),
            Control::Change => self.change(scope),
            Control::Let => self.bind(scope),
            Control::Ask => self.ask(scope),
            Control::Run => "routine".into(),
            Control::Later => self.later(deferred),
            Control::Queue | Control::WhenIdle => self.steps(deferred),
            Control::Raise => self.raise(scope),
            Control::SetEvent => self.set_event(scope),
            Control::CancelEvent => String::new(),
        };
        format!("{}: {value}", control.name())
    }

    /// It starts with a question, or few would wait for anyone.
    fn sealed(&mut self, scope: &Scope) -> String {
        let (name, mut scope) = (self.new_name(), scope.with_it(Sort::Seat));
        let among = self.choices.pick(&["owner.hand", "board + seats"]);
        scope.lists.push(format!("({name} + first(board, 0))"));
        format!("[{{ask: {{among: {among}}}, as: {name}}}, {{do: {}}}]", self.steps(&scope))
    }

    fn branch(&mut self, scope: &Scope) -> String {
        let weight = quoted(format!("abs({})", self.number(scope)));
        format!("{{weight: {weight}, effects: {}}}", self.steps(scope))
    }

    /// The thing whose vars are written.
    fn holder(&mut self) -> &'static str {
        self.choices.pick(&["it", "self", "owner", "it", "self.pal"])
    }

    fn set(&mut self, scope: &Scope) -> String {
        let of = self.holder();
        let template = match self.below(7) {
            4..=6 if self.uses(Part::Values, 2) => match self.below(3) {
                0 => format!("{{{of}.crowd: 'first($list, 3)'}}"),
                1 => format!("{{{of}.bids: 'first({of}.bids + $number, 3)'}}"),
                _ => "{game.roster: 'first($list, 3)', game.pot: '$number'}".into(),
            },
            0 => format!("{{{of}.n: '$number'}}"),
            1 => format!("{{{of}.flag: true, {of}.mood: wild}}"),
            2 => format!("{{{of}.model: $card_id, {of}.gift: lent1, {of}.secret: '$number'}}"),
            3 if !scope.things.is_empty() => {
                format!("{{{of}.pal: {}}}", self.choices.pick(&scope.things).0)
            }
            _ => format!("{{{of}.pal: {}}}", self.choices.pick(&["it", "self"])),
        };
        self.fill(&template, scope)
    }

    fn change(&mut self, scope: &Scope) -> String {
        let of = self.holder();
        let var = match self.below(5) {
            3 => self.choices.pick(&["hp", "ward"]),
            4 => return format!("{{{of}.ratio: 0.25, {of}.scars: 1}}"),
            _ => self.choices.pick(&["n", "sum_so_far"]),
        };
        format!("{{{of}.{var}: {}}}", quoted(self.number(&scope.inner())))
    }

    fn bind(&mut self, scope: &mut Scope) -> String {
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
        format!("{{{name}: {}}}", quoted(value))
    }

    fn ask(&mut self, scope: &mut Scope) -> String {
        let (name, inner) = (self.new_name(), &scope.inner());
        let seat = quoted(self.seat(inner));
        if self.has(Part::Values) && !self.one_in(3) {
            return format!("{{{}, seat: {seat}}}, as: {name}", self.plain_question(&name, scope));
        }
        let among = quoted(self.list(inner).0);
        let blind = if self.uses(Part::CardState, 2) { ", blind: true" } else { "" };
        let more = self.choices.pick(&[
            "",
            ", min: 0, max: 2",
            ", min: 2, max: 2, ordered: true",
            ", max: 2, valid: 'sum(picks, it.power) % 2 == 0'",
            ", valid: any(picks), candidates: 'first(board, 1)', prompt: Pick one",
        ]);
        scope.lists.push(format!("({name} + first(board, 0))"));
        format!("{{among: {among}, seat: {seat}{more}{blind}}}, as: {name}")
    }

    /// For a number, a word, or yes or no.
    fn plain_question(&mut self, name: &str, scope: &mut Scope) -> String {
        match self.below(3) {
            0 => {
                let among = self.fill("among: 'range(0, min(2, $number))'", scope);
                scope.numbers.push(name.into());
                among
            }
            1 => {
                scope.conditions.push(format!("{name} == wild"));
                "one_of: [calm, wild]".into()
            }
            _ => {
                scope.conditions.push(name.into());
                "yes_or_no: Is it so".into()
            }
        }
    }

    fn later(&mut self, scope: &Scope) -> String {
        let kept = |name: &str| name.starts_with('x') || name.starts_with("(x");
        let mut later = Scope { event: None, ..scope.clone() };
        later.things.retain(|(name, _)| kept(name));
        later.numbers.retain(|name| kept(name));
        let trigger = self.choices.pick(self.world.triggers);
        format!("{{trigger: {trigger}, effects: {}}}", self.steps(&later))
    }

    fn raise(&mut self, scope: &Scope) -> String {
        if self.one_in(6) {
            return "{event: Bell}".into();
        }
        let fields = self.fill("who: '$thing', whom: '$thing', size: '$number'", scope);
        let then = if self.one_in(4) { ", then: [change: {event.whom.n: event.size}]" } else { "" };
        format!("{{event: Ping, {fields}{then}}}")
    }

    fn set_event(&mut self, scope: &Scope) -> String {
        let event = scope.event.expect("it has no weight without an event");
        match (event.name, event.numbers) {
            ("Move", _) => format!("{{to: {}}}", self.zone()),
            ("Trigger", _) => "{times: 2}".into(),
            (_, [field, ..]) if event.things.is_empty() || !self.one_in(3) => {
                let by = self.choices.pick(&["+ 1", "* 1.5", "- 2"]);
                format!("{{{field}: event.{field} {by}}}")
            }
            _ => {
                let field = event.things.last().expect("it has no weight without a field");
                format!("{{{field}: {}}}", quoted(self.thing(&scope.inner()).0))
            }
        }
    }
}
