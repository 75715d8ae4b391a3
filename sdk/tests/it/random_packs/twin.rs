//! The definitions that a random pack has in two forms, YAML and Lua, which must play alike.

use super::recipe::Choices;
use super::writer::{Variant, Writer};

/// The same thing in YAML and in Lua.
type Pair = (String, String);

fn pair(yaml: &str, lua: &str) -> Pair {
    (yaml.to_owned(), lua.to_owned())
}

const FUNCTIONS: &str = "
function M.is_wild(ctx) return ctx.target ~= nil and ctx.target.power > 1 end

function M.rank(ctx) return if ctx.target then ctx.target.n + 1 else 1 end

function M.odd_places(ctx)
  local kept = {}
  for _, thing in ctx.targets do
    if thing.position % 2 == 1 then table.insert(kept, thing) end
  end
  return kept
end
";

impl Writer<'_> {
    /// Adds the definitions in the form that the variant asks for, and gives the script.
    pub fn twins(&mut self) -> String {
        let (mut steps, mut lines) = (Vec::new(), String::new());
        for bytes in &self.recipe.twin {
            self.choices = Choices::new(bytes);
            let (step, line) = self.statement();
            steps.push(step);
            // A shared slot has no owner. YAML reads nothing from none, and Lua fails.
            let guard = if line.contains("ctx.owner") { "ctx.owner" } else { "true" };
            lines += &format!("  if {guard} then {line} end\n");
        }
        let steps = format!("do: [let: {{v: n}}, {}]", steps.join(", "));
        let twins = [
            ("effects", "twin", "params: {n: int}, ", steps.as_str()),
            ("conditions", "is_wild", "", "test: it.power > 1"),
            ("values", "rank", "type: int, ", "value: it.n + 1"),
            ("filters", "odd_places", "", "value: targets where it.position % 2 == 1"),
        ];
        for (section, name, keys, yaml) in twins {
            let lua = format!("lua: twins.{name}");
            let body = if self.variant == Variant::Lua { &lua } else { yaml };
            self.add(section, format!("{name}: {{{keys}{body}}}"));
        }
        let effect = format!("function M.twin(ctx, args)\n  local v = args.n\n{lines}end\n");
        format!("local M = {{}}\n{FUNCTIONS}\n{effect}\nreturn M\n")
    }

    fn statement(&mut self) -> Pair {
        let (zone, card, stat, status) = (self.zone(), self.card_id(), self.stat(), self.status());
        let mut recipients = vec![pair("it", "ctx.target"), pair("self", "ctx.self")];
        let pile = (format!("owner.{zone}"), format!("ctx.owner.{zone}"));
        recipients.extend([pile.clone(), pair("board", "ctx:zone('board')")]);
        let (to, recipient) = self.choices.pick(&recipients);
        let apply = |name: &str, yaml: String, lua: String| {
            (format!("{{{name}: {yaml}, to: {to}}}"), format!("ctx:{name}({recipient}, {lua})"))
        };
        let destination = self.zone();
        match self.below(10) {
            1 | 2 => apply("move", destination.into(), format!("'{destination}'")),
            3 => apply("become", card.clone(), format!("'{card}'")),
            4 => apply("damage", "v".into(), "v".into()),
            5 => apply("add_status", status.into(), format!("'{status}'")),
            6 => pair("let: {v: 'random(1, 3)'}", "v = ctx:random(1, 3)"),
            7 => pair(
                "{set: {it.n: self.power + v}, if: it is card}",
                "if ctx.target:is('card') then ctx:set(ctx.target, 'n', ctx.self.power + v) end",
            ),
            8 => (
                format!(
                    "{{ask: {{among: {}}}, as: pick}}, {{move: {destination}, to: pick}}",
                    pile.0
                ),
                format!("ctx:move(ctx:choose(ctx.owner, {}), '{destination}')", pile.1),
            ),
            // YAML reads a parameter anew for each recipient, and this move may change the opponent.
            9 => (
                format!("let: {{foe: opponent}}, {{move: {{zone: board, seat: foe}}, to: {to}}}"),
                format!("ctx:move({recipient}, {{zone = 'board', seat = ctx.opponent}})"),
            ),
            _ => apply(
                "add_stat",
                format!("{{stat: {stat}, value: v}}"),
                format!("{{stat = '{stat}', value = v}}"),
            ),
        }
    }
}
