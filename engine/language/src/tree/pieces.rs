//! Walking the tree.

use std::sync::Arc;

use super::*;
use crate::ids::Cell;
use crate::pack::At;
use crate::schema::{Rule, Schema};

#[derive(Debug, Clone, Copy)]
pub enum Piece<'t> {
    Expr(&'t Expr),
    Step(&'t Step),
}

type Visit<'v, 't> = &'v mut dyn FnMut(Piece<'t>);

pub trait Pieces {
    /// Visits the outermost expressions and steps that it holds, in the order in which they run.
    fn pieces<'t>(&'t self, visit: Visit<'_, 't>);

    /// Visits those and all inside them, but not the bodies of the definitions that they name.
    fn each_piece<'t>(&'t self, visit: Visit<'_, 't>) {
        self.each_step_and(|_| true, visit);
    }

    /// The same for every step, but only for the expressions that are wanted. A part of one that
    /// is not wanted is not looked at, and that is most of a tree.
    fn each_step_and<'t>(&'t self, is_wanted: fn(&Expr) -> bool, visit: Visit<'_, 't>) {
        fn descend<'t>(piece: Piece<'t>, is_wanted: fn(&Expr) -> bool, visit: Visit<'_, 't>) {
            if !matches!(piece, Piece::Expr(expr) if !is_wanted(expr)) {
                visit(piece);
                piece.children(&mut |child| descend(child, is_wanted, visit));
            }
        }
        self.pieces(&mut |piece| descend(piece, is_wanted, visit));
    }

    fn each_step<'t>(&'t self, visit: &mut dyn FnMut(&'t Step)) {
        self.each_step_and(|_| false, &mut |piece| {
            if let Piece::Step(step) = piece {
                visit(step);
            }
        });
    }
}

/// A named definition's body at one use, whatever it holds.
pub struct Entered<'t> {
    /// The same for all that share the body.
    pub identity: usize,
    pub inputs: &'t [Input],
    pub given: &'t [Expr],
    pub content: &'t dyn Pieces,
}

impl<T: Pieces> Use<T> {
    fn entered(&self) -> Entered<'_> {
        Entered {
            identity: Arc::as_ptr(&self.body).addr(),
            inputs: &self.body.inputs,
            given: &self.inputs,
            content: &self.body.content,
        }
    }
}

/// Lists the fields of each type that hold pieces.
macro_rules! holders {
    ($($type:ty => [$($field:tt),*],)*) => {$(
        impl Pieces for $type {
            fn pieces<'t>(&'t self, visit: Visit<'_, 't>) {
                $(self.$field.pieces(visit);)*
            }
        }
    )*};
}

holders! {
    Binding => [value],
    Argument => [value],
    At<Expr> => [value],
    (String, Expr) => [1],
    (String, Binding) => [1],
    (Role, Expr) => [1],
    (Cell, Expr) => [1],
    (Recipient, EffectBody) => [1],
    (Listening, Expr) => [0, 1],
    Where => [among, test],
    Named => [subject, it, arguments, meaning],
    ScriptCall => [source, owner, triggerer, stacks, targets, it, parameters, event],
    Filter => [list, value],
    Recipients => [all],
    EffectCall => [arguments, body],
    EffectSteps => [steps, result],
    Branch => [weight, steps],
    Write => [of, values],
    Ask => [among, seat, min, max, blanks, valid, candidates],
    May => [ask, steps],
    Link => [inputs],
    Deferred => [kept, steps],
    Later => [deferred, listening],
    Raise => [fields, source, owner, happening, then],
    Happening => [void_when, adjust, void_once_adjusted, steps, done_if, fields, result],
    Then => [steps],
    FieldChange => [field, value],
    Run => [conditions, gates, resolution],
    Gates => [chance],
    Listener => [listening, stacking, gates, resolution],
    Listening => [when, triggerer, conditions],
    Manual => [conditions, costs, gates, resolution],
    Cost => [amount, test, payment],
    Resolution => [owner, targeting, steps, choice, chain],
    ChainChoice => [tests, ask],
    Aims => [test, candidates],
    Pattern => [opening, cycle, table],
    PatternRow => [ability, weight, test],
    ActionBody => [test, parameters, steps],
    ActionParameter => [among, optional],
    Stage => [test, steps, offer],
    Offer => [sealed],
    CheckBody => [together, then],
    Proposal => [void_meanwhile, void_when],
    CalledEffect => [parameters, cases],
    CalledParameter => [default],
}

impl Pieces for Expr {
    fn pieces<'t>(&'t self, visit: Visit<'_, 't>) {
        visit(Piece::Expr(self));
    }
}

