//! The tables of handles, and what MPI's callbacks do to them.

use loom::cell::UnsafeCell;
use loom::sync::Arc;

use super::owners::{self, OWNED};
use super::shared::Shared;
use super::stamps::{self, Record};
use super::{deaths, pointers};
use crate::mpi::{Kind, Raw};
use crate::sync::race;

const KIND: Kind = Kind::Comm;
const FIRST: Raw = Raw(0x7000);
const SECOND: Raw = Raw(0x9000);

/// As a conversion does.
fn hold(raw: Raw, fortran: i32) -> Record {
    stamps::meet(raw, || Record::new(raw, false)).unwrap();
    stamps::update(raw, |record| record.holding(KIND, fortran, Some(1)));
    stamps::find(raw).unwrap()
}

fn is_held(raw: Raw) -> bool {
    stamps::find(raw).is_some_and(|record| record.is_held(KIND))
}

fn reading_a_table_that_grows() {
    hold(FIRST, 1);
    let (_, (first, second)) =
        race(|| hold(SECOND, 2), || (stamps::find(FIRST), stamps::find(SECOND)));
    assert_eq!(first.map(|record| record.fortran), Some(1));
    assert!(second.is_none_or(|record| record.stamp == Record::new(SECOND, false).stamp));
}

/// A vacant entry has the value 0, and its record is written before its value.
fn checking_zero_while_an_entry_fills() {
    // In the first table, 2 takes the entry where the search for 0 starts.
    let fill = || hold(Raw(2), 2);
    stamps::update(FIRST, |record| record);
    assert!(!race(fill, || is_held(Raw(0))).1, "0 passes for a handle");
}

/// The callback's change must reach whichever table is the current one at the end.
fn dying_while_the_table_grows() {
    let (before, ..) = (hold(FIRST, 1), deaths::epoch(), owners::count(KIND, FIRST));
    race(|| deaths::of_object(KIND, FIRST), || hold(SECOND, 2));
    assert_eq!(stamps::find(FIRST).unwrap().deaths_since(FIRST, before.stamp), 1);
    assert!(!is_held(FIRST) && is_held(SECOND));
}

/// A thread remembers a check for the epoch that it read first.
fn remembering_a_check_during_a_death() {
    let (_, serial, _) = (hold(FIRST, 1), owners::add(KIND, FIRST).unwrap(), deaths::epoch());
    let remember = move || (deaths::epoch(), is_held(FIRST) || OWNED.is_live(serial));
    let (_, remembered) = race(|| deaths::of_object(KIND, FIRST), remember);
    assert_ne!(remembered, (deaths::epoch(), true));
}

fn remembering_a_check_as_mpi_ends() {
    let _ = (hold(FIRST, 1), deaths::epoch());
    let (_, remembered) = race(deaths::of_mpi, || (deaths::epoch(), is_held(FIRST)));
    assert_ne!(remembered, (deaths::epoch(), true));
}

/// Setting the attribute twice would run its callback.
fn two_threads_marking_one_object() {
    hold(FIRST, 1);
    let attribute = Arc::new(UnsafeCell::new(()));
    let mark = move || stamps::alone(FIRST, || attribute.with_mut(|_| ()));
    assert_ne!(race(mark.clone(), mark), (None, None));
    assert!(stamps::alone(FIRST, || ()).is_some());
}

/// MPI frees an object, and gives its value to a new one, while a copy of the old handle is used.
fn a_stale_serial_while_its_slot_is_reused() {
    let (_, old, _) = (hold(FIRST, 1), owners::add(KIND, FIRST).unwrap(), deaths::epoch());
    let replace = || {
        deaths::of_object(KIND, FIRST);
        owners::remove_all(KIND, FIRST);
        owners::add(KIND, FIRST).unwrap()
    };
    let revives = move || {
        !OWNED.is_live(old) && (owners::latest(KIND, FIRST) == Some(old) || OWNED.is_live(old))
    };
    let (new, is_revived) = race(replace, revives);
    assert!(!is_revived && new != old && OWNED.is_live(new) && !OWNED.is_live(old));
}

/// An entry may be lost, but never holds another pointer's note.
fn two_threads_remembering_pointers() {
    let note = |raw, note| move || (pointers::remember(raw, note), pointers::recall(raw)).1;
    pointers::recall(FIRST);
    let recalled = race(note(FIRST, 1), note(Raw(FIRST.0 + 8), 2));
    assert!(matches!(recalled, (None | Some(1), None | Some(2))));
}

fn the_last_owner_of_a_datatype_frees_it() {
    struct Datatype(UnsafeCell<()>);
    impl Drop for Datatype {
        fn drop(&mut self) {
            self.0.with_mut(|_| ());
        }
    }
    let cached = Shared::new(Datatype(UnsafeCell::new(()))).unwrap();
    let in_use = cached.clone();
    race(move || (*in_use).0.with(|_| ()), move || drop(cached));
}

models! {
    reading_a_table_that_grows [Acquire Release],
    checking_zero_while_an_entry_fills,
    dying_while_the_table_grows,
    remembering_a_check_during_a_death [SeqCst],
    remembering_a_check_as_mpi_ends [SeqCst],
    two_threads_marking_one_object,
    a_stale_serial_while_its_slot_is_reused,
    two_threads_remembering_pointers,
    the_last_owner_of_a_datatype_frees_it [AcqRel],
}
