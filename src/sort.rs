//! Sorting where code size matters more than speed. Each use of the standard sorts adds 10 to 30 KB
//! to a game's program, and this adds about 1.

/// Sorts `items` in place, and drops those that are equal to another.
pub(crate) fn sort_distinct<T: Ord>(items: &mut Vec<T>) {
    heapsort(items, T::cmp);
    items.dedup();
}

/// Sorts `items` without allocating. Those with equal keys end in any order.
pub(crate) fn sort_by_key<T, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K) {
    heapsort(items, |a, b| key(a).cmp(&key(b)));
}

fn heapsort<T>(items: &mut [T], order: impl Fn(&T, &T) -> std::cmp::Ordering) {
    let sink = |heap: &mut [T], mut parent: usize| {
        let children = |parent: usize, len: usize| 2 * parent + 1..len.min(2 * parent + 3);
        while let Some(child) =
            children(parent, heap.len()).max_by(|&a, &b| order(&heap[a], &heap[b]))
            && order(&heap[child], &heap[parent]).is_gt()
        {
            heap.swap(parent, child);
            parent = child;
        }
    };
    (0..items.len() / 2).rev().for_each(|parent| sink(items, parent));
    for last in (1..items.len()).rev() {
        items.swap(0, last);
        sink(&mut items[..last], 0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rng::mix;

    #[test]
    fn heapsort_agrees_with_the_standard_sort() {
        for len in 0..70 {
            let mut ours: Vec<u64> = (0..len).map(|nth| mix(len << 8 | nth) % 50).collect();
            let mut theirs = ours.clone();
            sort_by_key(&mut ours, |&it| !it);
            theirs.sort_by_key(|&it| !it);
            assert_eq!(ours, theirs);
        }
    }
}
