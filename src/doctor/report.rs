//! The doctor's examination of this process, and its report.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::sleep;
use std::time::Duration;

use super::launcher::{self, Launch};
use super::node::{Node, identity_fields, record, text};
use super::subject::{Subject, has_modules};
use super::watchdog::{self, Announce};
use super::{aside, check_one_libmpishim, check_one_mpi, check_stand_ins, hosts};
use crate::constants::*;
use crate::error::{Error, Result};
use crate::handle::{self, Handle, check, comm};
use crate::memory::packing;
use crate::mpi::vendor::Fault;
use crate::mpi::{Int, Kind, Mpi, abi, discover, state};
use crate::os;

// Why a step may not end.
const SLOW_LOAD: &str = "Its start-up code, or the file system that holds it, may be stuck";
const ABSENT_HOST: &str = "Another host may lack this MPI, have another, or be out of reach: see what its ranks printed, or run the doctor there alone";

/// Whether the text names each known fault, as JSON always does.
static LISTS_FAULTS: AtomicBool = AtomicBool::new(false);

pub(crate) fn list_faults() {
    LISTS_FAULTS.store(true, Relaxed);
}

fn describe_faults(mpi: &'static Mpi, in_full: bool) -> Node {
    match mpi.fault_names().count() {
        count if count == 0 || in_full => Node::List(mpi.fault_names().map(text).collect()),
        count => text(format_args!("{count}; --faults names them")),
    }
}

fn describe_mpi(mpi: &'static Mpi, lists_faults: bool) -> Node {
    let size = |kind: Kind| Some((format!("{kind:?}"), Node::Number(mpi.width(kind).ok()? as i64)));
    let gpu_aware =
        |device| text(["unknown", "no", "yes"][crate::memory::gpu_aware(mpi, device) as usize]);
    let mut fields = identity_fields(&mpi.identity);
    fields.extend([
        ("abi".into(), text(abi::name(mpi.abi()))),
        ("handle_sizes".into(), Node::Record(Kind::ALL.into_iter().filter_map(size).collect())),
        ("status_size".into(), Node::Number(mpi.status.size as i64)),
        ("checks".into(), text(["off", "basic", "full"][check::level() as usize])),
        ("known_faults".into(), describe_faults(mpi, lists_faults)),
        (
            "gpu_aware".into(),
            record([
                ("cuda", gpu_aware(MPISHIM_DEVICE_CUDA)),
                ("hip", gpu_aware(MPISHIM_DEVICE_HIP)),
            ]),
        ),
    ]);
    Node::Record(fields)
}

fn describe_packing() -> Node {
    packing::cuda_kernels().map_or(Node::Absent, |kernels| match kernels {
        Ok(()) => text("kernel"),
        Err(error) => text(format_args!("copies, because {error}")),
    })
}

/// What a rank has found so far.
#[derive(Clone, Default)]
struct Findings {
    lists_faults: bool,
    mpi: Node,
    chosen_by: Option<String>,
    launch: Option<Launch>,
    world_size: Option<i32>,
    has_wrong_launcher: bool,
    rank: i32,
    cuda_packing: Node,
    libraries: Vec<Node>,
    /// Set once the first rank has every rank's problems.
    hosts: Option<Node>,
    problems: Vec<Error>,
}

impl Findings {
    /// Notes a problem, unless it is known, and gives the value if there is none.
    fn note<T>(&mut self, result: Result<T>) -> Option<T> {
        let add = |error: Error| {
            if self.problems.iter().all(|known| known.message() != error.message()) {
                self.problems.push(error);
            }
        };
        result.map_err(add).ok()
    }

    fn place(&self) -> String {
        format!("on host {}, rank {}", os::host_name(), self.rank)
    }

    fn set_launch(&mut self, world_size: Option<i32>) {
        (self.launch, self.world_size) = (launcher::launch(world_size), world_size);
        self.rank = self.launch.as_ref().map_or(0, |launch| launch.rank);
    }

