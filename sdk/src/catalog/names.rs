//! A catalog's names in another language. Cards, statuses and abilities are worded as they are made.

use onplay_engine::text::Pair;
use onplay_engine::text::translation::{Context, Language};

use super::Catalog;

pub(super) fn translate(catalog: &mut Catalog, language: Language) {
    let put = |context, words: &mut String| {
        // A name that is made from an id keeps its capitals here, and loses them in rules text.
        let own =
            language.find(context, words).or_else(|| language.of_definition(context, None, words));
        own.into_iter().for_each(|own| own.clone_into(words));
    };
    catalog.seats.iter_mut().for_each(|seat| put(Context::Seat, &mut seat.name));
    let given = catalog.setups.iter_mut().flat_map(|setup| &mut setup.seats);
    given.flat_map(|seat| &mut seat.name).for_each(|name| put(Context::Seat, name));
    catalog.zones.iter_mut().for_each(|zone| put(Context::Zone, &mut zone.name));
    catalog.decks.iter_mut().for_each(|deck| put(Context::Title, &mut deck.name));
    catalog.actions.iter_mut().for_each(|action| put(Context::Sentence, &mut action.name));
    for sort in catalog.card_types.iter_mut().chain(&mut catalog.tags) {
        put(Context::Type, &mut sort.name);
        sort.explanation.iter_mut().for_each(|words| put(Context::Sentence, words));
    }
    let stats =
        catalog.stats.iter_mut().map(|at| (&mut at.name, &mut at.singular, &mut at.explanation));
    let vars =
        catalog.vars.iter_mut().map(|at| (&mut at.name, &mut at.singular, &mut at.explanation));
    let fields =
        catalog.fields.iter_mut().map(|at| (&mut at.name, &mut at.singular, &mut at.explanation));
    for (name, singular, explanation) in stats.chain(vars).chain(fields) {
        let Pair { one, many } = language.pair(Pair {
            one: singular.take().unwrap_or_else(|| name.clone()),
            many: name.clone(),
        });
        (*singular, *name) = ((one != many).then_some(one), many);
        explanation.iter_mut().for_each(|words| put(Context::Sentence, words));
    }
}
