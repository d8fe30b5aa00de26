//! Regions and borders stay true to the walls and fences, however those are edited.

use crate::dice::for_seeds;
use crate::oracle::{At, edge};
use crate::stage::{Stage, at};
use std::collections::{BTreeSet, HashSet};

#[test]
fn regions_are_connected_and_borders_lie_wherever_a_step_joins_two() {
    for_seeds(100, |dice| {
        let mut stage = Stage::new(dice, 70);
        for _ in 0..dice.below(16) {
            if dice.one_in(3) { stage.edit(dice) } else { stage.edit_fences(dice) }
        }
        let (world, level) = (&stage.world, &stage.level);
        let steps = |(x, y): At| {
            let around = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)].into_iter();
            around.filter(move |&to| {
                !level.at(to).wall && !level.fences.contains_key(&edge((x, y), to))
            })
        };
        let (mut seen, mut regions, mut portals) =
            (BTreeSet::new(), HashSet::new(), BTreeSet::new());
        for first in level.tiles().filter(|&it| !level.at(it).wall) {
            let (region, mut open) = (world.region_of(first), Vec::new());
            if seen.insert(first) {
                assert!(regions.insert(region.unwrap()), "{region:?} is in two pieces");
                open.push(first);
            }
            while let Some(from) = open.pop() {
                for to in steps(from) {
                    if world.region_of(to) != region {
                        portals.insert(edge(from, to));
                    } else if seen.insert(to) {
                        open.push(to);
                    }
                }
            }
        }
        assert_eq!(regions.len(), world.region_count());
        for border in world.borders().map(|it| world.gate(it).unwrap()) {
            for pair in border.tiles.chunks(2) {
                assert!(portals.remove(&edge(at(pair[0]), at(pair[1]))), "{border:?}");
                assert_eq!(world.region_of(pair[0]).zip(world.region_of(pair[1])), border.regions);
            }
        }
        assert_eq!(portals, BTreeSet::new(), "these have no border");
    });
}