    /// Brings in the MPI to compare with: the process's, else the first that a subject chooses,
    /// else the one that `init` would load.
    fn load_mpi(&mut self, subjects: &[Subject]) -> Option<&'static Mpi> {
        let mut chosen_by = "the process";
        let programs_first = [true, false].into_iter().flat_map(|programs| {
            subjects.iter().filter(move |subject| subject.is_program() == programs)
        });
        for subject in programs_first.take_while(|_| discover::preferred().is_none()) {
            // With another MPI in place of the program's, the rest would only mislead.
            self.note(subject.load_its_mpi())?;
            chosen_by = subject.name();
        }
        let (mpi, reason) = self.note(state::load())?;
        self.chosen_by = Some(reason.unwrap_or(chosen_by).into());
        self.mpi = Node::Record(identity_fields(&mpi.identity));
        Some(mpi)
    }

    fn check_launcher(&mut self, mpi: &Mpi) -> Result<()> {
        self.set_launch(launcher::world_size(mpi).ok().flatten());
        self.has_wrong_launcher = self.note(launcher::check(mpi)).is_none();
        if self.world_size.is_some() && !self.has_wrong_launcher {
            self.rank = comm::rank(Handle::predefined(MPISHIM_COMM_WORLD)?)?;
        }
        Ok(())
    }

    fn examine(&mut self, names: &[String], announce: Announce<Self>) -> Result<()> {
        announce("loading MPI".into(), SLOW_LOAD, self);
        let subjects: Vec<_> = names.iter().map(|name| Subject::find(name)).collect();
        let mut mpi = self.load_mpi(&subjects);
        let mut is_ours = false;
        // Initialising one of two MPIs can crash.
        if let Some(idle) = mpi.filter(|mpi| !mpi.is_initialized() && check_one_mpi().is_ok()) {
            let step = format!("MPI_Init of {}", idle.identity.in_full());
            let problem = format!(
                "{}: {step} ended the process. The launcher may be another MPI's, or another host may have another release: run the doctor on each host alone",
                self.place()
            );
            announce(step, ABSENT_HOST, self);
            let started = aside::if_fatal(problem, || state::init(Int::THREAD_SINGLE));
            is_ours = self.note(started).is_some();
            mpi = mpi.filter(|_| is_ours);
        }
        self.note(check_one_libmpishim());
        self.note(check_stand_ins());
        let one_mpi = check_one_mpi();
        if let Some(mpi) = mpi {
            self.check_launcher(mpi)?;
            self.mpi = describe_mpi(mpi, self.lists_faults);
        }
        // A process that came with its own MPI running may not want a GPU started.
        if self.rank == 0 && is_ours {
            announce("starting CUDA".into(), "The GPU's driver may be stuck: try nvidia-smi", self);
            packing::start_cuda();
        }
        self.cuda_packing = if self.rank == 0 { describe_packing() } else { Node::Absent };
        let mut is_explained = false;
        for subject in &subjects {
            announce(format!("loading {}", subject.name()), SLOW_LOAD, self);
            let (theirs, verdict) = subject.examine().unwrap_or_else(|error| (None, Err(error)));
            is_explained |= subject.is_module() && theirs.is_some() && verdict.is_err();
            let theirs = theirs.map_or(Node::Absent, |it| Node::Record(identity_fields(&it)));
            let fits = Node::Flag(self.note(verdict).is_some());
            let mut fields = vec![("name".into(), text(subject.name())), ("mpi".into(), theirs)];
            fields.extend(subject.is_portable().then(|| ("portable".into(), Node::Flag(true))));
            fields.push(("fits".into(), fits));
            self.libraries.push(Node::Record(fields));
        }
        if !is_explained {
            self.note(one_mpi);
        }
        // Where someone else started MPI, only the Python command is known to run on every rank.
        let is_whole = self.world_size.is_some() && !self.has_wrong_launcher;
        if let Some(mpi) = mpi.filter(|_| is_whole && (is_ours || has_modules())) {
            announce(format!("the first message of {}", mpi.identity.in_full()), ABSENT_HOST, self);
            let compared = hosts::compare(mpi, &self.problems);
            if let Some((hosts, problems)) = self.note(compared) {
                (self.hosts, self.problems) = (Some(hosts), problems);
            }
        }
        if is_ours && handle::active().is_ok() {
            let cause = if mpi.is_some_and(|mpi| mpi.has_fault(Fault::HangingFinalize)) {
                "This MPI has the known fault hanging_finalize, which can hang any program that runs over UCX's TCP: use MPICH 4.2.3 or later"
            } else {
                "Another rank, or a preloaded tool, may be holding it up"
            };
            announce("MPI_Finalize".into(), cause, self);
            state::finalize()?;
        }
        Ok(())
    }

    fn tree(self) -> Node {
        let number = |it: Option<i32>| it.map_or(Node::Absent, |it| Node::Number(it.into()));
        let launcher = record([
            ("name", self.launch.as_ref().map_or(Node::Absent, |launch| text(launch.name()))),
            ("size", number(self.launch.map(|launch| launch.size))),
            ("world_size", number(self.world_size)),
            ("fits", Node::Flag(!self.has_wrong_launcher)),
        ]);
        let verdict = match &self.problems[..] {
            [] => "sound",
            all if all.iter().any(|it| it.code() == MPISHIM_ERR_MISMATCH) => "mismatch",
            _ => "error",
        };
        record([
            ("verdict", text(verdict)),
            ("problems", Node::List(self.problems.iter().map(text).collect())),
            ("mpishim", text(env!("CARGO_PKG_VERSION"))),
            ("mpi", self.mpi),
            ("chosen_by", self.chosen_by.map_or(Node::Absent, text)),
            ("launcher", launcher),
            ("hosts", self.hosts.unwrap_or(Node::List(Vec::new()))),
            ("cuda_packing", self.cuda_packing),
            ("libraries", Node::List(self.libraries)),
        ])
    }
}

