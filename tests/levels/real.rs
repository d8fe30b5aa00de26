//! Files that Tiled and LDtk saved, against readings that were counted without this library.

use crate::saved::{refused, shared, ways_to_save};
use crate::{footprints, options};
use beliefpath::formats::Level;
use beliefpath::{Result, Tile};

fn open(name: &str, flags: &str) -> Result<Level> {
    Level::open(shared(&format!("levels/{name}")), &options(flags))
}

fn loaded(name: &str, flags: &str) -> Level {
    open(name, flags).unwrap()
}

const TOP_DOWN: &str = "ldtk/Typical_TopDown_example.ldtk";

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn csv_zlib_and_gzip_agree() {
    for name in ["csv", "base64_zlib", "base64_gzip"].map(|it| format!("tiled/tiled_{it}.tmx")) {
        let floor = loaded(&name, "floor=Tile Layer 1").terrain;
        assert_eq!((floor.free_tiles(), floor.bounds().last()), (161, Tile::new(99, 99)));
        assert_eq!(floor, loaded("tiled/tiled_csv.tmx", "floor=Tile Layer 1").terrain);
        assert_eq!(loaded(&name, "walls=Tile Layer 1").terrain.free_tiles(), 9839);
        refused(open(&name, ""), &[&name, "--walls", "--floor", "Tile Layer 1"]);
    }
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn an_infinite_map_is_as_large_as_its_floor() {
    let name = "tiled/tiled_base64_zlib_infinite.tmx";
    let terrain = loaded(name, "floor=Background").terrain;
    assert_eq!(terrain.free_tiles(), 2304);
    assert_eq!(terrain.bounds().origin(), Tile::new(-16, 0));
    assert_eq!(terrain.bounds().last(), Tile::new(31, 47));
    assert_eq!(loaded(name, "floor=Background; walls=Ground").terrain.free_tiles(), 2031);
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn flip_bits_are_no_part_of_an_id() {
    for flags in ["floor=Tile Layer 1", "floor=Tile Layer 1:3"] {
        assert_eq!(loaded("tiled/tiled_flipped.tmx", flags).terrain.free_tiles(), 4);
    }
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn json_and_xml_agree() {
    for folder in ["all_layer_types", "b64_zlib", "infinite_map"] {
        let json = loaded(&format!("tiled-json/{folder}/map.json"), "floor=Tile Layer 1");
        assert_eq!(json.terrain.free_tiles(), 48);
        assert_eq!(json.notes, [""; 0]);
        assert_eq!(json, loaded(&format!("tiled-json/{folder}/map.tmx"), "floor=Tile Layer 1"));
    }
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn a_hexagonal_map_is_refused_by_name() {
    for name in ["tiled-json/hexagonal/map.json", "tiled-json/hexagonal/map.tmx"] {
        let outcome = open(name, "floor=Tile Layer 1");
        refused(outcome, &["layout is \"hexagonal\""]);
    }
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn ldtk_levels_have_their_floor_and_doors() {
    for (index, free, doors) in [(0, 312, 4), (1, 166, 1), (2, 183, 3)] {
        let level =
            loaded(TOP_DOWN, &format!("walls=Collisions; level=World_Level_{index}; doors=Door"));
        assert_eq!((level.terrain.free_tiles(), level.doors.len()), (free, doors));
        assert_eq!(level.terrain, loaded(TOP_DOWN, &format!("level=World_Level_{index}")).terrain);
    }
    let first = loaded(TOP_DOWN, "level=World_Level_0; doors=Door; keys=Item");
    assert_eq!(first.terrain.bounds().last(), Tile::new(31, 15));
    assert_eq!(footprints(&first)[2], [(7, 9), (7, 10), (7, 11)]);
    let keys: Vec<_> = first.keys.iter().map(|key| (key.name.as_str(), key.at)).collect();
    assert_eq!(keys, [("KeyA", Tile::new(18, 3))]);

    assert_eq!(footprints(&loaded(TOP_DOWN, "level=World_Level_1; doors=SecretWall")), [[(8, 12)]]);
    assert_eq!(loaded(TOP_DOWN, "level=World_Level_0; doors=SecretWall").doors, []);
    let last = loaded(TOP_DOWN, "level=World_Level_2; doors=Door");
    let keys: Vec<_> = last.doors.iter().map(|door| door.key.as_deref()).collect();
    assert_eq!(keys, [Some("KeyB"), None, None]);
    refused(open(TOP_DOWN, ""), &["--level", "World_Level_0", "World_Level_2"]);
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn ldtk_levels_may_be_in_files_beside_the_project() {
    for (index, free) in [207, 205, 212].into_iter().enumerate() {
        let flags = format!("walls=IntGrid; level=World_Level_{index}");
        let level = loaded("ldtk/SeparateLevelFiles.ldtk", &flags);
        assert_eq!(level.terrain.free_tiles(), free);
        assert_eq!(
            level,
            loaded(&format!("ldtk/SeparateLevelFiles/World_Level_{index}.ldtkl"), &flags)
        );
    }
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn a_level_and_its_files_are_the_same_however_they_were_saved() {
    for (name, flags) in [
        ("tiled/tiled_base64_zlib_infinite.tmx", "floor=Background; walls=Ground"),
        ("tiled-json/all_layer_types/map.json", "floor=Tile Layer 1"),
        ("ldtk/SeparateLevelFiles.ldtk", "level=World_Level_1"),
    ] {
        let clean = loaded(name, flags);
        let path = shared(&format!("levels/{name}"));
        let saved = |path| ways_to_save(&std::fs::read_to_string(path).unwrap());
        for (index, (way, bytes)) in saved(path.clone()).into_iter().enumerate() {
            let beside = |name: &str| Ok(saved(path.with_file_name(name)).swap_remove(index).1);
            assert_eq!(Level::read(&bytes, &options(flags), beside).expect(way), clean, "{way}");
        }
    }
}
