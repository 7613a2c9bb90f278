//! Kinds of memory: telling them apart, copying to and from devices, and scratch for staging.

pub(crate) mod allocation;
mod cuda;
mod driver;
mod drivers;
pub(crate) mod gpu_aware;
pub(crate) mod heap;
mod hip;
mod kernel;
pub(crate) mod packing;
mod place;
mod pool;
pub(crate) mod registered;
mod scratch;

pub(crate) use driver::{Direction, Region};
pub(crate) use drivers::has_no_devices;
pub(crate) use gpu_aware::gpu_aware;
pub(crate) use kernel::Kernels;
pub(crate) use place::{Access, Place, classify};
pub(crate) use scratch::Scratch;
