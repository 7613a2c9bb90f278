//! What `spec/` says of MPI, and the few helpers that all our Rust parts share. It holds no state:
//! whoever makes an [`Mpi`] keeps it.

#[macro_use]
mod abi;
pub mod branches;
pub mod cache;
mod calls;
#[path = "generated/constants.rs"]
mod constants;
mod description;
#[path = "generated/functions.rs"]
mod functions;
pub mod hash;
mod index;
mod locking;
#[cfg(target_os = "linux")]
mod peek;
mod running;
mod shapes;

pub use abi::{Abi, FORTRAN_PREDEFINED, RESERVED, StatusLayout, Value};
pub use calls::{Calls, Data, LACKING, Raw, Status, copy_nothing};
pub use constants::{CONSTANTS, Constant, MPICH, OPEN_MPI, Role, STANDARD};
pub use description::{Direction, Function, Parameter};
pub use functions::FUNCTIONS;
pub use index::Index;
pub use locking::lock;
#[cfg(target_os = "linux")]
pub use peek::peek_into;
pub use running::{ABSENT, Mpi};
