//! A hash table that only grows, and so is read with no lock.

use mpishim_mpi::hash::scatter;
use once_cell::race::OnceBox;

use crate::error::{Result, try_box};

/// Each node holds one value. Two more bits of the hash choose among its children.
pub(super) struct Trie<T>(OnceBox<(T, [Self; 4])>);

impl<T> Trie<T> {
    pub(super) const fn new() -> Self {
        Self(OnceBox::new())
    }

    #[inline(always)]
    pub(super) fn find(&self, hash: u64, matches: impl Fn(&T) -> bool) -> Option<&T> {
        self.search(hash, &matches).ok()
    }

    /// The value that `matches`, which is this one unless there was another.
    pub(super) fn insert(&self, hash: u64, value: T, matches: impl Fn(&T) -> bool) -> Result<&T> {
        let mut node = try_box((value, [const { Self::new() }; 4]))?;
        loop {
            match self.search(hash, &matches).map_err(|end| (end, end.0.set(node))) {
                Ok(found) => return Ok(found),
                Err((end, Ok(()))) => return Ok(&end.0.get().expect("it was just set").0),
                // Another thread took that place.
                Err((_, Err(refused))) => node = refused,
            }
        }
    }

    /// The value that `matches`, or else the empty place at the end of its path.
    #[inline(always)]
    fn search(&self, mut hash: u64, matches: &impl Fn(&T) -> bool) -> Result<&T, &Self> {
        let mut place = self;
        loop {
            let (value, children) = place.0.get().ok_or(place)?;
            if matches(value) {
                return Ok(value);
            }
            hash = hash.rotate_left(2);
            place = &children[hash as usize % 4];
        }
    }
}

/// Adds a word to a hash, whose upper bits are the best.
#[inline(always)]
pub(super) fn mix(hash: u64, word: u64) -> u64 {
    scatter(hash.rotate_left(29) ^ word)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_that_insert_one_key_all_get_one_value() {
        let trie = Trie::new();
        // Some keys share a hash.
        let insert =
            |key: u64, thread| trie.insert(mix(0, key / 3), (key, thread), |it| it.0 == key);
        let fill = |thread| Vec::from_iter((0..3000).map(|key| *insert(key, thread).unwrap()));
        let [first, second] = std::thread::scope(|scope| {
            [0, 1].map(|thread| scope.spawn(move || fill(thread))).map(|it| it.join().unwrap())
        });
        assert_eq!(first, second);
        assert!(first.iter().map(|it| it.0).eq(0..3000));
        assert!(trie.find(mix(0, 1000), |it| it.0 == 3000).is_none());
    }
}
