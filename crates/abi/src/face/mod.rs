//! A face: MPI's functions for callers of one ABI.

mod arrays;
mod callbacks;
mod codes;
mod entries;
mod error_codes;
pub mod functions;
mod guest;
mod handles;
mod outputs;
mod predefined;
mod requests;
mod statuses;
mod texts;
pub mod tools;
mod translated;

pub use guest::{Face, Guest, MPICH_FLOAT16, OPEN_MPI_FLOAT16};
pub use handles::WRONG_INTEGER;
