//! Serial stand-ins for MPI, such as MUMPS's libmpiseq, and whether they meet a real MPI.
//!
//! Profilers define MPI's names too, and tools make `dlsym` give their own addresses for them. So
//! this goes by the objects' files.

use std::collections::{BTreeMap, BTreeSet};

use super::drop_in;
use super::identity::ANCHOR;
use crate::constants::*;
use crate::error::{Result, fail};
use crate::os::{self, Library, ObjectFile};

/// Every stand-in answers one of these itself, and no profiler can.
const PROBES: [&str; 4] = ["MPI_Comm_rank", "MPI_Comm_size", "mpi_comm_rank_", "mpi_comm_size_"];

fn has_prefix(name: &str, prefix: &str) -> bool {
    name.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix))
}

/// A program or library, with the MPI names that it has.
pub(crate) struct Object {
    /// "" is this process's executable.
    pub(crate) path: String,
    soname: Option<String>,
    needed: Vec<String>,
    defined: BTreeMap<String, usize>,
    imported: BTreeSet<String>,
    /// Where it is loaded, if it is in this process.
    base: Option<usize>,
    /// Whether it is about to be loaded locally.
    is_incoming: bool,
}

impl Object {
    pub(crate) fn read(path: &str) -> Option<Self> {
        let file = ObjectFile::open(path)?;
        let wanted = |name: &str| {
            has_prefix(name, "mpi_")
                || has_prefix(name, "pmpi_")
                || ["dlsym", "dlvsym"].contains(&name)
                || name == drop_in::MARK
        };
        let (mut defined, mut imported) = (BTreeMap::new(), BTreeSet::new());
        for symbol in file.symbols(wanted) {
            match symbol.offset {
                Some(offset) => defined.extend([(symbol.name, offset)]),
                None => imported.extend([symbol.name]),
            }
        }
        let (soname, needed) = (file.soname(), file.needed());
        Some(Self {
            path: path.into(),
            soname,
            needed,
            defined,
            imported,
            base: None,
            is_incoming: false,
        })
    }

    pub(crate) fn is_mpi(&self) -> bool {
        self.defined.contains_key(ANCHOR) && !self.is_drop_in()
    }

    pub(crate) fn is_drop_in(&self) -> bool {
        self.defined.contains_key(drop_in::MARK)
    }

    /// Whether it calls a form of `MPI_Init`, from C or Fortran.
    pub(crate) fn starts_mpi(&self) -> bool {
        let starts = |name: &String| has_prefix(name, "mpi_init") && !has_prefix(name, "mpi_initi");
        self.imported.iter().any(starts)
    }

    /// Whether it names the other as a dependency.
    pub(crate) fn needs(&self, other: &Self) -> bool {
        let is_other = |name: &String| {
            Some(name) == other.soname.as_ref() || os::file_name(name) == os::file_name(&other.path)
        };
        self.needed.iter().any(is_other)
    }

    /// Whether it is the part of a real MPI that has this function.
    fn implements(&self, name: &str) -> bool {
        let twins = [name.into(), format!("P{name}"), format!("p{name}")];
        let [plain, upper, lower] = twins.map(|name: String| self.defined.contains_key(&name));
        plain && (upper || lower)
    }

    fn name(&self) -> &str {
        if self.path.is_empty() { "the program" } else { &self.path }
    }

    /// Whether its symbols serve every object. That is assumed if others hide all of them.
    fn is_global(&self) -> bool {
        let Some(base) = self.base else { return !self.is_incoming };
        let symbols = ObjectFile::open(&self.path).map(|file| file.symbols(|_| true));
        let tell = |symbol: &os::Symbol| {
            // A version's name is listed at offset 0, and is no symbol to look up.
            let own = base + symbol.offset.filter(|&offset| offset != 0)?;
            os::global_symbol(&symbol.name).map_or(Some(false), |it| (it == own).then_some(true))
        };
        symbols.iter().flatten().find_map(tell).unwrap_or(true)
    }
}

/// The objects of a process, in load order.
pub(crate) struct Scope(pub(crate) Vec<Object>);

impl Scope {
    /// The objects in this process that have MPI's functions or depend on one that does.
    pub(crate) fn of_process() -> Self {
        let read = |(path, base): (String, usize)| {
            let library = Library::open_loaded(&path)?;
            PROBES.iter().find_map(|probe| library.symbol(probe))?;
            Some(Object { base: Some(base), ..Object::read(&path)? })
        };
        Self(os::objects_with_bases().into_iter().filter_map(read).collect())
    }