#[derive(Default)]
pub(crate) struct Outcome {
    /// Empty on all ranks but the first.
    pub(crate) report: String,
    pub(crate) is_sound: bool,
}

/// Examines this process with these programs, libraries and modules.
pub(crate) fn examine(names: Vec<String>, json: bool) -> Result<Outcome> {
    let lists_faults = json || LISTS_FAULTS.load(Relaxed);
    let mut found = Findings { lists_faults, ..Findings::default() };
    found.set_launch(None);
    let mut is_stuck = false;
    // A running MPI may allow no other thread.
    if discover::preferred().is_some_and(|mpi| mpi.is_initialized()) {
        found.examine(&names, &|_, _, _| ())?;
    } else {
        let work =
            move |found: &mut Findings, announce: Announce<_>| found.examine(&names, announce);
        let stuck;
        (found, stuck) = watchdog::run(found, work)?;
        is_stuck = found.note(stuck).is_none();
    }
    let is_cut_off = is_stuck || found.hosts.is_none();
    let launch = found.launch.as_ref().filter(|launch| is_cut_off && launch.size > 1);
    let speaks = launch.is_some_and(Launch::speaks_for_others);
    if launch.is_some() {
        let place = found.place();
        let own = if found.hosts.is_none() { 0 } else { found.problems.len() - 1 };
        found.problems[own..].iter_mut().for_each(|it| *it = it.clone().within(&place));
    }
    let mut outcome = Outcome { is_sound: found.problems.is_empty(), ..Outcome::default() };
    // A launcher may end the job when one rank fails, which must not be before the others have
    // printed. They cannot always wait for each other.
    let delay = match (found.rank, is_stuck) {
        (0, true) => 1,
        (0, false) => 0,
        _ if outcome.is_sound || is_stuck && speaks => 0,
        _ => 3,
    };
    sleep(Duration::from_secs(delay));
    if found.rank == 0 {
        let tree = found.tree();
        outcome.report = if json { tree.json() } else { tree.plain(0).trim_start().into() } + "\n";
    } else if speaks && !outcome.is_sound && found.problems.iter().all(aside::print) {
        sleep(Duration::from_secs(3));
    }
    Ok(outcome)
}
