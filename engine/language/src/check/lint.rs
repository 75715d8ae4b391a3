//! Warnings of what is legal, but surely not what the designer meant.

use crate::schema::Names;
use crate::syntax::is_word;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::pack::defs::{AbilityDef, AbilityRef, Asks, TriggerDef};
use crate::pack::{Catalog, Files, Name, Pos, Short};
use crate::problem::Problems;
use crate::spelling;

/// An ability that the designer wrote, by id or in place.
struct Written<'a> {
    def: &'a AbilityDef,
    id: Option<&'a Name>,
    pos: Pos,
    standing: Standing,
}

#[derive(Clone, Copy, PartialEq)]
enum Standing {
    /// In the section `abilities`.
    Section,
    /// On a card, a status, a seat or a card type.
    Held,
    Chain,
}

/// Adds the warnings for the pack that was loaded. Its parents are libraries, and are left alone.
pub fn check(catalog: &Catalog, files: &Files, problems: &mut Problems) {
    let abilities = written(catalog, files);
    let mentioned = mentioned(catalog, files, abilities.iter().filter_map(|ability| ability.id));
    for ability in &abilities {
        let is_named = ability.id.is_some_and(|id| mentioned.contains(id.as_str()));
        // A mistake inside it may have cost it its trigger, its cost or its steps.
        if problems.error_count() > 0 && problems.has_error_in(extent(files, ability.pos)) {
            continue;
        }
        if !is_named {
            never_runs(ability, problems);
        }
        free_for_ever(catalog, ability.def, problems);
    }
    never_heard(catalog, files, &mentioned, problems);
    endless_chains(catalog, &abilities, problems);
    super::odd_tags::check(catalog, files, problems);
}

/// From `start` to the end of the block that it opens.
pub(crate) fn extent(files: &Files, start: Pos) -> Pos {
    let Some(file) = files.get(start.file) else { return start };
    let line = file.line_at(start.start as usize).1;
    let is_item = file.text[line.start..start.start as usize].contains('-');
    let least = start.start as usize - line.start + usize::from(!is_item);
    let is_inside = |text: &&str| {
        let content = text.trim_start();
        content.is_empty() || text.len() - content.len() >= least
    };
    let below = file.text[line.end..].split_inclusive('\n').take(100).take_while(is_inside);
    let end = line.end + below.map(str::len).sum::<usize>();
    Pos { len: end as u32 - start.start, ..start }
}

fn written<'a>(catalog: &'a Catalog, files: &Files) -> Vec<Written<'a>> {
    fn add<'a>(found: &mut Vec<Written<'a>>, list: &'a [AbilityRef], standing: Standing) {
        for ability in list {
            if let Short::Full(def) = &ability.value {
                found.push(Written { def, id: def.id.as_ref(), pos: ability.pos, standing });
                add(found, &def.chain_abilities, Standing::Chain);
            }
        }
    }
    let mut found = Vec::new();
    for (_, entry) in catalog.abilities.iter() {
        let (id, pos) = (Some(&entry.name), entry.name.pos);
        found.push(Written { def: &entry.def, id, pos, standing: Standing::Section });
        add(&mut found, &entry.def.chain_abilities, Standing::Chain);
    }
    let holders = (catalog.cards.iter().map(|(_, card)| &card.def.abilities))
        .chain(catalog.statuses.iter().map(|(_, status)| &status.def.abilities))
        .chain(catalog.seats.iter().map(|(_, seat)| &seat.def.abilities))
        .chain(catalog.card_types.iter().map(|(_, kind)| &kind.def.abilities));
    holders.for_each(|abilities| add(&mut found, abilities, Standing::Held));
    found.retain(|ability| files.level(ability.pos) + 1 == catalog.levels.len());
    found
}

