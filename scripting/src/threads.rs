//! Gives each thread its own machine for a pack, made at its first call.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::{Arc, Weak};

use onplay_engine::script::{Host, Interrupt, Scripts, Value};

use crate::machine::Machine;
use crate::program::Program;

thread_local! {
    static MACHINES: RefCell<Vec<(Weak<()>, Rc<Machine>)>> = const { RefCell::new(Vec::new()) };
}

/// A machine cannot leave its thread. When this is dropped, the dropping thread's machine goes at
/// once, and another thread's when that next calls or loads any script, or ends.
pub struct PerThread {
    program: Arc<Program>,
    /// Names this pack among a thread's machines, and tells them that it still lives.
    identity: Arc<()>,
}

impl PerThread {
    /// `machine`, which checked the program, goes on to serve this thread.
    pub fn new(program: Arc<Program>, machine: Machine) -> Self {
        let scripts = Self { program, identity: Arc::new(()) };
        scripts.keep(Rc::new(machine));
        scripts
    }

    fn keep(&self, machine: Rc<Machine>) {
        with_machines(|machines| machines.push((Arc::downgrade(&self.identity), machine)));
    }

    fn is(&self, owner: &Weak<()>) -> bool {
        owner.as_ptr() == Arc::as_ptr(&self.identity)
    }

    fn machine(&self) -> Result<Rc<Machine>, Interrupt> {
        let kept = with_machines(|machines| {
            machines.iter().find(|(owner, _)| self.is(owner)).map(|(_, machine)| machine.clone())
        });
        if let Some(machine) = kept.flatten() {
            return Ok(machine);
        }
        let machine = Machine::start(&self.program).map(Rc::new).map_err(|problems| {
            Interrupt::Failed(format!("the scripts could not start on this thread: {problems:?}"))
        })?;
        self.keep(machine.clone());
        Ok(machine)
    }
}

/// Gives none on a thread that is ending.
fn with_machines<T>(visit: impl FnOnce(&mut Vec<(Weak<()>, Rc<Machine>)>) -> T) -> Option<T> {
    let visit = |machines: &RefCell<Vec<(Weak<()>, Rc<Machine>)>>| {
        let mut machines = machines.borrow_mut();
        machines.retain(|(owner, _)| owner.strong_count() > 0);
        visit(&mut machines)
    };
    MACHINES.try_with(visit).ok()
}

impl Scripts for PerThread {
    fn call(&self, function: usize, host: &mut dyn Host) -> Result<Value, Interrupt> {
        self.machine()?.call(function, host)
    }
}

impl Drop for PerThread {
    fn drop(&mut self) {
        with_machines(|machines| machines.retain(|(owner, _)| !self.is(owner)));
    }
}
