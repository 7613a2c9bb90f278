//! Runs work that may never return, as `MPI_Init` does when one rank stays away.

use std::sync::mpsc::{TryRecvError, channel};
use std::time::{Duration, Instant};

use crate::constants::*;
use crate::error::{Result, fail};

/// Takes the name of the step that begins and, in case it does not end, the likely cause and the
/// state to fall back on.
pub(super) type Announce<'a, T> = &'a dyn Fn(String, &'static str, &T);

enum Progress {
    Began(String, &'static str),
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
///
/// A thread that is stuck in a library's constructor holds the loader's lock. So from here on, the
/// caller must not make the first use of a thread-local that has a destructor, which takes it.
pub(super) fn run<T: Clone + Send + 'static>(
    mut state: T,
    work: impl FnOnce(&mut T, Announce<T>) -> Result<()> + Send + 'static,
) -> Result<(T, Result<()>)> {
    let (patience, (sender, receiver), mut own) = (patience()?, channel(), state.clone());
    // MPI and the libraries' constructors expect the stack of a main thread.
    let thread = std::thread::Builder::new().stack_size(16 << 20).spawn(move || {
        let send = |progress, state: &T| drop(sender.send((progress, state.clone())));
        let result =
            work(&mut own, &|step, cause, state| send(Progress::Began(step, cause), state));
        send(Progress::Ended(result), &own);
    });
    let thread =
        thread.or_else(|why| fail!(MPISHIM_ERR_NO_MEMORY, "cannot start a thread: {why}"))?;
    let (mut step, mut cause) = ("starting".into(), "The machine may be overloaded");
    let mut began = Instant::now();
    loop {
        // A blocking receive has such a thread-local.
        match receiver.try_recv() {
            Ok((Progress::Began(next, why), reached)) => {
                (step, cause, state, began) = (next, why, reached, Instant::now());
            }
            Ok((Progress::Ended(result), reached)) => {
                drop(thread.join());
                return result.map(|()| (reached, Ok(())));
            }
            Err(TryRecvError::Disconnected) => {
                return fail!(MPISHIM_ERR_INTERNAL, "the doctor failed during {step}");
            }
            Err(TryRecvError::Empty) if began.elapsed() >= patience => break,
            Err(TryRecvError::Empty) => std::thread::sleep(Duration::from_millis(5)),
        }
    }
    let stuck = fail!(
        MPISHIM_ERR_MPI,
        "{step} did not finish in {} s. {cause}. If the job is only slow, raise MPISHIM_DOCTOR_TIMEOUT",
        patience.as_secs()
    );
    Ok((state, stuck))
}
