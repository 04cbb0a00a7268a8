//! Putting lists in order, with nothing in them twice.

use std::cmp::Ordering;

pub(super) type Order<T> = fn(&T, &T) -> Ordering;

/// Sorts a list and makes one item of each group of equals, with `absorb(kept, copy)`.
pub(super) fn tidy<T>(list: &mut Vec<T>, order: Order<T>, absorb: fn(&mut T, &mut T)) {
    sort(list, order);
    list.dedup_by(|copy, kept| {
        let is_same = order(kept, copy).is_eq();
        if is_same {
            absorb(kept, copy);
        }
        is_same
    });
}

/// The standard sort, of positions. That is one copy of it in the download, and not one for each type.
pub(crate) fn sort<T>(list: &mut Vec<T>, order: Order<T>) {
    let places = sorted_places(list.len(), &|a, b| order(&list[a], &list[b]));
    let mut items: Vec<_> = list.drain(..).map(Some).collect();
    for place in places {
        list.extend(items[place].take());
    }
}

fn sorted_places(count: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut places: Vec<_> = (0..count).collect();
    places.sort_unstable_by(|&a, &b| order(a, b));
    places
}
