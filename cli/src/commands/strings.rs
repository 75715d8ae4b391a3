//! `onplay strings`.

use serde_json::json;

use crate::failure::Outcome;
use crate::language::own_texts;
use crate::output::Output;
use crate::pack::PackArg;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    pack: PackArg,
}

pub fn run(args: Args, output: &Output) -> Outcome {
    let rules = args.pack.load_as_host(output)?;
    let template = rules.translation_template(&own_texts(&rules));
    output.result(&json!({"template": template}), &template)
}
