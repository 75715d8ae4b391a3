//! `onplay check`.

use onplay_engine::problem::Severity;

use onplay_lab::columns::counted;
use serde_json::json;

use crate::failure::{Failure, Outcome};
use crate::language::own_texts;
use crate::output::Output;
use crate::pack::PackArg;
use crate::watch;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pack: PackArg,
    /// Check again at each save
    #[arg(long)]
    watch: bool,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    watch::run(args.watch, &args.pack.path, output, || check(&args, output))
}

fn check(args: &Args, output: &Output) -> Outcome {
    let mut loaded = onplay_lsp::review(&PackArg::loader(), &args.pack.source());
    if let Some(rules) = loaded.as_mut().ok().filter(|rules| !rules.translations.is_empty()) {
        let hosted = args.pack.load_quietly_as_host()?;
        rules.warnings.extend(hosted.translation_gaps(&own_texts(&hosted)));
    }
    let problems = loaded.as_ref().map_or_else(|problems| problems, |rules| &rules.warnings);
    let errors = problems.iter().filter(|problem| problem.severity == Severity::Error).count();
    let warnings = counted((problems.len() - errors) as u64, "warning");
    let summary = match &loaded {
        Ok(rules) => {
            let cards = counted(rules.catalog.cards.len() as u64, "card");
            format!("{} loads: {cards}, {warnings}.", rules.name())
        }
        Err(_) => {
            format!("The pack does not load: {}, {warnings}.", counted(errors as u64, "error"))
        }
    };
    if !output.is_json() {
        output.problems(problems);
    }
    output.result(&json!({"problems": problems}), summary)?;
    let outcome = Failure::unless(loaded.is_ok());
    if !args.watch {
        // The process ends next, which frees a large pack faster than dropping it does.
        std::mem::forget(loaded);
    }
    outcome
}
