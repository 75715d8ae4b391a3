//! From files to [`Rules`].

use std::path::Path;
use std::sync::Arc;

use onplay_engine::load;
use onplay_engine::pack::Source;

use crate::host::{Call, Interrupt, Value};
use crate::{Error, Result, Rules};

/// Loads packs, with whatever the host adds to them.
///
/// Keep it to add cards between games: clone it, [`patch`](Self::patch) the clone and load again.
/// Games that are running keep the rules that they started with.
#[derive(Clone)]
#[must_use]
pub struct Loader(load::Loader);

impl Default for Loader {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Loader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Loader").finish_non_exhaustive()
    }
}

impl Loader {
    /// A loader that knows the built-in rule sets.
    pub fn new() -> Self {
        Self(load::Loader {
            library: onplay_stdlib::LIBRARY,
            #[cfg(feature = "lua")]
            language: Some(Arc::new(onplay_scripting::Lua)),
            ..load::Loader::default()
        })
    }

    /// Registers what `host: NAME` means in one of the pack's `effects`.
    pub fn effect(
        self,
        name: &str,
        effect: impl Fn(&mut Call) -> Result<(), Interrupt> + Send + Sync + 'static,
    ) -> Self {
        self.value(name, move |call| effect(call).map(|()| Value::None))
    }

    /// Registers what `host: NAME` means in one of the pack's `conditions`.
    pub fn condition(
        self,
        name: &str,
        test: impl Fn(&mut Call) -> Result<bool, Interrupt> + Send + Sync + 'static,
    ) -> Self {
        self.value(name, move |call| test(call).map(Value::Bool))
    }

    /// Registers what `host: NAME` means in `values`, `filters`, or an effect that gives a result.
    pub fn value(
        mut self,
        name: &str,
        value: impl Fn(&mut Call) -> Result<Value, Interrupt> + Send + Sync + 'static,
    ) -> Self {
        self.0.host_functions.push((name.to_owned(), Arc::new(move |host| value(&mut Call(host)))));
        self
    }

    /// Lets a pack load without its `host:` functions, for tools. Calling one then fails.
    pub fn allow_missing_functions(mut self) -> Self {
        self.0.allows_missing_hosts = true;
        self
    }

    /// Supplies the content of one of the pack's `data` files, by its id.
    pub fn data(mut self, id: &str, content: impl AsRef<[u8]>) -> Self {
        self.0.data.insert(id.to_owned(), content.as_ref().into());
        self
    }

    /// Lays YAML (or JSON) over the pack, as a pack that `extends` it would, with no `game` section.
    pub fn patch(mut self, yaml: impl AsRef<str>) -> Self {
        let root = format!("<patch {}>", self.0.patches.len() + 1);
        self.0.patches.push(Source::memory([(format!("{root}/patch.yaml"), yaml.as_ref())], &root));
        self
    }

    /// Has packs compiled and run in the plain mode, which onplay's own tests compare with.
    #[cfg(feature = "_internals")]
    #[doc(hidden)]
    pub fn plain(mut self) -> Self {
        self.0.mode = onplay_engine::program::Mode::Plain;
        self
    }

    /// Loads a folder, or a pack that is one file. The error lists every problem.
    pub fn load(&self, path: impl AsRef<Path>) -> Result<Rules> {
        self.load_source(&Source::Disk(path.as_ref().to_owned()))
    }

    /// Loads the folder `root` (`""` for the top) of `(path, content)` files. The files outside it
    /// are there for `extends` to name.
    pub fn load_memory(
        &self,
        files: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<[u8]>)>,
        root: &str,
    ) -> Result<Rules> {
        self.load_source(&Source::memory(files, root))
    }

    /// Loads a pack that is one text.
    pub fn load_text(&self, yaml: &str) -> Result<Rules> {
        self.load_memory([("game.yaml", yaml)], "")
    }

    pub(crate) fn load_source(&self, source: &Source) -> Result<Rules> {
        self.0.load(source).map(Rules::new).map_err(Error::of_pack)
    }
}

#[cfg(all(test, not(feature = "lua")))]
#[test]
fn without_lua_a_pack_plays_unless_it_names_a_script() {
    let rules = Loader::new().load("tests/fixtures/table").unwrap();
    rules.start(&rules.setup("duel").unwrap(), 0).unwrap().answer(0).unwrap();
    let error = Loader::new().load("tests/fixtures/keep").unwrap_err();
    assert!(error.to_string().contains("turn on its feature `lua`"), "{error}");
}