    /// The scope as it would be with these files loaded locally.
    pub(crate) fn with<'a>(mut self, files: impl Iterator<Item = &'a str>) -> Self {
        let read = |file| Some(Object { is_incoming: true, ..Object::read(file)? });
        self.0.extend(files.filter_map(read));
        self
    }

    /// The files of the stand-ins that could answer a global look-up of one of MPI's functions.
    pub(super) fn rivals_of(mpi: &Library) -> Vec<String> {
        if PROBES[..2].iter().all(|probe| os::global_symbol(probe) == mpi.symbol(probe)) {
            return Vec::new();
        }
        Self::of_process().stand_ins().map(|object| object.path.clone()).collect()
    }

    /// The object and all that it depends on, each after its own dependencies.
    pub(crate) fn closure<'a>(&'a self, object: &'a Object) -> Vec<&'a Object> {
        fn visit<'a>(
            all: &'a [Object],
            object: &'a Object,
            seen: &mut BTreeSet<&'a str>,
            order: &mut Vec<&'a Object>,
        ) {
            if seen.insert(&object.path) {
                all.iter().filter(|it| object.needs(it)).for_each(|it| visit(all, it, seen, order));
                order.push(object);
            }
        }
        let mut order = Vec::new();
        visit(&self.0, object, &mut BTreeSet::new(), &mut order);
        order
    }

    fn uses_mpi(&self, object: &Object) -> bool {
        self.closure(object).iter().any(|it| it.is_mpi())
    }

    /// Whether it defines MPI's functions, with no way of passing a call on to a real MPI.
    fn is_stand_in(&self, object: &Object) -> bool {
        let Object { path, defined, imported, .. } = object;
        if !PROBES.iter().any(|probe| defined.contains_key(*probe))
            || defined.keys().chain(imported).any(|name| has_prefix(name, "pmpi_"))
            || os::file_name(path).starts_with("libmpishim")
        {
            return false;
        }
        let Some(file) = ObjectFile::open(path) else { return false };
        let imports = |prefix| imported.iter().any(|name| has_prefix(name, prefix));
        // A binding calls the function under another language's name.
        let renames = imports("mpi_comm_rank") || imports("mpi_comm_size");
        // Many libraries call `dlsym`, but only one that forwards has the function's name as text.
        let looks_up = imports("dl") && (file.mentions("comm_rank") || file.mentions("comm_size"));
        // A tool's wrappers may leave all of MPI's calls to another of its libraries.
        let delegates = !file.is_program() && !imports("mpi_") && self.uses_mpi(object);
        !(renames || looks_up || delegates)
    }

    pub(crate) fn stand_ins(&self) -> impl Iterator<Item = &Object> {
        self.0.iter().filter(|object| self.is_stand_in(object))
    }

    /// Fails if a call that is meant for a stand-in or for a real MPI goes to the other. Loaded
    /// locally, or with no name in common, the two do each other no harm.
    pub(crate) fn check(&self) -> Result<()> {
        self.stand_ins().try_for_each(|stand_in| self.check_stand_in(stand_in))
    }

    fn check_stand_in(&self, stand_in: &Object) -> Result<()> {
        let is = |one: &Object, other: &Object| one.path == other.path;
        let place = |object| self.0.iter().position(|it| is(it, object));
        let users: Vec<_> = self.0.iter().filter(|it| it.needs(stand_in)).collect();
        let refuse = |what: String| {
            let user =
                users.last().map(|it| format!(", used by {}", it.name())).unwrap_or_default();
            fail!(
                MPISHIM_ERR_MISMATCH,
                "{} has a serial stand-in for MPI{user}, and {what}. Use a build of that code for this MPI, or one that hides or renames its MPI functions",
                stand_in.name()
            )
        };
        for real in &self.0 {
            let shared = |name: &str| stand_in.defined.contains_key(name) && real.implements(name);
            let Some(name) = stand_in.defined.keys().find(|name| shared(name)) else { continue };
            let real_is_global = real.is_global();
            let own = |name: &str| stand_in.base.map(|base| base + stand_in.defined[name]);
            // An MPI that is made global after it was loaded goes to the end of the search.
            let is_found = own(name).is_some() && os::global_symbol(name) == own(name);
            let is_ahead = !real_is_global || place(stand_in) < place(real);
            if os::HAS_ONE_NAMESPACE && (is_found || is_ahead && stand_in.is_global()) {
                return refuse(format!(
                    "it takes the calls of {name} that are meant for {}",
                    real.name()
                ));
            }
            // A call that was bound before the real MPI came stays with the stand-in.
            let strays = |caller: &Object| {
                let references = ObjectFile::open(&caller.path)?.references(shared);
                references.into_iter().find(|(name, slot)| {
                    let bound = caller.base.and_then(|base| os::peek(base + slot));
                    bound.is_none() || bound.map(usize::from_ne_bytes) != own(name)
                })
            };
            let serial = users.iter().copied().filter(|it| !self.uses_mpi(it));
            let mut callers = serial.chain([stand_in]).filter(|_| real_is_global);
            if let Some((name, _)) = callers.find_map(strays) {
                return refuse(format!(
                    "the calls of {name} that are meant for it go to {}",
                    real.name()
                ));
            }
        }
        Ok(())
    }
}
