//! The default provider: an MPI that was found in the process, as `spec/abis/` describes it.

use std::ffi::c_int;
use std::sync::Mutex;

use mpishim_mpi::{Abi, STANDARD};

use super::abi::{self, HandleRow, INTEGERS, StatusLayout};
use super::discover::{Found, preferred_of, survey, survey_version};
use super::drop_in::Translator;
use super::identity::ANCHOR;
use super::stand_in::Scope;
use super::{Kind, Mpi, Provider, Raw};
use crate::constants::*;
use crate::error::{Result, fail, lock};
use crate::os;

/// A symbol that only each family has.
pub(super) const FAMILY_MARKS: [(&str, mpishim_abi); 2] =
    [("ompi_mpi_comm_world", MPISHIM_ABI_OPEN_MPI), ("MPIR_Dup_fn", MPISHIM_ABI_MPICH)];

/// The table of the preferred MPI. A survey asks every object, and a face binds for each of a thousand
/// symbols. So an MPI that is the only one is given again until an object comes or goes.
pub(super) fn bind() -> Result<&'static Mpi> {
    static ONLY: Mutex<Option<(u64, &'static Mpi)>> = Mutex::new(None);
    let version = survey_version();
    if let Some((_, mpi)) = lock(&ONLY).filter(|it| Some(it.0) == version) {
        return Ok(mpi);
    }
    let all = survey();
    let version = version.filter(|_| all.len() == 1);
    let mpi = table_of(preferred_of(all))?;
    *lock(&ONLY) = version.map(|it| (it, mpi));
    Ok(mpi)
}

/// Each library's table is made once, and keeps it loaded.
fn table_of(found: Option<Found>) -> Result<&'static Mpi> {
    static TABLES: Mutex<Vec<&'static Mpi>> = Mutex::new(Vec::new());
    let Some(found) = found else {
        return fail!(
            MPISHIM_ERR_NO_MPI,
            "no MPI library is loaded in this process; link with MPI, import mpi4py.MPI, or call mpishim's init"
        );
    };
    let known =
        |tables: &[&'static Mpi], anchor| tables.iter().copied().find(|mpi| mpi.anchor() == anchor);
    let anchor = found.anchor;
    if let Some(mpi) = known(&lock(&TABLES), anchor) {
        return Ok(mpi);
    }
    // The loader is called outside our lock, as a library's constructor may call us under its own.
    let mpi = Mpi::new(Box::new(Discovered::new(found)?));
    let mut tables = lock(&TABLES);
    Ok(known(&tables, anchor).unwrap_or_else(|| {
        tables.push(Box::leak(Box::new(mpi)));
        tables[tables.len() - 1]
    }))
}

impl Found {
    fn abi(&self) -> Option<mpishim_abi> {
        type AbiVersion = extern "C" fn(&mut c_int, &mut c_int) -> c_int;
        let mut major = 0;
        // Native MPICH 5 and Intel MPI have this function too, and answer -1.
        if let Some(address) = self.library.symbol("PMPI_Abi_get_version") {
            // SAFETY: that is the function's signature, and it may be called at any time.
            unsafe { std::mem::transmute::<usize, AbiVersion>(address)(&mut major, &mut 0) };
        }
        match major {
            1 => Some(MPISHIM_ABI_STANDARD),
            2.. => None,
            _ => FAMILY_MARKS
                .iter()
                .find(|(mark, _)| self.library.symbol(mark).is_some())
                .map(|(_, abi)| *abi),
        }
    }
}

struct Discovered {
    found: Found,
    abi: mpishim_abi,
    /// Whether the program's own MPI calls reach this library.
    global: bool,
    /// The files of serial stand-ins, which a global look-up may find in its place.
    stand_ins: Vec<String>,
    translator: Option<Translator>,
}

impl Discovered {
    fn new(found: Found) -> Result<Self> {
        let Some(abi) = found.abi() else {
            return fail!(
                MPISHIM_ERR_UNSUPPORTED,
                "{} has an ABI that mpishim does not know; build mpishim against it with the `linked` feature",
                found.identity().in_full()
            );
        };
        let global = os::global_symbol(ANCHOR) == Some(found.anchor);
        let stand_ins = if global { Scope::rivals_of(&found.library) } else { Vec::new() };
        Ok(Self { found, abi, global, stand_ins, translator: Translator::find() })
    }

    fn described(&self) -> &'static Abi {
        abi::described(self.abi).unwrap_or(&STANDARD)
    }
}

impl Provider for Discovered {
    fn abi(&self) -> mpishim_abi {
        self.abi
    }

    /// The global look-up finds preloaded profilers, and the executable's copies of Open MPI's
    /// predefined objects, which replace the library's own.
    fn symbol(&self, name: &str) -> Option<usize> {
        // On macOS, MPICH has its MPI_ names in a second library.
        let twin =
            || name.starts_with("MPI_").then(|| self.found.library.symbol(&format!("P{name}")))?;
        let own = self.found.library.symbol(name).or_else(twin)?;
        let holds = |file: &String, address| os::file_of(address).as_ref() == Some(file);
        let is_real = |&address: &usize| !self.stand_ins.iter().any(|file| holds(file, address));
        let global = self.global.then(|| os::global_symbol(name)).flatten();
        self.translator.map_or(global, |it| it.native(name, global)).filter(is_real).or(Some(own))
    }

    fn anchor(&self) -> usize {
        self.found.anchor
    }

    fn handle(&self, row: &HandleRow) -> Option<Raw> {
        if row.kind == Kind::Session {
            self.symbol("PMPI_Session_init")?;
        }
        // SAFETY: the symbols are this library's.
        let value = unsafe {
            self.described()
                .value(row.theirs)
                .resolve(i32::MAX, |it| self.symbol(it.to_str().ok()?))
        };
        Some(Raw(value? as u64))
    }

    fn integer(&self, row: usize) -> isize {
        self.described().number(INTEGERS[row]).unwrap_or_default()
    }

    fn width(&self, kind: Kind) -> usize {
        if self.described().has_int_handles && kind != Kind::File { 4 } else { 8 }
    }

    fn status(&self) -> StatusLayout {
        StatusLayout::of(self.described())
    }

    fn converters(&self, kind: Kind) -> Option<[usize; 2]> {
        let [f2c, c2f] = match self.abi {
            _ if self.width(kind) == 4 => return None,
            MPISHIM_ABI_STANDARD => ["fromint", "toint"],
            _ => ["f2c", "c2f"],
        };
        let find = |verb| self.symbol(&format!("PMPI_{}_{verb}", kind.stem()));
        Some([find(f2c)?, find(c2f)?])
    }
}
