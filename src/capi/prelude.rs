//! The names that the Rust in `spec/calls/` may use.

pub(super) use std::ffi::c_void;

pub(super) use super::blocks::{lists, mpishim_blocks};
pub(super) use super::buffer::{self as buffers, mpishim_mapping};
pub(super) use super::errors::guard;
pub(super) use super::handle as handles;
pub(super) use super::point_to_point::{self as messages, begin};
pub(super) use super::pointers::*;
pub(super) use crate::buffer::mpishim_buffer;
pub(super) use crate::constants::*;
pub(super) use crate::doctor;
pub(super) use crate::handle::datatype::{self, mpishim_datatype_info};
pub(super) use crate::handle::status::mpishim_status;
pub(super) use crate::handle::{
    Handle, active, comm, info, mpishim_handle, owned, sentinel, standard,
};
pub(super) use crate::memory::gpu_aware;
pub(super) use crate::mpi::{Kind, state, twins};
pub(super) use crate::transfer::atomic::{self, Fetch};
pub(super) use crate::transfer::target::Address;
pub(super) use crate::transfer::topology::{self, Grid};
pub(super) use crate::transfer::window::{creation, epoch, memory};
pub(super) use crate::transfer::{
    bsend_attach, bsend_detach, collective, one_sided, operation::numbers, pending,
};