impl Pieces for Step {
    fn pieces<'t>(&'t self, visit: Visit<'_, 't>) {
        visit(Piece::Step(self));
    }
}

impl<T> Pieces for Use<T> {
    fn pieces<'t>(&'t self, visit: Visit<'_, 't>) {
        self.inputs.pieces(visit);
    }
}

impl<T: Pieces> Pieces for Vec<T> {
    fn pieces<'t>(&'t self, visit: Visit<'_, 't>) {
        self.iter().for_each(|item| item.pieces(visit));
    }
}

impl<T: Pieces> Pieces for Option<T> {
    fn pieces<'t>(&'t self, visit: Visit<'_, 't>) {
        self.iter().for_each(|item| item.pieces(visit));
    }
}

impl<T: Pieces> Pieces for Box<T> {
    fn pieces<'t>(&'t self, visit: Visit<'_, 't>) {
        (**self).pieces(visit);
    }
}

impl Pieces for EffectBody {
    fn pieces<'t>(&'t self, visit: Visit<'_, 't>) {
        match self {
            Self::Primitive(_, expr) | Self::Script(expr) => expr.pieces(visit),
            Self::Layer(_) => {}
            Self::Steps(used) => used.pieces(visit),
            Self::Recursive { inputs, .. } => inputs.pieces(visit),
        }
    }
}

impl Pieces for Payment {
    fn pieces<'t>(&'t self, visit: Visit<'_, 't>) {
        match self {
            Self::Named { steps, .. } => steps.pieces(visit),
            Self::Var { of, .. } => of.pieces(visit),
        }
    }
}

impl Pieces for Targeting {
    fn pieces<'t>(&'t self, visit: Visit<'_, 't>) {
        match self {
            Self::Found(targets) => targets.pieces(visit),
            Self::Aimed { aim, candidates } => {
                [aim, candidates].map(Piece::Expr).into_iter().for_each(visit)
            }
            Self::Asked(ask) => ask.pieces(visit),
        }
    }
}

impl<'t> Piece<'t> {
    /// Visits the pieces that it is directly made of.
    pub fn children(self, visit: Visit<'_, 't>) {
        match self {
            Self::Expr(expr) => expr.kind.children(visit),
            Self::Step(step) => {
                step.times.pieces(visit);
                step.repeats_while.pieces(visit);
                step.recipients.pieces(visit);
                step.condition.pieces(visit);
                step.chance.pieces(visit);
                step.kind.children(visit);
                step.otherwise.pieces(visit);
            }
        }
    }

    /// The body of the definition that it names, if that is written in YAML.
    pub fn entered(self) -> Option<Entered<'t>> {
        match self {
            Self::Expr(expr) => expr.kind.body().map(Use::entered),
            Self::Step(step) => step.kind.entered(),
        }
    }
}

impl EffectBody {
    pub fn entered(&self) -> Option<Entered<'_>> {
        match self {
            Self::Steps(used) => Some(used.entered()),
            Self::Primitive(..) | Self::Script(_) | Self::Layer(_) | Self::Recursive { .. } => None,
        }
    }
}

impl ExprKind {
    /// The body of the definition that it names, if that is written in YAML.
    pub fn body(&self) -> Option<&Use<Expr>> {
        use ExprKind::*;
        match self {
            Written(used) => Some(used),
            Literal | Var(_) | Missing(_) | Active | Acting | Turn | List(_) | Zone(_) => None,
            Opponent(_) | Opponents(_) | Member(..) | Not(_) | Negate(_) | Implicit(..) => None,
            Index(_) | In(_) | Has(_) | Arithmetic(..) | Compare(..) | If(_) | Is(_) => None,
            All(_) | Either(_) | Join(_) | Where(_) | Filter(_) => None,
            Call(_) | Named(_) | Script(_) => None,
        }
    }

    pub fn children<'t>(&'t self, visit: Visit<'_, 't>) {
        use ExprKind::*;
        let all: &[Expr] = match self {
            Literal | Var(_) | Missing(_) | Active | Acting | Turn | List(_) | Zone(_) => &[],
            Opponent(of) | Opponents(of) | Member(of, _) => std::slice::from_ref(of),
            Not(inner) | Negate(inner) | Implicit(_, inner) => std::slice::from_ref(inner),
            Index(pair) | In(pair) | Has(pair) => &pair[..],
            Arithmetic(_, _, pair) | Compare(_, pair) => &pair[..],
            All(parts) | Either(parts) | Join(parts) => parts,
            If(parts) => &parts[..],
            Call(call) => &call.args,
            Is(is) => std::slice::from_ref(&is.thing),
            Written(used) => &used.inputs,
            Where(filtered) => return filtered.pieces(visit),
            Named(named) => return named.pieces(visit),
            Script(call) => return call.pieces(visit),
            Filter(filter) => return filter.pieces(visit),
        };
        all.iter().map(Piece::Expr).for_each(visit);
    }
}

