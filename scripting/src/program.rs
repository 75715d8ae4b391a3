//! A pack's scripts, compiled once and shared between threads.

use mlua::chunk::Compiler;
use onplay_engine::script::{Function, Module, SourceProblem, Sources};

use crate::data::SharedData;
use crate::loops;

/// Functions that the sandbox replaces, so that the compiler must not call the originals directly.
const REPLACED: [&str; 8] = [
    "pcall",
    "xpcall",
    "setmetatable",
    "tonumber",
    "unpack",
    "table.unpack",
    "string.sub",
    "string.byte",
];

pub struct Program {
    pub modules: Vec<Module>,
    /// For each module, its bytecode or its syntax error.
    pub bytecode: Vec<Result<Vec<u8>, SourceProblem>>,
    pub functions: Vec<Function>,
    pub data: Vec<SharedData>,
    pub effects: Vec<String>,
}

impl Program {
    pub fn compile(sources: Sources) -> Self {
        let Sources { modules, functions, data, effects } = sources;
        let compiler = Compiler::new().set_disabled_builtins(REPLACED);
        let bytecode = (modules.iter().enumerate())
            .map(|(index, module)| compile_module(&compiler, index, &module.source))
            .collect();
        let data = data.into_iter().map(SharedData::new).collect();
        Self { modules, bytecode, functions, data, effects }
    }

    /// The modules that the module `from` may require.
    pub fn visible_from(&self, from: usize) -> impl Iterator<Item = (usize, &Module)> {
        let level = self.modules[from].level;
        self.modules.iter().enumerate().filter(move |(_, module)| module.level <= level)
    }

    /// Splits a message that starts with `path:line:` into the module, the line and the rest.
    pub fn locate<'a>(&self, message: &'a str) -> Option<(usize, usize, &'a str)> {
        self.modules.iter().enumerate().find_map(|(index, module)| {
            let (line, rest) = split_line(message.strip_prefix(&module.path)?.strip_prefix(':')?)?;
            Some((index, line, rest))
        })
    }
}

fn split_line(message: &str) -> Option<(usize, &str)> {
    let (line, rest) = message.split_once(':')?;
    Some((line.parse().ok()?, rest.trim_start()))
}

fn compile_module(
    compiler: &Compiler,
    module: usize,
    source: &str,
) -> Result<Vec<u8>, SourceProblem> {
    let source = source.trim_start_matches('\u{feff}');
    compiler.compile(loops::order_loops(source)).map_err(|rewritten| {
        // The message should speak of the text as it was written.
        let (error, hint) = match compiler.compile(source) {
            Err(original) => (original, None),
            Ok(_) => (rewritten, Some("put the function that this `for` runs over in a local")),
        };
        let text = match error {
            mlua::Error::SyntaxError { message, .. } => message,
            other => other.to_string(),
        };
        let (line, message) = split_line(text.trim_start_matches(':')).unwrap_or((1, &text));
        SourceProblem::InModule { module, line, message: hint.unwrap_or(message).to_owned() }
    })
}
