//! From a pack's files to its rules, with every problem found in one pass.

use std::hash::Hasher;
use std::sync::Arc;

use onplay_compiler::Checked;
use rustc_hash::FxHashMap;

use crate::compiled::Compiled;
use crate::data::read_data;
use crate::pack::defs::EndlessLoop;
use crate::pack::{At, Catalog, Files, Library, MemoryFiles, Name, Pos, Reader, Source, sheets};
use crate::problem::{Problem, Problems};
use crate::program::{Address, Mode};
use crate::run::{Code, Rules};
use crate::schema::Names;
use crate::script::{Function, HostFunction, Language, Module, Scripts, SourceProblem, Sources};
use crate::state::{Setup, check_deck};
use crate::tree::Callee;
use crate::{Pass, check, limits, spelling, text};

#[derive(Clone, Default)]
pub struct Loader {
    pub library: Library,
    /// Without one, a pack that names a script does not load.
    pub language: Option<Arc<dyn Language>>,
    /// What `host:` may name.
    pub host_functions: Vec<(String, HostFunction)>,
    /// Makes an unknown `host:` a warning and a failure when it is called, for tools that have no host.
    pub allows_missing_hosts: bool,
    /// Packs without a title page, laid over the one that is loaded, the last on top.
    pub patches: Vec<Source>,
    /// Data files that take the place of the pack's, by id.
    pub data: MemoryFiles,
    pub mode: Mode,
    /// For the tests, and for measuring what a pass wins.
    pub skipped_pass: Option<Pass>,
}

/// What the pack's `lua:` and `host:` keys name.
#[derive(Default)]
struct Callees {
    by_pos: FxHashMap<Pos, Callee>,
    hosts: Vec<HostFunction>,
    sources: Sources,
    /// Where each of the sources' functions is first named.
    positions: Vec<Pos>,
}

impl Loader {
    /// The rules, with any warnings; or every problem, warnings too.
    pub fn load(&self, source: &Source) -> Result<Rules, Vec<Problem>> {
        let mut files = Files::default();
        let mut problems = Problems::default();
        let mut reader =
            Reader { files: &mut files, problems: &mut problems, library: self.library };
        let Some(levels) = reader.read(source, &self.patches) else {
            return Err(problems.finish(&files));
        };
        let catalog = Catalog::new(levels, &files, &mut problems);
        let data = read_data(&catalog, &self.data, &mut files, &mut problems);
        let mut callees = self.callees(&catalog, &files, &mut problems);
        callees.sources.data = data;
        let scripts = self.scripts(&catalog, &files, &mut callees, &mut problems);
        let checked = check::check(&catalog, &files, &callees.by_pos, &mut problems);
        text::check(&catalog, &files, &mut problems);
        let game = &catalog.game;
        let max_turns =
            budget(&game.max_turns, "max_turns", limits::DEFAULT_MAX_TURNS, &mut problems);
        let max_steps =
            budget(&game.max_steps, "max_steps", limits::DEFAULT_MAX_STEPS, &mut problems);
        let Some((schema, texts, tree)) = checked else { return Err(problems.finish(&files)) };
        let checked = Checked { schema: &schema, tree: &tree, catalog: &catalog, files: &files };
        let program =
            onplay_compiler::compile(checked, texts, (self.mode, self.skipped_pass), &mut problems);
        let (translations, of_translations) = text::translation::read_translations(&catalog);
        let mut rules = Rules {
            translations,
            watchful: Default::default(),
            profiler: None,
            guessed: Default::default(),
            top_fields: Default::default(),
            text_cache: Default::default(),
            max_turns,
            max_steps,
            endless_loop_is_a_draw: game.endless_loop == Some(EndlessLoop::Draw),
            fingerprint: fingerprint(&files),
            host_functions: callees.hosts,
            callees: callees.by_pos,
            warnings: Vec::new(),
            code: Code::link(&program.code, Address::from_index(0), self.mode),
            compiled: Compiled::new(schema, program, catalog, files),
            tree,
            scripts,
        };
        if !problems.is_full() {
            rules
                .catalog
                .decks
                .iter()
                .for_each(|(_, deck)| check_deck(&rules, &deck.def.cards, &mut problems));
            check_matches(&rules, &mut problems);
        }
        let has_errors = problems.error_count() > 0 || !of_translations.is_empty();
        rules.warnings = [problems.finish(&rules.files), of_translations].concat();
        if has_errors { Err(rules.warnings) } else { Ok(rules) }
    }

    fn callees(&self, catalog: &Catalog, files: &Files, problems: &mut Problems) -> Callees {
        let mut callees = Callees::default();
        for (level, info) in catalog.levels.iter().enumerate() {
            callees.sources.modules.extend(info.modules.iter().filter_map(|(name, pos)| {
                let file = files.get(pos.file)?;
                Some(Module {
                    level,
                    name: name.clone(),
                    path: file.path.to_string(),
                    source: file.text.clone(),
                })
            }));
        }
        macro_rules! keys {
            ($section:ident) => {
                catalog
                    .$section
                    .iter()
                    .map(|(_, entry)| (entry.def.lua.as_ref(), entry.def.host.as_ref()))
            };
        }
        let bots = catalog.bots.iter().map(|(_, entry)| (entry.def.lua.as_ref(), None));
        for (lua, host) in keys!(conditions)
            .chain(keys!(values))
            .chain(keys!(filters))
            .chain(keys!(effects))
            .chain(bots)
        {
            lua.into_iter()
                .for_each(|name| callees.add_script(name, files.level(name.pos), problems));
            host.into_iter().for_each(|name| self.add_host(name, &mut callees, problems));
        }
        callees
    }

