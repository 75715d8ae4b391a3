//! Which numbers bring a seat nearer to winning, read from the conditions before `win` and `lose`.
//!
//! It is a guess, for bots that have seen no game won. It cannot read scripts.

use rustc_hash::FxHashMap;

use crate::builtins::Primitive;
use crate::ids::{Cell, ZoneId};
use crate::schema::Schema;
use crate::syntax::Operator;
use crate::tree::*;
use crate::types::Ty;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Goal {
    pub quantity: Quantity,
    pub whose: Whose,
    /// 1 if more of it is better, or else -1.
    pub sign: i8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Quantity {
    /// How many cards lie there.
    Cards(ZoneId),
    /// Its sum over the cards of a zone, or with none over the seats and what is in play.
    Number(Cell, ZoneId),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    /// The seat's own side, less the others.
    Own,
    /// The reverse.
    Rivals,
    Everyone,
}

/// How some steps may end the game, with no condition on a number before that.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Ends {
    #[default]
    Never,
    Wins,
    /// Where both may follow, as from a killing blow, the harm is to whoever the condition reads.
    Loses,
}

/// What `it` ranges over.
#[derive(Debug, Clone, Copy)]
struct Items(Whose, ZoneId);

const OWN: Items = Items(Whose::Own, ZoneId::NONE);

struct Finder<'s> {
    schema: &'s Schema,
    goals: Vec<Goal>,
    /// By a named definition's identity.
    known: FxHashMap<usize, Ends>,
}

pub fn goals(schema: &Schema, tree: &Tree) -> Vec<Goal> {
    let mut finder = Finder { schema, goals: Vec::new(), known: FxHashMap::default() };
    tree.each_root(schema, &mut |root| {
        let ends = finder.ends(root.content);
        root.content.pieces(&mut |piece| match piece {
            Piece::Expr(test) if test.ty == Ty::Bool => drop(finder.guard(Some(test), ends, 1)),
            _ => {}
        });
    });
    for check in &tree.checks {
        let ends = finder.ends(&check.body.content);
        let before = finder.goals.len();
        finder.guard(Some(&check.each.content), ends.max(Ends::Wins), 1);
        if ends == Ends::Never {
            // Such a check is taken for a death, if it looks for a number that has run down.
            let found = finder.goals.split_off(before).into_iter();
            let falls =
                found.filter(|it| it.sign < 0 && matches!(it.quantity, Quantity::Number(..)));
            let kept = |Goal { quantity, .. }| Goal { quantity, whose: Whose::Own, sign: 1 };
            finder.goals.extend(falls.map(kept));
        }
    }
    let mut goals = Vec::new();
    for goal in finder.goals {
        if !goals.contains(&goal) {
            goals.push(goal);
        }
    }
    goals
}

