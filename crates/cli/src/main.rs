//! The `mpishim` command.

mod doctor;
mod exec;
mod launch;
mod run;

use std::process::ExitCode;

use clap::{Arg, ArgAction, Command};

fn flag(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn main() -> ExitCode {
    let command = Command::new("mpishim").version(mpishim::VERSION);
    let command = command.subcommands([doctor::command(), run::command(), exec::command()]);
    let matches = command.subcommand_required(true).arg_required_else_help(true).get_matches();
    match matches.subcommand() {
        Some(("doctor", matches)) => doctor::start(matches),
        Some(("run", matches)) => run::start(matches),
        Some(("exec", matches)) => exec::start(matches),
        _ => unreachable!("clap requires one of the subcommands"),
    }
}
