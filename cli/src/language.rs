//! `--lang`, and the command's own words that a player reads.

use onplay::Rules;

use crate::failure::{Failure, Outcome};

#[derive(Debug, Clone, clap::Args)]
pub struct LanguageArg {
    /// Use the pack's locale/LANGUAGE.po
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
}

impl LanguageArg {
    pub fn is_given(&self) -> bool {
        self.lang.is_some()
    }

    pub fn applied_to(&self, rules: Rules) -> Outcome<Rules> {
        self.lang.as_ref().map_or(Ok(rules.clone()), |language| {
            rules.in_language(language).map_err(Failure::usage)
        })
    }
}

/// Translators are given each text that is written out in a call of this.
pub fn say(rules: &Rules, english: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
    rules.translator().fill(english, values)
}

/// What the command and its terminal add to a pack's own texts.
pub fn own_texts(rules: &Rules) -> Vec<String> {
    let own = include_str!("phrases.txt")
        .lines()
        .filter_map(|line| Some(line.split_once('\t')?.1.to_owned()));
    onplay_terminal::texts_to_translate(rules).into_iter().chain(own).collect()
}
