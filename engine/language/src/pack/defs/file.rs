//! One file of a pack.

use super::*;

definition! {
    /// One file of a pack. Any file may hold any section.
    PackFile {
        /// The pack's title page. It occurs once in a pack.
        game: Option<GameDef>,
        /// Cards, by id.
        cards: Map<CardDef>,
        /// Many cards at once, such as every rank in every suit. Each family is also a deck.
        families: Map<FamilyDef>,
        /// Abilities that cards, chains and steps name.
        abilities: Map<AbilityDef>,
        /// Named tests of `it`.
        conditions: Map<ConditionDef>,
        /// Ways to narrow a list of candidates.
        filters: Map<FilterDef>,
        /// Named steps.
        effects: Map<EffectDef>,
        /// Named numbers, texts and lists.
        values: Map<ValueDef>,
        /// Stacks that carry abilities.
        statuses: Map<StatusDef>,
        /// Named targets.
        targets: Map<TargetDef>,
        /// Named moments at which abilities run.
        triggers: Map<TriggerDef>,
        /// What can be raised and heard.
        events: Map<EventDef>,
        /// Numbers whose bonuses can expire or be silenced.
        stats: Map<StatDef>,
        /// Plain values: a type, or a definition.
        vars: Map<Short<VarDef>>,
        /// Fields that are worked out from others.
        fields: Map<FieldDef>,
        /// Tags that need declaring, or words.
        tags: Map<TagDef>,
        /// Read-only files for scripts: a path, or a definition.
        data: Map<Short<DataDef>>,
        /// Lists of cards that matches name.
        decks: Map<Node>,
        /// What a player's deck must be like.
        // As written, since `size` and `copies` have short forms.
        #[cfg_attr(feature = "schema", schemars(with = "Map<DeckRuleDef>"))]
        deck_rules: Map<Node>,
        /// Who starts with what.
        matches: Map<Node>,
        /// The pack's own bots.
        bots: Map<BotDef>,
        /// Goals for `onplay balance`.
        studies: Map<StudyDef>,
        /// Scenarios for `onplay test`.
        tests: Map<TestDef>,
        /// The places at the table, in order.
        seats: Map<SeatDef>,
        /// The places for cards.
        zones: Map<ZoneDef>,
        /// The kinds of card.
        card_types: Map<CardTypeDef>,
        /// What an ability's `cost` may name.
        costs: Map<CostDef>,
        /// What a seat may do on its turn.
        actions: Map<ActionDef>,
        /// What the game looks for after each ability.
        checks: Map<CheckDef>,
        /// Words for why a game ended.
        endings: Map<EndingDef>,
        /// Steps that start a game, with the first seat as `self`.
        setup: Option<Steps>,
        /// The stages of a turn.
        turn: Option<Vec<PhaseDef>>,
        /// What a UI needs in order to lay the table out.
        layout: Option<LayoutDef>,
        /// The game's own sentences for its log.
        log: Option<LogDef>,
    }
}