impl StepKind {
    fn entered(&self) -> Option<Entered<'_>> {
        use StepKind::*;
        match self {
            Effect(call) => call.body.entered(),
            Raise(raise) => Some(raise.happening.entered()),
            Do(_) | OneOf(_) | Set(_) | Change(_) | Let(_) | Ask(_) | Run(_) => None,
            RunComputed(_) | Later(_) | Queue(_) | WhenIdle(_) => None,
            Sealed(_) | May(_) | SetEvent(_) | CancelEvent(_) => None,
        }
    }

    fn children<'t>(&'t self, visit: Visit<'_, 't>) {
        let held: &dyn Pieces = match self {
            Self::Effect(call) => call,
            Self::Do(steps) | Self::Sealed(steps) => steps,
            Self::May(may) => may,
            Self::OneOf(branches) => branches,
            Self::Set(writes) | Self::Change(writes) => writes,
            Self::Let(bindings) => bindings,
            Self::Ask(ask) => ask,
            Self::Run(link) => link,
            Self::RunComputed(expr) | Self::CancelEvent(expr) => expr,
            Self::Later(later) => later,
            Self::Queue(deferred) | Self::WhenIdle(deferred) => deferred,
            Self::Raise(raise) => raise,
            Self::SetEvent(changes) => changes,
        };
        held.pieces(visit);
    }
}

/// A body that is no part of another, with the ability that it acts for.
pub struct Root<'t> {
    pub ability: AbilityId,
    pub inputs: &'t [Input],
    pub content: &'t dyn Pieces,
}

impl Tree {
    pub fn each_root<'t>(&'t self, schema: &Schema, visit: &mut dyn FnMut(Root<'t>)) {
        macro_rules! visit {
            ($ability:expr, $bodies:expr) => {
                for body in $bodies {
                    visit(Root { ability: $ability, inputs: &body.inputs, content: &body.content });
                }
            };
        }
        let rule = |rule: Rule| schema.rules[&rule];
        let nobody = AbilityId::NONE;
        for (id, ability) in self.abilities.with_ids() {
            match &ability.behaviour {
                Behaviour::None => {}
                Behaviour::Performed(body) | Behaviour::Ongoing(body) => visit!(id, [body]),
                Behaviour::Listener(body) => visit!(id, [body]),
                Behaviour::Manual(body) => visit!(id, [body]),
            }
            // A rehearsal and a preview only repeat what is in those.
            visit!(id, ability.aiming.iter().map(|aiming| &aiming.aims));
        }
        for run in &self.runs {
            visit!(run.ability, [&run.body]);
        }
        for (entry, card_type) in self.types.iter().skip(1).enumerate() {
            visit!(nobody, card_type.requires.iter());
            visit!(rule(Rule::OnTrigger(entry)), card_type.on_trigger.iter());
        }
        for card in &self.cards {
            visit!(nobody, card.requires.iter());
            visit!(nobody, card.pattern.iter());
        }
        visit!(nobody, &self.fields);
        for action in &self.actions {
            visit!(rule(Rule::Action(action.entry)), [&action.body]);
        }
        visit!(rule(Rule::Setup), [&self.setup]);
        visit!(rule(Rule::Turn), &self.turn);
        for check in &self.checks {
            visit!(nobody, [&check.each]);
            visit!(rule(Rule::Check(check.entry)), [&check.body]);
        }
        visit!(nobody, self.endings.iter().map(|ending| &ending.test));
        visit!(nobody, self.score.iter().chain(&self.tie_break));
        visit!(nobody, self.bots.scores.iter());
        visit!(nobody, self.untils.iter().map(|(_, body)| body));
        visit!(nobody, self.redirects.iter().map(|(_, body)| body));
        visit!(nobody, self.on_stack.iter());
        visit!(nobody, self.proposals.iter().flatten());
        for (effect, body) in self.effects.with_ids() {
            let ability = rule(Rule::Effect(effect));
            visit!(ability, body.iter());
            // Its cases are no steps, so no piece leads into them.
            let cases = body.iter().flat_map(|body| &body.content.cases);
            for entered in cases.filter_map(|(_, case)| case.entered()) {
                visit(Root { ability, inputs: entered.inputs, content: entered.content });
            }
        }
    }
}
