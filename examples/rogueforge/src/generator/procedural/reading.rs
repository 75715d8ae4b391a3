//! What the built-in generator makes of a player's words.

use super::words::{Idea, Manner, WORDS};
use crate::generator::Remark;

/// As many as one card, or one starter deck, can do well.
const MOST_IDEAS: usize = 4;

#[derive(Default)]
pub struct Reading {
    /// In the order in which they were asked for, but those that were only hinted at come last.
    pub wanted: Vec<&'static Idea>,
    pub unwanted: Vec<&'static Idea>,
    pub manners: Vec<&'static Manner>,
    /// Asked for by a word that means nothing else, as "poison" does and "assassin" does not.
    named: Vec<&'static Idea>,
    crowded_out: Vec<&'static Idea>,
    unknown: Vec<String>,
    is_blank: bool,
}

impl Reading {
    pub fn of(text: &str) -> Self {
        let mut reading = Self { is_blank: text.trim().is_empty(), ..Self::default() };
        let text = text.to_lowercase().replace(['\'', '’'], "");
        for clause in text.split([',', '.', ';', ':', '!', '?']) {
            let words = clause.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
            reading.read_clause(&words.collect::<Vec<_>>());
        }
        let Self { wanted, unwanted, named, .. } = &mut reading;
        wanted.retain(|idea| !unwanted.contains(idea));
        wanted.sort_by_key(|idea| !named.contains(idea));
        if wanted.contains(&Idea::named("flurry")) {
            wanted.retain(|&idea| idea != Idea::named("hit"));
        }
        reading.crowded_out = wanted.split_off(wanted.len().min(MOST_IDEAS));
        reading
    }

    fn read_clause(&mut self, mut words: &[&str]) {
        let lists = &WORDS.wishes;
        let mut is_denied = false;
        while let [word, ..] = words {
            let length = |phrases: &[String]| longest_match(phrases, words);
            // A phrase wins over its first word: "hurts me" does not ask for damage.
            let taken = WORDS.ideas.iter().map(|idea| length(&idea.words)).fold(1, usize::max);
            let matches = |phrases: &[String]| length(phrases) == taken;
            is_denied &= !matches(&lists.clause_starts);
            let mut is_known = matches(&lists.fillers) || matches(&lists.denials);
            let meant = Vec::from_iter(WORDS.ideas.iter().filter(|idea| matches(&idea.words)));
            if let [only] = meant[..] {
                self.named.push(only);
            }
            for idea in meant {
                let list = if is_denied { &mut self.unwanted } else { &mut self.wanted };
                list.extend((!list.contains(&idea)).then_some(idea));
                is_known = true;
            }
            for manner in lists.manners.iter().filter(|manner| matches(&manner.words)) {
                let is_new = self.manners.iter().all(|other| other.says != manner.says);
                self.manners.extend((is_new && !is_denied).then_some(manner));
                is_known = true;
            }
            if !is_known && !self.unknown.iter().any(|other| other == word) {
                self.unknown.push((*word).to_owned());
            }
            is_denied |= matches(&lists.denials);
            words = &words[taken..];
        }
    }

    /// No damage rules out many hits too.
    pub fn allows(&self, idea: &Idea) -> bool {
        let denies_damage = self.unwanted.contains(&Idea::named("hit"));
        !(self.unwanted.contains(&idea) || idea.is_damage() && denies_damage)
    }

    /// None if there were no words to read.
    pub fn remark(&self) -> Option<Remark> {
        let says = |ideas: &[&Idea]| Vec::from_iter(ideas.iter().map(|idea| idea.says.clone()));
        let mut heard = says(&self.wanted);
        heard.extend(self.manners.iter().map(|manner| manner.says.clone()));
        heard.extend(says(&self.unwanted).iter().map(|idea| format!("without {idea}")));
        let is_understood = !heard.is_empty();
        let mut text = match is_understood {
            true => format!("The built-in generator read that as: {}.", heard.join(", ")),
            false => "The built-in generator did not understand that. It knows words such as \
                      poison, shield, many hits, thorns, heal, draw, strength and curse."
                .to_owned(),
        };
        if is_understood && !self.unknown.is_empty() {
            text += &format!(" It did not understand: {}.", self.unknown.join(", "));
        }
        if !self.crowded_out.is_empty() {
            text += &format!(" It had no room for: {}.", says(&self.crowded_out).join(", "));
        }
        (!self.is_blank).then_some(Remark { text, is_understood })
    }
}

/// How many of the first words the longest fitting phrase takes: 0 if none fits.
fn longest_match(phrases: &[String], words: &[&str]) -> usize {
    let fits = |(part, word): (&str, &&str)| match part.strip_suffix('*') {
        Some(start) => word.starts_with(start),
        None => part == *word,
    };
    let lengths = phrases.iter().filter_map(|phrase| {
        let length = phrase.split(' ').count();
        (length <= words.len() && phrase.split(' ').zip(words).all(fits)).then_some(length)
    });
    lengths.max().unwrap_or(0)
}