/// The ids that are used somewhere. It goes by the text, since scripts and expressions name
/// abilities too.
fn mentioned<'a>(
    catalog: &Catalog,
    files: &Files,
    ids: impl Iterator<Item = &'a Name>,
) -> FxHashSet<&'a str> {
    let (words, mut used): (FxHashSet<&str>, FxHashSet<&str>) = ids
        .map(|id| id.as_str())
        // What a parent also has is the parent's to use.
        .partition(|id| id.chars().all(is_word) && !is_inherited(catalog, id));
    for file in files.iter().filter(|_| !words.is_empty()) {
        let is_yaml = !file.path.ends_with(".lua") && !file.path.ends_with(".luau");
        for line in file.text.lines().filter(|line| !line.trim_start().starts_with('#')) {
            let mut previous = "";
            for piece in line.split_inclusive(|c| !is_word(c)).filter(|piece| *piece != " ") {
                let defines = is_yaml && (piece.ends_with(':') || previous == "id:");
                used.extend(
                    words.get(piece.trim_end_matches(|c| !is_word(c))).filter(|_| !defines),
                );
                previous = piece;
            }
        }
    }
    used
}

fn is_inherited(catalog: &Catalog, id: &str) -> bool {
    catalog.abilities.find(id, catalog.levels.len().saturating_sub(2)).is_some()
}

fn trigger_name(def: &AbilityDef) -> Option<&str> {
    match &def.trigger.as_ref()?.value {
        Short::Name(name) => Some(name),
        Short::Full(_) => None,
    }
}

fn never_runs(ability: &Written, problems: &mut Problems) {
    let def = ability.def;
    let has_trigger = def.trigger.is_some() && trigger_name(def) != Some("None");
    let is_empty = def.effects.is_empty() && def.chain_abilities.is_empty() && def.target.is_none();
    let message = match (ability.standing, ability.id) {
        (Standing::Section, Some(id)) => {
            format!(
                "nothing uses the ability `{id}`; list it in a card's `abilities`, or remove it"
            )
        }
        (Standing::Held, _) if !has_trigger => {
            "this ability has no `trigger`, so it never runs; add one, or remove the `-` if these \
             lines belong to the ability above"
                .to_owned()
        }
        (Standing::Held, _) if is_empty => {
            "this ability has no `effects`, so it does nothing; they line up with `trigger`"
                .to_owned()
        }
        _ => return,
    };
    problems.warn(ability.pos, message);
}

fn named_trigger<'a>(catalog: &'a Catalog, def: &AbilityDef) -> Option<&'a TriggerDef> {
    let (name, triggers) = (trigger_name(def)?, &catalog.triggers);
    triggers
        .get(name)
        .or_else(|| triggers.get(spelling::respelt(name, triggers.names(Names::TOP))?))
}

/// Abilities that listen only in play, on cards that never get there, or whose trigger is for other cards.
fn never_heard(
    catalog: &Catalog,
    files: &Files,
    mentioned: &FxHashSet<&str>,
    problems: &mut Problems,
) {
    let needs_play = |def: &AbilityDef| {
        let is_raw = def.trigger.is_some() && trigger_name(def).is_none();
        let listens_in_play = named_trigger(catalog, def).is_some_and(|trigger| {
            trigger.active_in.is_none()
                && trigger.builtin.as_ref().is_none_or(|b| b.value != "none")
        });
        def.active_in.is_none() && (is_raw || listens_in_play)
    };
    for (_, card) in catalog.cards.iter() {
        let Some(card_type) = &card.def.r#type else { continue };
        let stays_out = catalog.card_types.get(card_type).is_some_and(|it| it.never_in_play);
        for ability in &card.def.abilities {
            let def = match &ability.value {
                Short::Name(id) => catalog.abilities.get(id),
                // The card may only hold it, to give to others.
                Short::Full(def) => Some(&**def).filter(|def| {
                    def.id.as_ref().is_none_or(|id| !mentioned.contains(id.as_str()))
                }),
            };
            let is_own = files.level(ability.pos) + 1 == catalog.levels.len();
            let Some(def) = def.filter(|_| is_own) else { continue };
            let types = named_trigger(catalog, def).map_or(&[][..], |trigger| &trigger.only_for);
            if !types.is_empty() && types.iter().all(|it| it.value != card_type.value) {
                let trigger = trigger_name(def).unwrap_or_default();
                let types = Vec::from_iter(types.iter().map(|it| it.as_str())).join("` or `");
                let message = format!(
                    "`{trigger}` fires only on a `{types}`, and this is a `{card_type}`; give it another `trigger`"
                );
                problems.warn(ability.pos, message);
            } else if stays_out && needs_play(def) {
                let message = format!(
                    "this ability listens only in play, where no `{card_type}` ever is; give it \
                     another `trigger`, or name its zones with `active_in`"
                );
                problems.warn(ability.pos, message);
            }
        }
    }
}

