//! The table of pending transfers. The thread that starts a model is the favoured one.

use super::slots::{Absent, Slots};
use crate::serial::Serial;
use crate::sync::race;

static ALL: Slots<u32> = Slots::new();

fn insert(value: u32) -> Serial {
    let mut taken = ALL.insert().unwrap();
    *taken = value;
    taken.serial()
}

fn remove(serial: Serial) -> Option<u32> {
    let taken = ALL.take(serial, true).ok()?;
    let value = *taken;
    ALL.remove(taken);
    Some(value)
}

/// Uses each of the table's atomics, and leaves one value, 0, in it.
fn start() -> Serial {
    (8..16).for_each(|serial| assert!(ALL.note(Serial(serial)).is_none()));
    remove(insert(0));
    insert(0)
}

/// Leaves two slots on the list that all threads share.
fn vacate_two() {
    let both = [start(), insert(0)];
    loom::thread::spawn(move || both.map(remove)).join().unwrap();
}

fn two_threads_inserting_while_the_table_grows() {
    let first = start();
    let (one, two) = race(|| insert(1), || insert(2));
    assert_eq!([first, one, two].map(remove), [0, 1, 2].map(Some));
}

fn a_slot_passing_from_one_thread_to_another() {
    let first = start();
    let (removed, second) = race(move || remove(first), || insert(1));
    assert_eq!((removed, remove(second)), (Some(0), Some(1)));
}

/// The list's first slot leaves and comes back, with another successor, under the other thread.
fn two_threads_inserting_and_removing() {
    vacate_two();
    let churn = || {
        let (gone, kept) = (insert(1), insert(2));
        assert_eq!(remove(gone), Some(1));
        kept
    };
    let (two, three) = race(churn, || insert(3));
    assert_eq!([two, three, insert(4), insert(5)].map(remove), [2, 3, 4, 5].map(Some));
}

fn two_threads_taking_one_value() {
    let serial = start();
    let add = move || match ALL.take(serial, true) {
        Ok(mut taken) => {
            *taken += 1;
            1
        }
        Err(Absent::Taken) => 0,
        Err(Absent::Unknown) => panic!("a live value is unknown"),
    };
    let (one, other) = race(add, add);
    assert!(one + other > 0 && remove(serial) == Some(one + other));
}

fn a_stale_serial_while_its_slot_is_reused() {
    let old = start();
    let ((here, new), there) = race(move || (remove(old), insert(1)), move || remove(old));
    assert!(matches!((here, there), (Some(0), None) | (None, Some(0))));
    assert!(ALL.note(old).is_none() && remove(old).is_none() && remove(new) == Some(1));
}

models! {
    two_threads_inserting_while_the_table_grows [Acquire Release],
    a_slot_passing_from_one_thread_to_another [Acquire Release],
    two_threads_inserting_and_removing,
    two_threads_taking_one_value [Acquire Release],
    a_stale_serial_while_its_slot_is_reused,
}
