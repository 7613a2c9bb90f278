//! Runs work that may never return, as `MPI_Init` does when one rank stays away.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use crate::constants::*;
use crate::error::{Result, fail};

/// Takes the name of the step that begins, and the state to fall back on if it does not end.
pub(super) type Announce<'a, T> = &'a dyn Fn(String, &T);

enum Progress {
    Began(String),
    Ended(Result<()>),
}

fn patience() -> Result<Duration> {
    let value = std::env::var("MPISHIM_DOCTOR_TIMEOUT").unwrap_or_default();
    match if value.is_empty() { Ok(30) } else { value.parse::<u32>() } {
        Ok(seconds @ 1..) => Ok(Duration::from_secs(seconds.into())),
        _ => fail!(
            MPISHIM_ERR_ARGUMENT,
            "MPISHIM_DOCTOR_TIMEOUT is \"{value}\"; set it to a whole number of seconds, from 1"
        ),
    }
}

/// Runs `work` on a thread, and gives the state that it reached. If a step takes too long, the
/// thread is left behind, and the inner result names the step.
pub(super) fn run<T: Clone + Send + 'static>(
    mut state: T,
    work: impl FnOnce(&mut T, Announce<T>) -> Result<()> + Send + 'static,
) -> Result<(T, Result<()>)> {
    let (patience, (sender, receiver), mut own) = (patience()?, channel(), state.clone());
    // MPI and the libraries' constructors expect the stack of a main thread.
    let thread = std::thread::Builder::new().stack_size(16 << 20).spawn(move || {
        let send = |progress, state: &T| drop(sender.send((progress, state.clone())));
        let result = work(&mut own, &|step, state| send(Progress::Began(step), state));
        send(Progress::Ended(result), &own);
    });
    let thread =
        thread.or_else(|why| fail!(MPISHIM_ERR_NO_MEMORY, "cannot start a thread: {why}"))?;
    let mut step = "starting".into();
    loop {
        match receiver.recv_timeout(patience) {
            Ok((Progress::Began(next), reached)) => (step, state) = (next, reached),
            Ok((Progress::Ended(result), reached)) => {
                drop(thread.join());
                return result.map(|()| (reached, Ok(())));
            }
            Err(RecvTimeoutError::Disconnected) => {
                return fail!(MPISHIM_ERR_INTERNAL, "the doctor failed during {step}");
            }
            Err(RecvTimeoutError::Timeout) => break,
        }
    }
    let stuck = fail!(
        MPISHIM_ERR_MPI,
        "{step} did not finish in {} s. Another host may lack this MPI, have another, or be out of reach: see what its ranks printed, or run the doctor there alone. If the job is only slow, raise MPISHIM_DOCTOR_TIMEOUT",
        patience.as_secs()
    );
    Ok((state, stuck))
}