impl Finder<'_> {
    fn ends(&mut self, pieces: &dyn Pieces) -> Ends {
        let mut ends = Ends::Never;
        pieces.pieces(&mut |piece| {
            if let Piece::Step(step) = piece {
                ends = ends.max(self.step(step));
            }
        });
        ends
    }

    fn step(&mut self, step: &Step) -> Ends {
        let mut ends = match &step.kind {
            StepKind::Effect(call) => match call.body {
                EffectBody::Primitive(Primitive::Win, _) => Ends::Wins,
                EffectBody::Primitive(Primitive::Lose, _) => Ends::Loses,
                _ => Ends::Never,
            },
            StepKind::Do(steps) | StepKind::Sealed(steps) => self.ends(steps),
            StepKind::Raise(raise) => self.ends(&raise.then),
            _ => Ends::Never,
        };
        if let Some(entered) = Piece::Step(step).entered() {
            let inner = self.known.get(&entered.identity).copied();
            let inner = inner.unwrap_or_else(|| self.ends(entered.content));
            self.known.insert(entered.identity, inner);
            ends = ends.max(inner);
        }
        let condition = step.condition.as_deref();
        let ends = self.guard(condition, ends, 1);
        let chosen = step.recipients.as_ref().map(|recipients| &recipients.all);
        let ends = self.guard(chosen.filter(|all| matches!(all.kind, ExprKind::Where(_))), ends, 1);
        let otherwise = self.ends(&step.otherwise);
        ends.max(self.guard(condition, otherwise, -1))
    }

    /// Notes the numbers of a condition that leads to `ends`. Gives what is still unexplained.
    fn guard(&mut self, condition: Option<&Expr>, ends: Ends, sign: i8) -> Ends {
        let before = self.goals.len();
        match (condition, ends) {
            (Some(condition), Ends::Wins) => self.want(condition, sign, OWN),
            (Some(condition), Ends::Loses) => self.want(condition, -sign, OWN),
            _ => {}
        }
        if self.goals.len() > before { Ends::Never } else { ends }
    }

    /// With `sign` 1, it is good for the expression to be true, large or long.
    fn want(&mut self, expr: &Expr, sign: i8, items: Items) {
        use ExprKind::*;
        match &meaning(expr).kind {
            Not(inner) | Negate(inner) => self.want(inner, -sign, items),
            All(parts) | Either(parts) | Join(parts) => {
                parts.iter().for_each(|part| self.want(part, sign, items));
            }
            If(parts) => parts[1..].iter().for_each(|part| self.want(part, sign, items)),
            Compare(comparison, pair) if matches!(pair[0].ty, Ty::Int | Ty::Decimal) => {
                let counts_down = pair[1].constant() == Some(0);
                let rises = match comparison {
                    Comparison::Greater | Comparison::AtLeast => true,
                    Comparison::Less | Comparison::AtMost => false,
                    Comparison::Equal => !counts_down,
                    Comparison::NotEqual => counts_down,
                };
                let sign = if rises { sign } else { -sign };
                self.want(&pair[0], sign, items);
                self.want(&pair[1], -sign, items);
            }
            Arithmetic(operator, _, pair) => {
                let opposes = !matches!(operator, Operator::Add | Operator::Multiply);
                self.want(&pair[0], sign, items);
                self.want(&pair[1], if opposes { -sign } else { sign }, items);
            }
            Call(call) => match (call.item, &call.args[..]) {
                (Some(_), [list, each]) => self.want(each, sign, items_of(list, items)),
                (_, args) => args.iter().for_each(|arg| self.want(arg, sign, items)),
            },
            Where(filtered) => {
                let before = self.goals.len();
                self.want(&filtered.test, sign, items_of(&filtered.among, items));
                if self.goals.len() == before {
                    self.want(&filtered.among, sign, items);
                }
            }
            Member(of, crate::tree::Member::Cell(cell)) => {
                let attr = &self.schema.attrs[*cell];
                let Items(whose, zone) = items_of(of, items);
                let whose = if attr.holders.is_empty() { Whose::Everyone } else { whose };
                let goal = Goal { quantity: Quantity::Number(*cell, zone), whose, sign };
                self.goals.extend(matches!(attr.ty, Ty::Int | Ty::Decimal).then_some(goal));
            }
            Member(_, crate::tree::Member::Pile(zone)) | Zone(zone) => {
                let Items(whose, _) = items_of(expr, items);
                self.goals.push(Goal { quantity: Quantity::Cards(*zone), whose, sign });
            }
            _ => {}
        }
    }
}

/// What it stands for, past names and conversions.
fn meaning(expr: &Expr) -> &Expr {
    match &expr.kind {
        ExprKind::Named(named) => meaning(&named.meaning),
        ExprKind::Written(used) => meaning(&used.body.content),
        ExprKind::Implicit(_, inner) => meaning(inner),
        _ => expr,
    }
}

fn items_of(expr: &Expr, outer: Items) -> Items {
    match &meaning(expr).kind {
        ExprKind::Opponent(_) | ExprKind::Opponents(_) => Items(Whose::Rivals, ZoneId::NONE),
        ExprKind::Zone(zone) => Items(Whose::Everyone, *zone),
        ExprKind::Member(of, Member::Pile(zone)) => Items(items_of(of, OWN).0, *zone),
        ExprKind::Where(filtered) => items_of(&filtered.among, outer),
        ExprKind::Index(pair) => items_of(&pair[0], outer),
        ExprKind::Var(_) if expr.ty != Ty::SEAT || outer.1.is_none() => outer,
        _ => OWN,
    }
}
