//! Turns a checked pack into a program for the engine's machine. Internal to `onplay`.
//!
//! [`lower`] writes the tree out as plain [routines](routine), one at a time. [`assemble`] turns
//! each into instructions. [`optimize`] rewrites both, and the plain mode is what is left without
//! it. Each module uses only those above it.

pub mod program;

pub mod routine;

pub mod lower;

pub mod assemble;

pub mod optimize;

use onplay_language::ids::EventId;
use onplay_language::problem::Problems;
use onplay_language::schema::Texts;
use onplay_language::tree::{Body, Expr};
use onplay_language::types::Ty;

pub use lower::Checked;

use optimize::{Optimizer, Pass};
use program::{Address, Mode, Program, Query, Tables};
use routine::Routine;

/// A pack with errors gets a program that has its tables but no code. `skipped` is for the tests
/// and for measuring what a pass wins.
pub fn compile(
    pack: Checked,
    texts: Texts,
    (mode, skipped): (Mode, Option<Pass>),
    problems: &mut Problems,
) -> Program {
    let mut program = Program::new(pack.schema, texts, mode);
    if problems.error_count() > 0 {
        return program;
    }
    let mut optimizer = (mode == Mode::Optimized).then(|| Optimizer::new(pack, skipped));
    let mut add = |program: &mut Program, routine| {
        add(pack, program, routine, Address::NONE, optimizer.as_mut())
    };
    lower::pack(pack, &mut program, &mut add, problems);
    program.summarize_abilities(pack.schema);
    if let Some(optimizer) = optimizer {
        optimizer.finish(&mut program);
    }
    program
}

/// One expression, for a pack that was compiled to `compiled`. None if it is past a limit.
pub fn compile_query(
    pack: Checked,
    compiled: &Program,
    (texts, body): (Texts, &Body<Expr>),
    pos: onplay_language::pack::Pos,
    problems: &mut Problems,
) -> Option<Query> {
    let lower = |program: &mut Program, sink: lower::Sink, problems: &mut Problems| {
        lower::query(pack, body, pos, program, sink, problems)
    };
    compile_after(pack, compiled, (texts, body.content.ty), problems, lower)
}

/// The same for the routine of [`lower::proposal`].
pub fn compile_proposal(pack: Checked, compiled: &Program, event: EventId) -> Option<Query> {
    let lower = |program: &mut Program, sink: lower::Sink, problems: &mut Problems| {
        lower::proposal(pack, event, program, sink, problems)
    };
    let texts = compiled.tables.texts.clone();
    compile_after(pack, compiled, (texts, Ty::Bool), &mut Problems::default(), lower)
}

/// One routine that gives a value of this type, and whose code follows the pack's.
fn compile_after(
    pack: Checked,
    compiled: &Program,
    (texts, ty): (Texts, Ty),
    problems: &mut Problems,
    lower: impl FnOnce(&mut Program, lower::Sink, &mut Problems) -> Address,
) -> Option<Query> {
    let errors = problems.error_count();
    let tables = Tables { texts, script_calls: compiled.tables.script_calls.clone() };
    let mut program = Program { mode: compiled.mode, tables, ..Program::default() };
    let mut optimizer = (compiled.mode == Mode::Optimized).then(|| Optimizer::for_query(pack));
    let mut add = |program: &mut Program, routine| {
        add(pack, program, routine, compiled.end(), optimizer.as_mut())
    };
    let start = lower(&mut program, &mut add, problems);
    let code = std::mem::take(&mut *program.code);
    let query = Query { code, tables: program.tables, start, ty };
    (problems.error_count() == errors && !start.is_none()).then_some(query)
}

/// Adds a routine to a program whose code starts at `base`.
fn add(
    pack: Checked,
    program: &mut Program,
    mut routine: Routine,
    base: Address,
    mut optimizer: Option<&mut Optimizer>,
) -> Option<Address> {
    let start = base.plus(program.code.len());
    if let Some(optimizer) = &mut optimizer {
        optimizer.routine(&mut routine, start, program);
    }
    let mut code = assemble::assemble(pack.schema, &routine, program)?;
    match optimizer {
        Some(optimizer) => optimizer.code(&mut code, (routine.purpose, start), program),
        None => code.move_to(start),
    }
    code.append_to(program);
    Some(start)
}