    fn add_host(&self, name: &Name, callees: &mut Callees, problems: &mut Problems) {
        let known = || self.host_functions.iter().map(|(id, _)| id.as_str());
        let registered = self.host_functions.iter().rfind(|(id, _)| *id == name.value);
        let function = registered.map(|(_, function)| function.clone()).unwrap_or_else(|| {
            let message =
                format!("`{name}` is a function of the host program, so it cannot run here");
            if self.allows_missing_hosts {
                problems.warn(name.pos, &message);
            } else {
                problems.error(
                    name.pos,
                    format!(
                        "the host has registered no such function: {}",
                        spelling::unknown("function", name, known())
                    ),
                );
            }
            Arc::new(move |_| Err(crate::script::Interrupt::Failed(message.clone())))
        });
        callees.by_pos.insert(name.pos, Callee::Host(callees.hosts.len()));
        callees.hosts.push(function);
    }

    fn scripts(
        &self,
        catalog: &Catalog,
        files: &Files,
        callees: &mut Callees,
        problems: &mut Problems,
    ) -> Option<Box<dyn Scripts>> {
        let mut sources = std::mem::take(&mut callees.sources);
        if sources.modules.is_empty() {
            return None;
        }
        let Some(language) = &self.language else {
            callees.positions.iter().for_each(|&pos| {
                problems.error(pos, "this build of onplay has no Lua; turn on its feature `lua`")
            });
            return None;
        };
        sources.effects = catalog.effects.names(Names::TOP).map(String::from).collect();
        let functions = sources.functions.clone();
        let modules: Vec<Pos> =
            catalog.levels.iter().flat_map(|level| &level.modules).map(|(_, pos)| *pos).collect();
        let report = |found: Vec<SourceProblem>| {
            for problem in found {
                match problem {
                    SourceProblem::InModule { module, line, message } => {
                        problems.error(files.line(modules[module].file, line), message)
                    }
                    SourceProblem::NoFunction { function, known } => {
                        let known = known.iter().map(String::as_str);
                        problems.error(
                            callees.positions[function],
                            spelling::unknown("function", &functions[function].name, known),
                        );
                    }
                }
            }
        };
        language.load(sources).map_err(report).ok()
    }
}

impl Callees {
    fn add_script(&mut self, name: &Name, level: usize, problems: &mut Problems) {
        let Some((module, function)) =
            name.rsplit_once('.').filter(|(_, function)| *function != "lua")
        else {
            return problems.error(name.pos, format!("`lua` takes FILE.FUNCTION, as in `words.score` for `score` of scripts/words.lua, but this is `{name}`"));
        };
        let mut modules = self.sources.modules.iter();
        let Some(found) = modules.rposition(|known| known.name == module && known.level <= level)
        else {
            let known = self.sources.modules.iter().map(|module| module.name.as_str());
            let unknown = spelling::unknown("script", module, known);
            return problems.error(
                name.pos,
                format!("there is no `scripts/{}.lua`: {unknown}", module.replace('.', "/")),
            );
        };
        self.by_pos.insert(name.pos, Callee::Script(self.sources.functions.len()));
        self.sources.functions.push(Function { module: found, name: function.to_owned() });
        self.positions.push(name.pos);
    }
}

fn check_matches(rules: &Rules, problems: &mut Problems) {
    let mut dealt = 0;
    for (_, entry) in rules.catalog.matches.iter() {
        dealt += Setup::parse(rules, &entry.def, problems).state.records.len();
        if dealt > limits::DEALT_CARDS {
            let message =
                format!("the matches hold more than {} cards in all", limits::DEALT_CARDS);
            return problems.stop(entry.name.pos, message);
        }
    }
}

fn budget(given: &Option<At<i64>>, key: &str, default: i64, problems: &mut Problems) -> u32 {
    // Far below where the counters would overflow.
    const MOST: i64 = 100_000_000;
    if let Some(wrong) = given.as_ref().filter(|given| !(1..=MOST).contains(&given.value)) {
        problems.error(wrong.pos, format!("`{key}` is from 1 to {MOST}"));
    }
    given.as_ref().map_or(default, |given| given.value.clamp(1, MOST)) as u32
}

/// FNV-1a over the files' text, whatever their line endings.
fn fingerprint(files: &Files) -> u64 {
    let mut hash = fnv::FnvHasher::default();
    // A table or a translation with no text is only there for a warning to name.
    let is_unread = |path: &str| sheets::is_table(path) || path.ends_with(".po");
    for file in files.iter().filter(|file| !file.text.is_empty() || !is_unread(&file.path)) {
        file.text.split('\r').for_each(|part| hash.write(part.as_bytes()));
        hash.write(&[0]);
    }
    hash.finish()
}
