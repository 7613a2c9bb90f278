//! Every exported function. Each checks its pointers, guards against panics and calls down.
//! Their doc comments become `mpishim.h`. The regular ones are generated from `spec/calls/`.

#![allow(clippy::missing_safety_doc, reason = "the header states the rules for pointers once")]

mod blocks;
mod buffer;
mod device;
mod errors;
mod generated;
mod handle;
mod info;
mod point_to_point;
mod pointers;
mod prelude;
mod runtime;
mod status;
mod threads;
mod window;
