//! Kinds of memory: telling them apart, copying to and from devices, and scratch for staging.

pub(crate) mod allocation;
mod cuda;
mod driver;
pub(crate) mod gpu_aware;
mod hip;
mod place;
pub(crate) mod pool;
pub(crate) mod registered;

pub(crate) use driver::{Direction, Region};
pub(crate) use gpu_aware::gpu_aware;
pub(crate) use place::{Access, Place, classify};
