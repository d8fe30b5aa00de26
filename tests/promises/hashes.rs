//! `state_hash` is a digest of what a save holds, though the level's part of it is kept up change
//! by change.

use crate::dice::for_seeds;
use crate::seal::reseal;
use crate::stage::Stage;
use beliefpath::{ClassDef, DoorDef, Edit, Fence, Key, LinkDef, Terrain, Tile, World};
use std::collections::BTreeMap;

#[test]
fn a_changed_world_has_the_hash_of_one_that_is_loaded_from_its_save() {
    for_seeds(30, |dice| {
        let mut stage = Stage::new(dice, 100);
        for nth in 0..25 {
            stage.change_common(dice);
            let loaded = World::load(&stage.world.save()).unwrap();
            assert_eq!(stage.world.state_hash(), loaded.state_hash(), "after change {nth}");
        }
    });
}

/// Three sectors in a row, with something in each list of the level and empty slots among them. Its
/// landmarks have been repaired, so they are saved.
fn changed_level() -> World {
    let mut world = World::new(Terrain::new(70, 5).unwrap());
    world.add_class(&ClassDef::default().size(2)).unwrap();
    world.add_door(&DoorDef::closed([(9, 1), (9, 2)]).key(Key(1)).opens_from([(8, 1)])).unwrap();
    let links = [3, 5].map(|x| world.add_link(&LinkDef::new((x, 0), (x + 9, 3))).unwrap());
    world.remove_gate(links[0]).unwrap();
    world.place_key(Key(1), (2, 2)).unwrap();
    world.place_key(Key(1), (2, 2)).unwrap();
    world.place_key(Key(2), (50, 2)).unwrap();
    let walls = [(31, 2), (31, 1), (31, 0), (20, 3)].map(|it| Edit::Wall(it.into()));
    world.edit_all(&walls).unwrap();
    world
        .set_fences(&[Fence::opaque((50, 1), (51, 1)), Fence::transparent((52, 1), (52, 2))])
        .unwrap();
    world.add_door(&DoorDef::on_edges([((50, 2), (51, 2))])).unwrap();
    world.edit(Edit::Price(Tile::new(45, 1), 3.0)).unwrap();
    world
}

#[test]
fn two_worlds_have_one_hash_only_if_they_have_one_save() {
    let world = changed_level();
    let whole = world.save();
    let mut saves = BTreeMap::from([(world.state_hash(), whole.clone())]);
    // The header and the checksum are no part of the state.
    for (place, change) in (12..whole.len() - 8).flat_map(|it| [(it, 1), (it, -2)]) {
        let mut bytes = whole.clone();
        bytes[place] = bytes[place].wrapping_add_signed(change);
        reseal(&mut bytes);
        let Ok(other) = World::load(&bytes) else { continue };
        let save = other.save();
        let first = saves.entry(other.state_hash()).or_insert_with(|| save.clone());
        assert!(*first == save, "the hash misses a change of {change} to byte {place}");
    }
    assert!(saves.len() > 500, "only {} of the changed saves were loaded", saves.len());
}

#[test]
fn the_order_of_changes_does_not_matter_where_it_is_not_saved() {
    let hashes = [[2, 7, 11], [11, 2, 7]].map(|columns| {
        let mut world = World::new(Terrain::new(16, 4).unwrap());
        for x in columns {
            world.place_key(Key(1), (x, 0)).unwrap();
            world.edit(Edit::Price(Tile::new(x, 1), columns[0] as f32)).unwrap();
            world.edit(Edit::Wall(Tile::new(x, 2))).unwrap();
        }
        for x in columns {
            world.edit(Edit::Price(Tile::new(x, 1), 1.0)).unwrap();
        }
        world.step();
        world.state_hash()
    });
    assert_eq!(hashes[0], hashes[1]);
}
