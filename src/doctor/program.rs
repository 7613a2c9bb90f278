//! The MPI of a program, learnt from its files. None of the program's code is run.

use std::env;
use std::path::PathBuf;

use super::closure::Closure;
use super::{
    Examined, check_not_for_release_0, is_part_of_mpi, launcher, several_mpis, uses_another_mpi,
};
use crate::constants::*;
use crate::error::{Result, fail};
use crate::mpi::stand_in::{Object, Scope};
use crate::mpi::{ANCHOR, Identity, cray, discover};
use crate::os::{self, Library, ObjectFile};

/// A program, and then its libraries.
pub(super) struct Program {
    name: String,
    objects: Scope,
}

/// The file of the program with this name, which is looked for on `PATH` and then in this folder.
/// A script counts, so that it is refused as one.
pub(super) fn find(name: &str) -> Option<String> {
    let mut folders: Vec<PathBuf> = Vec::new();
    if !name.contains('/') {
        folders.extend(env::var_os("PATH").iter().flat_map(env::split_paths));
    }
    folders.push(".".into());
    let file = folders.iter().map(|folder| folder.join(name)).find(|file| file.is_file())?;
    // `$ORIGIN` is the folder of the file, not of a link to it.
    let file = file.canonicalize().ok()?.into_os_string().into_string().ok()?;
    let is_program = ObjectFile::open(&file).map_or_else(|| is_script(&file), |it| it.is_program());
    is_program.then_some(file)
}

fn is_script(file: &str) -> bool {
    use std::io::Read;
    let mut start = [0; 2];
    std::fs::File::open(file).and_then(|mut it| it.read_exact(&mut start)).is_ok()
        && start == *b"#!"
}

impl Program {
    pub(super) fn read(name: &str, file: &str) -> Result<Self> {
        let (Some(program), Some(contents)) = (Object::read(file), ObjectFile::open(file)) else {
            return fail!(
                MPISHIM_ERR_ARGUMENT,
                "{name} is a script; name the program that it runs, or give its modules to the Python package's `mpishim doctor`"
            );
        };
        if program.is_mpi() || contents.holds(ANCHOR) || contents.holds("PMPI_Init") {
            return fail!(
                MPISHIM_ERR_UNSUPPORTED,
                "{name} has its MPI linked in statically, where the doctor cannot start it; name that MPI's shared library instead"
            );
        }
        check_not_for_release_0(file, &[])?;
        let closure = Closure::of(file)
            .or_else(|why| fail!(MPISHIM_ERR_ARGUMENT, "cannot load {name}: {why}"))?;
        if let Some(fault) = closure.fault_of_program() {
            return fail!(MPISHIM_ERR_ARGUMENT, "{name} cannot run. {fault}");
        }
        let libraries = closure.paths().skip(1).filter_map(Object::read);
        Ok(Self {
            name: name.into(),
            objects: Scope([program].into_iter().chain(libraries).collect()),
        })
    }

    pub(super) fn files(&self) -> impl Iterator<Item = &str> {
        self.objects.0.iter().map(|object| &*object.path)
    }

    /// The first object that needs this part of an MPI, or needs a binding that does.
    fn user(&self, part: &Object) -> Option<usize> {
        let all = &self.objects.0;
        let bindings: Vec<_> = (all.iter().filter(|it| is_part_of_mpi(&it.path)))
            .filter(|it| self.objects.closure(it).iter().any(|it| it.path == part.path))
            .collect();
        let uses = |user: &Object| user.needs(part) || bindings.iter().any(|it| user.needs(it));
        all.iter().position(|user| !is_part_of_mpi(&user.path) && uses(user))
    }

    /// Its MPIs, with the one that it links itself first.
    fn mpis(&self) -> Vec<&Object> {
        let mut mpis: Vec<_> = self.objects.0.iter().filter(|it| it.is_mpi()).collect();
        mpis.sort_by_key(|mpi| self.user(mpi));
        mpis
    }

    /// Loads one of its MPIs locally and for good, and gives its anchor.
    fn load(&self, mpi: &Object) -> Result<usize> {
        // The MPI's own libraries may be found only through the program's run path.
        let is_absent = |it: &&Object| Library::open_loaded(os::file_name(&it.path)).is_none();
        let needed = self.objects.closure(mpi).into_iter().filter(is_absent);
        let _needed: Vec<_> = needed.map(|it| Library::open(&it.path, false)).collect();
        let library = Library::open(&mpi.path, false).or_else(|why| {
            fail!(MPISHIM_ERR_ARGUMENT, "cannot load the MPI of {}: {why}", self.name)
        })?;
        let Some(anchor) = library.symbol(ANCHOR) else {
            return fail!(MPISHIM_ERR_ARGUMENT, "{} is not an MPI library", mpi.path);
        };
        std::mem::forget(library);
        Ok(anchor)
    }

    pub(super) fn load_its_mpi(&self) -> Result<()> {
        self.mpis().first().map_or(Ok(()), |mpi| self.load(mpi).map(drop))
    }

    /// With no real MPI, a stand-in is wrong only where several processes are launched.
    fn check_serial(&self) -> Result<()> {
        match self.objects.stand_ins().next().zip(launcher::contradicted(1)) {
            None => Ok(()),
            Some((stand_in, launch)) => fail!(
                MPISHIM_ERR_MISMATCH,
                "{} has only a serial stand-in for MPI, in {}, so each of its {} processes would be rank 0 of 1. Use a build of it for MPI. {}",
                self.name,
                stand_in.path,
                launch.size,
                launcher::OVERRIDE
            ),
        }
    }

    pub(super) fn examine(&self) -> Result<Examined> {
        let ours = discover::preferred();
        let (mut theirs, mut described) = (Vec::new(), Vec::new());
        for mpi in self.mpis() {
            let anchor = self.load(mpi)?;
            if ours.as_ref().is_none_or(|ours| ours.anchor != anchor) {
                discover::disown(anchor);
            }
            // SAFETY: the loader gave the anchor, of a library that is kept open.
            let identity = unsafe { Identity::of(anchor) };
            let user = self.user(mpi).filter(|&index| index > 0);
            let user = user.map_or("the program", |index| &self.objects.0[index].path);
            described.push(format!("{}, used by {user}", identity.in_full()));
            theirs.push((anchor, identity));
        }
        let verdict = match (&theirs[..], &ours) {
            ([], _) => self.check_serial(),
            ([_, _, ..], _) => several_mpis(&self.name, described),
            ([(anchor, identity)], Some(ours)) if ours.anchor != *anchor => {
                uses_another_mpi(&self.name, identity, ours)
            }
            ([(_, identity)], _) => (self.objects.check())
                .and_then(|()| cray::check_program(identity, &self.objects.0))
                .map_err(|error| error.within(&self.name)),
        };
        Ok((theirs.into_iter().next().map(|(_, identity)| identity), verdict))
    }
}
