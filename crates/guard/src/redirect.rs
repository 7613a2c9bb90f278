//! Leads the calls of newly loaded objects through the thunks.
//!
//! Where an object defines one of MPI's functions, its entry in the symbol table gets a thunk's
//! address, so that every later look-up finds that. GOT entries that were bound before are rewritten.

use std::collections::BTreeMap;
use std::ffi::CString;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use mpishim_mpi::lock;
use object::LittleEndian as LE;

use crate::callers::python;
use crate::checks::pointers;
use crate::hooks::{fatal, signals};
use crate::loader::entries::{Entry, Language, Name, unprofiled};
use crate::loader::objects::{self, Object, Symbols, is_function};
use crate::loader::owners::{self, Owner};
use crate::loader::patch::{self, Writes};
use crate::loader::thunks;
use crate::reports::findings;
use crate::table::FUNCTIONS;
use crate::{fast_path, life_cycle};

struct Redirected {
    loads: u64,
    /// The thunk of each function at each address.
    thunks: BTreeMap<(Name, usize), usize>,
}

static REDIRECTED: Mutex<Redirected> = Mutex::new(Redirected { loads: 0, thunks: BTreeMap::new() });

pub fn new_objects() {
    let all = objects::all();
    if all[0].loads() == lock(&REDIRECTED).loads {
        return;
    }
    let (profiled, python) = (profiled_in_executable(&all[0]), python::find());
    let mut state = lock(&REDIRECTED);
    let added = all[0].loads().saturating_sub(state.loads) as usize;
    state.loads += added as u64;
    // A library may bring sentinels, or a GPU's driver.
    pointers::clear_cache();
    let known = [
        (Some((new_objects as *const ()).addr()), Owner::Guard),
        (Some((mpishim_sys::mpishim_verify as *const ()).addr()), Owner::Libmpishim),
        (python, Owner::Python),
    ];
    let mut users = Vec::new();
    // Some may have been unloaded again, so these can include older ones, which stay as they are.
    for object in &all[all.len().saturating_sub(added)..] {
        let symbols =
            object.symbols().filter(|all| all.table.iter().any(|it| all.mpi_name(it).is_some()));
        let is_layer = symbols.as_ref().is_some_and(|it| state.definitions(object, it));
        let owner = known.iter().find(|it| it.0.is_some_and(|it| object.extent().contains(&it)));
        let owner = owner.map(|it| it.1).or_else(|| owners::by_name(object, symbols.is_some()));
        owners::note(object, owner.or((is_layer && !object.is_executable()).then_some(Owner::Mpi)));
        users.extend(symbols.map(|it| (object, it)));
    }
    for (object, symbols) in &users {
        write(object, state.bound_slots(object, symbols));
    }
    let thunk = |(slot, name, target, text)| (slot, state.thunk(name, target, text, None));
    write(&all[0], profiled.into_iter().map(thunk).collect());
}

impl Redirected {
    fn thunk(&mut self, name: Name, target: usize, symbol: usize, home: Option<&Object>) -> usize {
        *self.thunks.entry((name, target)).or_insert_with(|| {
            let function = &FUNCTIONS[name.index];
            let entry = Entry {
                handler: fast_path::handler(name),
                target,
                function,
                language: name.language,
                has_descriptors: name.has_descriptors,
                is_profiling: name.is_profiling,
                skipped: if name.language == Language::C { 0 } else { function.only_in_c },
                symbol,
                home: home.map(Object::extent).unwrap_or_default(),
            };
            // SAFETY: `self` is behind the one lock.
            unsafe { thunks::add(entry) }
                .unwrap_or_else(|| findings::give_up("too many libraries define MPI's functions"))
        })
    }

    /// Gives its functions thunks, and tells whether it defines any of MPI's.
    fn definitions(&mut self, object: &Object, symbols: &Symbols) -> bool {
        let named = || symbols.table.iter().filter_map(|it| Some((it, symbols.mpi_name(it)?)));
        let defined: Vec<_> = named()
            .filter(|(symbol, _)| is_function(symbol))
            .filter_map(|(symbol, text)| Some((symbol, text, Name::parse(text)?)))
            .collect();
        // A drop-in's callers have another MPI's handles. Its face's calls are checked instead.
        if defined.is_empty()
            || symbols.table.iter().any(|it| symbols.is_named(it, b"mpishim_drop_in_"))
        {
            return false;
        }
        life_cycle::expect_another_mpi();
        // Any other library's `mpi_init` may have any signature, and a serial stand-in for MPI has
        // handles of its own. Intel's layer for 8-byte integers calls the usual entries.
        if named().all(|(_, name)| unprofiled(name).is_none())
            || object.file_name().contains("ilp64")
        {
            return true;
        }
        signals::watch();
        let is_mpi = defined.iter().any(|it| it.2.is_profiling);
        let mut writes = if is_mpi { fatal::hooks(object, symbols) } else { Writes::new() };
        for (symbol, text, name) in defined {
            let target = object.base().wrapping_add(symbol.st_value.get(LE) as usize);
            // In an executable that wraps MPI, a call to itself is the program's.
            let home = Some(object).filter(|it| !it.is_executable());
            if object.extent().contains(&target) {
                let thunk = self.thunk(name, target, text.as_ptr().expose_provenance(), home);
                writes
                    .push(((&raw const symbol.st_value).addr(), thunk.wrapping_sub(object.base())));
            }
        }
        write(object, writes);
        true
    }

    fn bound_slots(&self, object: &Object, symbols: &Symbols) -> Writes {
        let rebind = |(slot, index): (usize, usize)| {
            let name = Name::parse(symbols.mpi_name(symbols.table.get(index)?)?)?;
            // SAFETY: the loader has written there, or will.
            let bound = unsafe { (slot as *const usize).read_unaligned() };
            Some((slot, *self.thunks.get(&(name, bound))?))
        };
        object.relocations().map(|it| (it.place, it.symbol)).filter_map(rebind).collect()
    }
}

/// The executable's imports of `PMPI_` names, once: each slot, function, address and name. A profiler
/// that is linked into it takes the program's calls without the loader, so they are checked as it
/// passes them on.
fn profiled_in_executable(executable: &Object) -> Vec<(usize, Name, usize, usize)> {
    static IS_DONE: AtomicBool = AtomicBool::new(false);
    let Some(symbols) = executable.symbols().filter(|_| !IS_DONE.swap(true, Relaxed)) else {
        return Vec::new();
    };
    let import = |(slot, index): (usize, usize)| {
        // An import has a value where its address is taken, and a look-up then leads back here.
        let symbol = symbols.table.get(index).filter(|it| it.st_value.get(LE) == 0)?;
        let text = symbols.mpi_name(symbol)?;
        let name = Name::parse(unprofiled(text)?)?;
        // SAFETY: the name is a C string.
        let target = unsafe { libc::dlsym(libc::RTLD_DEFAULT, CString::new(text).ok()?.as_ptr()) };
        (!target.is_null()).then_some((
            slot,
            name,
            target.addr(),
            text.as_ptr().expose_provenance(),
        ))
    };
    executable.relocations().map(|it| (it.place, it.symbol)).filter_map(import).collect()
}

fn write(object: &Object, writes: Writes) {
    if let Err(error) = patch::write(object, writes) {
        let path = object.path();
        findings::give_up(&format!("the tables of {} cannot be changed: {error}", path.display()));
    }
}
