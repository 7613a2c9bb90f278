//! Runs libmpishim's lock-free tables, and what its callbacks do, under loom. That tries each
//! interleaving of a few threads, and each older value that a weak ordering lets a load see.

#![cfg(test)]
#![allow(dead_code, non_camel_case_types, unused_imports, unused_macros)]

mod sync;

/// One of the library's files, as build.rs has copied it.
macro_rules! library {
    ($($name:ident)*) => {$(
        pub(crate) mod $name {
            include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
        }
    )*};
}

/// Each model must pass, and must fail once an ordering that it relies on is weakened.
macro_rules! models {
    ($($model:ident $([$($weakened:ident)*])?,)*) => {$(
        mod $model {
            #[test]
            fn passes() {
                crate::sync::check(None, super::$model);
            }
            $($(
                #[test]
                #[should_panic]
                #[allow(non_snake_case)]
                fn $weakened() {
                    crate::sync::check(Some(std::sync::atomic::Ordering::$weakened), super::$model);
                }
            )*)?
        }
    )*};
}

library!(branches constants error hash locking serial table);

/// The models are here, from where the files' `pub(super)` items can be seen.
mod handle {
    library!(cache deaths generations owners shared);
    mod models;
}

mod transfer {
    library!(slots);
    mod models;
}

mod mpi {
    library!(kind liveness);
    pub(crate) use kind::Kind;
    pub(crate) use liveness as vendor;

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) struct Raw(pub(crate) u64);
}

mod os {
    pub(crate) use crate::sync::this_thread;
}
