//! Rules text in parts, for a UI that colours numbers and explains keywords.

use std::fmt;

use onplay_engine::text::live::Subject;
use onplay_engine::text::{Mention, Part};

use crate::Rules;

data! {
    /// A rules text.
    #[derive(Default)]
    pub struct Text {
        /// All of it, with a line for each ability.
        pub text: String,
        /// The same in pieces. Their `text`s, one after another, are the whole.
        pub parts: Vec<TextPart>,
    }

    /// A piece of a [`Text`].
    #[serde(tag = "kind", rename_all = "snake_case")]
    pub enum TextPart {
        /// Plain words.
        #[non_exhaustive]
        Words {
            /// What to show.
            text: String,
        },
        /// A number.
        #[non_exhaustive]
        Number {
            /// What to show: `9`, `+2`, or the `a` of `Draw a card`.
            text: String,
            /// Its printed value. None where the printed text only says how it is worked out.
            printed: Option<i64>,
            /// The value that is shown. It is the printed one where nothing else can be known.
            now: i64,
        },
        /// A status, or a tag that has an `explanation`.
        #[non_exhaustive]
        Keyword {
            /// What to show.
            text: String,
            /// Its id in the pack.
            id: String,
            /// As shown to players.
            name: String,
            /// What it does.
            explanation: String,
        },
        /// A card that the text names.
        #[non_exhaustive]
        Card {
            /// What to show, which may be a plural.
            text: String,
            /// Its id in the pack.
            id: String,
        },
    }
}

impl TextPart {
    /// What to show, whatever its kind.
    pub fn text(&self) -> &str {
        let (Self::Words { text }
        | Self::Number { text, .. }
        | Self::Keyword { text, .. }
        | Self::Card { text, .. }) = self;
        text
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Rules {
    /// A card's printed text, in parts.
    pub fn card_text(&self, id: &str) -> Option<Text> {
        let schema = &self.0.schema;
        let entry = schema.card_entry(*schema.cards_by_id.get(id)?)?;
        Some(self.text_of(self.wording().parts(Subject::Card(entry), None, None)))
    }

    /// What a status does, in parts. Its text is for so many stacks, or else for `X`.
    pub fn status_text(&self, id: &str, stacks: Option<i64>) -> Option<Text> {
        let entry = self.0.catalog.statuses.top(id)?;
        Some(self.text_of(self.wording().parts(Subject::Status(entry), stacks, None)))
    }

    pub(crate) fn text_of(&self, parts: Vec<Part>) -> Text {
        let text = parts.iter().map(|part| part.text.as_str()).collect();
        Text { text, parts: parts.into_iter().map(|part| self.text_part(part)).collect() }
    }

    fn text_part(&self, Part { text, mention }: Part) -> TextPart {
        let catalog = &self.0.catalog;
        match mention {
            None => TextPart::Words { text },
            Some(Mention::Number { printed, now }) => TextPart::Number { text, printed, now },
            Some(Mention::Card(entry)) => {
                TextPart::Card { text, id: catalog.cards[entry].name.to_string() }
            }
            Some(Mention::Status { entry, stacks }) => TextPart::Keyword {
                text,
                id: catalog.statuses[entry].name.to_string(),
                name: self.wording().status_name(entry),
                explanation: self.wording().status(entry, stacks),
            },
            Some(Mention::Tag(entry)) => {
                let tag = &catalog.tags[entry];
                TextPart::Keyword {
                    text,
                    id: tag.name.to_string(),
                    name: self.wording().keyword_name(entry),
                    explanation: self
                        .language()
                        .phrase(tag.def.explanation.as_deref().unwrap_or_default())
                        .to_owned(),
                }
            }
        }
    }
}
