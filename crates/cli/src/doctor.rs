//! `mpishim doctor`.

use std::ffi::{CStr, CString};
use std::io::Write;
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command};
use mpishim_sys::*;

use crate::flag;

pub fn command() -> Command {
    let files = Arg::new("LIBRARY").value_name("PROGRAM_OR_LIBRARY");
    let files = files.num_args(0..).action(ArgAction::Append);
    Command::new("doctor")
        .about("Show the MPI, and whether the launcher, the hosts and the named files fit it")
        .after_help("Run it under mpiexec to check the launcher and the hosts. The exit status is 1 if anything does not fit.")
        .arg(files.help("Programs, which are not run, and shared libraries, which are loaded"))
        .arg(flag("json", "Print the report as JSON"))
        .arg(flag("faults", "Name the MPI's known faults"))
}

pub fn start(matches: &ArgMatches) -> ExitCode {
    let names = matches.get_many::<String>("LIBRARY").unwrap_or_default();
    let names: Vec<_> = names.flat_map(|name| CString::new(name.as_str())).collect();
    let pointers: Vec<_> = names.iter().map(|name| name.as_ptr()).collect();
    let (json, mut report, mut sound) = (matches.get_flag("json").into(), c"".as_ptr(), 0);
    // SAFETY: the names are C strings, and the library gives C strings.
    let report = unsafe {
        mpishim_doctor_may_print_();
        if matches.get_flag("faults") {
            mpishim_doctor_list_faults_();
        }
        if mpishim_doctor(pointers.as_ptr(), pointers.len(), json, &mut report, &mut sound) != OK {
            eprintln!("mpishim: {}", CStr::from_ptr(mpishim_last_error()).to_string_lossy());
        }
        CStr::from_ptr(report)
    };
    let mut out = std::io::stdout();
    let printed = out.write_all(report.to_bytes()).and_then(|()| out.flush());
    if sound == 0 {
        // A thread may be stuck in MPI, whose exit handlers would then hang or crash.
        // SAFETY: always safe.
        unsafe { libc::_exit(1) };
    }
    ExitCode::from(u8::from(printed.is_err()))
}
