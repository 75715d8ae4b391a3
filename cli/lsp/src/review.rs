//! All that `onplay check` finds in a pack.

use onplay_engine::load::Loader;
use onplay_engine::pack::Source;
use onplay_engine::problem::Problem;
use onplay_engine::run::Rules;
use onplay_lab::balance::Study;

/// A load, with what that leaves out: rough texts among the warnings, and the mistakes in studies.
pub fn review(loader: &Loader, source: &Source) -> Result<Rules, Vec<Problem>> {
    let mut rules = loader.load(source)?;
    rules.warnings.extend(rules.proofread());
    let mistakes = Study::check_all(&rules);
    if mistakes.is_empty() { Ok(rules) } else { Err([rules.warnings, mistakes].concat()) }
}
