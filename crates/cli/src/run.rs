//! `mpishim run`.

use std::ffi::{OsString, c_char, c_int};
use std::process::ExitCode;

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::flag;
use crate::launch::{self, List};

pub fn command() -> Command {
    let ignored = Arg::new("ignore-leaks").long("ignore-leaks").value_name("LIBRARY");
    let ignored = ignored.action(ArgAction::Append).value_parser(value_parser!(OsString));
    Command::new("run")
        .about("Run a program, and check each of its MPI calls")
        .after_help("Put it after mpiexec: mpiexec -n 4 mpishim run -- PROGRAM ARGUMENT...")
        .arg(flag("keep-going", "After a mistake, skip the call and go on"))
        .arg(flag("leaks", "Report the objects that are never freed"))
        .arg(ignored.help("As --leaks, but not those of this library or Python package"))
        .arg(flag("quiet", "Print no closing line"))
        .arg(launch::program())
}

pub fn start(matches: &ArgMatches) -> ExitCode {
    type Run = unsafe extern "C" fn(List, List, bool, bool, bool, &mut c_int) -> *const c_char;
    launch::start("run", "libmpishim_guard.so", |guard, status| {
        let (argv, ignored) =
            (launch::list(matches, "PROGRAM")?, launch::list(matches, "ignore-leaks")?);
        let [keep_going, leaks, quiet] =
            ["keep-going", "leaks", "quiet"].map(|it| matches.get_flag(it));
        // SAFETY: that is the function's signature.
        Ok(unsafe {
            guard.get::<Run>(b"mpishim_run_")?(argv, ignored, keep_going, leaks, quiet, status)
        })
    })
}
