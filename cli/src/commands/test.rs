//! `onplay test`.

use std::sync::Arc;

use onplay_engine::load::Loader;
use onplay_engine::program::Mode;
use onplay_lab::scenario::{self, Options, Verdict};

use crate::failure::{Failure, Outcome};
use crate::output::Output;
use crate::pack::PackArg;
use crate::watch;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pack: PackArg,
    /// Run only the tests whose names contain this
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    /// Show each test's events and abilities as a tree, with why an ability did not fire
    #[arg(long)]
    trace: bool,
    /// Run again at each save
    #[arg(long)]
    watch: bool,
    /// For onplay's own tests: run each in the plain mode too, observed and not, and compare
    #[arg(long, hide = true)]
    all_modes: bool,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    watch::run(args.watch, &args.pack.path, output, || test(&args, output))
}

fn test(args: &Args, output: &Output) -> Outcome {
    let rules = args.pack.load(output)?;
    let filter = args.filter.as_deref().unwrap_or_default();
    let in_plain_mode = Loader { mode: Mode::Plain, ..PackArg::loader() };
    let plain = args.all_modes.then(|| in_plain_mode.load(&args.pack.source()).map(Arc::new));
    let plain = plain.transpose().map_err(Failure::Problems)?;
    let results =
        scenario::run(&rules, Options { filter, trace: args.trace, plain: plain.as_ref() });
    if results.tests.is_empty() {
        // A misspelt filter must not look like success.
        if !filter.is_empty() {
            return Err(Failure::usage(format!("no test has `{filter}` in its name")));
        }
        output.note("The pack has no `tests`.");
    }
    // Failures come last, where they are seen.
    let (passed, failed): (Vec<_>, Vec<_>) = results.tests.iter().partition(|test| test.ok);
    passed.into_iter().chain(failed).try_for_each(|test| output.line(shown(test)))?;
    let summary = format_args!("\n{} passed, {} failed", results.passed, results.failed);
    output.result(&results, summary)?;
    Failure::unless(results.failed == 0)
}

fn shown(test: &Verdict) -> String {
    let mut text = format!("{} {}", if test.ok { "ok  " } else { "\nFAIL" }, test.name);
    for line in test.trace.iter().map(String::as_str).chain(test.message.lines()) {
        text += &format!("\n     {line}");
    }
    text
}