fn free_for_ever(catalog: &Catalog, def: &AbilityDef, problems: &mut Problems) {
    let (Some(name), Some(trigger)) = (trigger_name(def), &def.trigger) else { return };
    let known = named_trigger(catalog, def);
    let is_free =
        def.cost.values().all(|price| price.int() == Some(0) || price.bool() == Some(false));
    let is_unbounded = is_free && def.limit.is_none() && def.trigger_conditions.is_empty();
    // Rules that look for it only outside play, as for a card's modes, use it as they move the card.
    let is_outside_play = |name: &Name| catalog.zones.get(name).is_some_and(|zone| !zone.in_play);
    let stays = |trigger: &TriggerDef| {
        trigger.active_in.as_ref().is_none_or(|zones| !zones.iter().all(is_outside_play))
    };
    if is_unbounded && known.is_some_and(|trigger| trigger.manual && stays(trigger)) {
        let message = format!(
            "this `{name}` ability has no `cost` and no `limit`, so it can be used without end; \
             add one, such as `limit: {{per_turn: 1}}`"
        );
        problems.warn(trigger.pos, message);
    }
}

/// The abilities that `def` runs whenever it is reached, and where each is named.
fn always_runs<'a>(catalog: &Catalog, def: &'a AbilityDef, next: &mut Vec<(&'a str, Pos)>) {
    if !def.trigger_conditions.is_empty() || def.chance.is_some() || def.limit.is_some() {
        return;
    }
    for step in def.effects.iter().filter(|step| step.entries().len() == 1) {
        if let Some(run) = step.get("run")
            && let crate::pack::Value::Text(id) = &run.value
        {
            next.push((id, run.pos));
        }
    }
    let target = def.target.as_ref().and_then(|target| catalog.targets.get(&target.scalar()?));
    if target.is_some_and(|target| target.asks == Some(Asks::ForChain)) {
        return;
    }
    for link in &def.chain_abilities {
        match &link.value {
            Short::Name(id) => next.push((id, link.pos)),
            Short::Full(inner) => always_runs(catalog, inner, next),
        }
    }
}

fn endless_chains(catalog: &Catalog, abilities: &[Written], problems: &mut Problems) {
    let mut unvisited: FxHashMap<&str, &AbilityDef> =
        abilities.iter().filter_map(|ability| Some((ability.id?.as_str(), ability.def))).collect();
    for start in abilities.iter().filter_map(|ability| ability.id) {
        // A chain may be longer than the stack is deep, so the search keeps its own.
        let mut path = vec![("", vec![(start.as_str(), start.pos)])];
        let mut depths: FxHashMap<&str, usize> = FxHashMap::default();
        while let Some((id, ahead)) = path.last_mut() {
            let Some((next, pos)) = ahead.pop() else {
                depths.remove(*id);
                path.pop();
                continue;
            };
            if let Some(&depth) = depths.get(next) {
                let ring: Vec<&str> = path[depth..].iter().take(8).map(|(id, _)| *id).collect();
                let message = format!(
                    "this chain calls itself with nothing to stop it ({} → {next}); give one of \
                     them `trigger_conditions` or a `limit`",
                    ring.join(" → ")
                );
                problems.warn(pos, message);
            } else if let Some(def) = unvisited.remove(next) {
                let mut ahead = Vec::new();
                always_runs(catalog, def, &mut ahead);
                depths.insert(next, path.len());
                path.push((next, ahead));
            }
        }
    }
}
