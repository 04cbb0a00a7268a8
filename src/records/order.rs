//! Putting lists in order, with nothing in them twice.

use std::cmp::Ordering;

pub(super) type Order<T> = fn(&T, &T) -> Ordering;

/// Sorts a list and makes one item of each group of equals, with `absorb(kept, twin)`.
pub(super) fn tidy<T>(list: &mut Vec<T>, order: Order<T>, absorb: fn(&mut T, &mut T)) {
    list.sort_unstable_by(order);
    list.dedup_by(|twin, kept| {
        let is_twin = order(kept, twin).is_eq();
        if is_twin {
            absorb(kept, twin);
        }
        is_twin
    });
}
