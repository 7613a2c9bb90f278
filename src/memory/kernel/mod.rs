//! The gather and scatter kernels of each CUDA context, loaded and tested at their first use.

mod launch;
pub(super) mod launcher;
mod self_test;

use std::sync::Mutex;

use launch::Compute;
pub(super) use launch::DeviceMemory;
pub(crate) use launch::Kernels;

use super::drivers;
use super::place::Access;
use crate::constants::*;
use crate::error::{Error, Result, fail, lock};

/// What is known of a context that has been used.
struct Context {
    /// The self-test's memory. A reset context keeps its handle but loses its modules, and this.
    witness: DeviceMemory,
    /// The kernels, or why they are not used.
    functions: Result<[usize; 3]>,
}

static CONTEXTS: Mutex<Vec<Context>> = Mutex::new(Vec::new());

impl<'a> Kernels<'a> {
    /// `None` for a device other than CUDA's. An error says why copies must do instead.
    pub(crate) fn of(access: &'a Access) -> Option<Result<Self>> {
        let cuda = drivers::cuda().filter(|_| access.device == MPISHIM_DEVICE_CUDA)?;
        let Some(functions) = &cuda.launcher else {
            return Some(fail!(MPISHIM_ERR_DEVICE, "this CUDA driver cannot launch kernels"));
        };
        Some(Self::find_or_load(access, Compute { cuda, functions }))
    }

    fn find_or_load(access: &'a Access, compute: Compute) -> Result<Self> {
        let with = |functions, context_id| Self { access, compute, functions, context_id };
        let found = |contexts: &[Context]| {
            let is_it =
                |it: &&Context| it.witness.context == access.context() && it.witness.is_live();
            let context = contexts.iter().find(is_it)?;
            Some(context.functions.clone().map(|functions| with(functions, context.witness.id)))
        };
        if let Some(kernels) = found(&lock(&CONTEXTS)) {
            return kernels;
        }
        // The test waits for a stream, so it holds no lock. Two threads may both run it.
        let witness = compute.allocate(access.context(), self_test::NBYTES)?;
        let functions = compute.load_kernels().and_then(|functions| {
            // SAFETY: the witness has `NBYTES`, in this context.
            unsafe { self_test::run(&with(functions, witness.id), witness.address()) }
                .map(|()| functions)
        });
        let mut contexts = lock(&CONTEXTS);
        found(&contexts).unwrap_or_else(|| {
            let kernels = functions.clone().map(|functions| with(functions, witness.id));
            contexts.retain(|context| context.witness.is_live());
            contexts.try_reserve(1).map_err(|_| Error::no_memory())?;
            contexts.push(Context { witness, functions });
            kernels
        })
    }
}
