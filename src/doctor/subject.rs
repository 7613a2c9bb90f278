//! What the doctor is asked about: a program, a shared library or a Python module.

use std::sync::Mutex;

use super::closure::PORTABLE;
use super::library::load;
use super::program::{self, Program};
use super::{Examined, is_part_of_mpi, uses_another_mpi};
use crate::constants::*;
use crate::error::{Result, fail, lock};
use crate::mpi::{choice, discover};
use crate::os;

#[derive(Clone)]
struct Module {
    name: String,
    failure: Option<String>,
    /// The objects that its import loaded.
    objects: Vec<String>,
}

/// The modules that the Python command has imported, in order.
static MODULES: Mutex<Vec<Module>> = Mutex::new(Vec::new());

/// Notes a module, as the cause of all that was loaded since the last.
pub(crate) fn add_module(name: String, failure: Option<String>) {
    let mut objects = os::objects();
    let mut modules = lock(&MODULES);
    objects
        .retain(|it| !it.is_empty() && modules.iter().all(|earlier| !earlier.objects.contains(it)));
    modules.push(Module { name, failure, objects });
}

pub(super) fn has_modules() -> bool {
    !lock(&MODULES).is_empty()
}

impl Module {
    fn examine(&self) -> Result<Examined> {
        let (name, ours) = (&self.name, discover::preferred());
        let mut theirs = None;
        for mpi in discover::survey() {
            let file = os::file_of(mpi.anchor);
            let mut own = mpi.users.iter().chain(&file).filter(|it| self.objects.contains(it));
            let Some(first) = own.clone().next() else { continue };
            let identity = mpi.identity();
            // Two MPIs may be why the import failed.
            if let Some(ours) = ours.as_ref().filter(|ours| ours.anchor != mpi.anchor) {
                let file = own.find(|it| !is_part_of_mpi(it)).unwrap_or(first);
                let verdict = uses_another_mpi(&format!("{name} ({file})"), &identity, ours);
                return Ok((Some(identity), verdict));
            }
            theirs = Some(identity);
        }
        match &self.failure {
            Some(why) => fail!(MPISHIM_ERR_ARGUMENT, "cannot import {name}: {why}"),
            None => Ok((theirs, Ok(()))),
        }
    }
}

enum Form {
    Program(Result<Program>),
    Library,
    Module(Module),
}

pub(super) struct Subject<'a> {
    name: &'a str,
    form: Form,
}

impl<'a> Subject<'a> {
    pub(super) fn find(name: &'a str) -> Self {
        let module = lock(&MODULES).iter().find(|it| it.name == name).cloned().map(Form::Module);
        let program = || Some(Form::Program(Program::read(name, &program::find(name)?)));
        Self { name, form: module.or_else(program).unwrap_or(Form::Library) }
    }

    pub(super) fn name(&self) -> &'a str {
        self.name
    }

    pub(super) fn is_program(&self) -> bool {
        matches!(self.form, Form::Program(_))
    }

    pub(super) fn is_module(&self) -> bool {
        matches!(self.form, Form::Module(_))
    }

    /// Whether it was built with `mpishim-mpicc`, and so takes whichever MPI the process has.
    pub(super) fn is_portable(&self) -> bool {
        let calls_it = |path: &str| {
            let file = os::ObjectFile::open(path);
            file.is_some_and(|it| it.needed().iter().any(|name| name == PORTABLE))
        };
        match &self.form {
            Form::Program(program) => program.as_ref().is_ok_and(|it| it.files().any(calls_it)),
            Form::Library => os::Library::open_loaded(self.name)
                .is_some_and(|library| library.symbol("mpishim_MPI_Init").is_some()),
            Form::Module(module) => module.objects.iter().any(|it| calls_it(it)),
        }
    }

    /// Brings its MPI into a process that has none. As with `init`, a program's own MPI comes before
    /// the one that the user named.
    pub(super) fn load_its_mpi(&self) -> Result<()> {
        match &self.form {
            Form::Program(program) => program.as_ref().map_err(Clone::clone)?.load_its_mpi(),
            Form::Library if choice::named_library().is_none() => load(self.name, false).map(drop),
            _ => Ok(()),
        }
    }

    pub(super) fn examine(&self) -> Result<Examined> {
        match &self.form {
            Form::Program(program) => program.as_ref().map_err(Clone::clone)?.examine(),
            Form::Library => load(self.name, false),
            Form::Module(module) => module.examine(),
        }
    }
}
