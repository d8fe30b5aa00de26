//! Tiled's objects, as doors, keys, walls and regions.

use crate::saved::{picture, refused};
use crate::{drawn, footprints, layer, read, read_with, tmx};
use beliefpath::Tile;
use serde_json::json;

const FLAGS: &str = "walls=Walls; doors=Door";

/// An empty map of 6 × 6 tiles with these objects.
pub fn room(sets: &str, objects: &str) -> String {
    let walls = layer("Walls", &["0"; 36].join(","));
    tmx(6, 6, &format!("{sets}{walls}<objectgroup name=\"Things\">{objects}</objectgroup>"))
}

pub fn door(attributes: &str, inside: &str) -> String {
    format!("<object id=\"7\" type=\"Door\" {}>{inside}</object>", attributes.replace('\'', "\""))
}

pub fn properties(pairs: &[(&str, &str)]) -> String {
    let all =
        pairs.iter().map(|(name, value)| format!("<property name=\"{name}\" value=\"{value}\"/>"));
    format!("<properties>{}</properties>", all.collect::<String>())
}

#[track_caller]
fn footprint(map: &str) -> Vec<(i32, i32)> {
    footprints(&read(map, FLAGS).unwrap()).concat()
}

#[test]
fn a_door_that_is_marked_as_locked_starts_shut() {
    let is_open = |pairs| {
        let gate = door("x='16' width='16' height='16'", &properties(pairs));
        let map = tmx(3, 1, &crate::objects("Walls", &gate));
        read(map, "doors=Door").unwrap().doors[0].open
    };
    assert!(!is_open(&[("Locked", "true")]));
    assert!(is_open(&[("locked", "false")]) && is_open(&[("locked", "true"), ("open", "true")]));
}

#[test]
fn a_door_covers_the_tiles_whose_centres_it_holds() {
    let cases: &[(&str, &str, &[_])] = &[
        ("x='16' y='32' width='32' height='16'", "", &[(1, 2), (2, 2)]),
        ("x='13' y='29.5' width='38' height='21'", "", &[(1, 2), (2, 2)]),
        ("x='16' y='32' width='32' height='3'", "", &[(1, 2), (2, 2)]),
        ("x='45' y='16' width='3' height='32'", "", &[(2, 1), (2, 2)]),
        ("x='16' y='32'", "<point/>", &[(1, 2)]),
        ("x='31.9' y='47.9'", "<point/>", &[(1, 2)]),
        ("x='80' y='0' width='64' height='16'", "", &[(5, 0)]),
        ("x='32' y='16' width='32' height='16' rotation='90'", "", &[(1, 1), (1, 2)]),
        ("x='32' y='16' width='32' height='16' rotation='-180'", "", &[(0, 0), (1, 0)]),
        ("x='0' y='0' width='64' height='2' rotation='45'", "", &[(0, 0), (1, 1), (2, 2)]),
        (
            "x='4' y='4' width='40' height='40'",
            "<ellipse/>",
            &[(1, 0), (0, 1), (1, 1), (2, 1), (1, 2)],
        ),
        ("x='16' y='16'", "<polygon points='0,0 36,0 0,36'/>", &[(1, 1), (2, 1), (1, 2)]),
        ("x='16' y='17'", "<polygon points='0,0 32,0 32,2 0,2'/>", &[(1, 1), (2, 1)]),
        ("x='16' y='24'", "<polyline points='0,0 24,0 24,24'/>", &[(1, 1), (2, 1), (2, 2)]),
    ];
    for (attributes, inside, tiles) in cases {
        assert_eq!(
            footprint(&room("", &door(attributes, inside))),
            *tiles,
            "{attributes} {inside}"
        );
    }
}

#[test]
fn a_tile_object_hangs_from_its_tile_sets_alignment() {
    for (alignment, tiles) in [
        ("unspecified", [(2, 1), (3, 1)]),
        ("topleft", [(2, 2), (3, 2)]),
        ("bottom", [(1, 1), (2, 1)]),
        ("topright", [(0, 2), (1, 2)]),
    ] {
        let set = format!(
            r#"<tileset firstgid="5" tilewidth="32" tileheight="16" objectalignment="{alignment}">
                 <tile id="1" type="Door"/></tileset>"#
        );
        // The object is flipped, and has its type and its size from its tile.
        assert_eq!(footprint(&room(&set, r#"<object gid="2147483654" x="32" y="32"/>"#)), tiles);
    }
}

#[test]
fn isometric_objects_are_measured_along_the_grid() {
    let isometric = |object: &str| {
        let map = room("<tileset firstgid=\"1\"/>", object).replace("orthogonal", "isometric");
        map.replace("tilewidth=\"16\"", "tilewidth=\"32\"")
    };
    let flat = isometric(&door("x='16' y='32' width='32' height='16'", ""));
    assert_eq!(footprint(&flat), [(1, 2), (2, 2)]);
    // A tall picture stands on one tile, whose lowest corner is its position.
    assert_eq!(
        footprint(&isometric(&door("gid='1' x='48' y='32' width='32' height='64'", ""))),
        [(2, 1)]
    );
    // On the screen, one tile's width to the right is a step along x and a step back along y.
    let moved = flat.replace("name=\"Things\"", "name=\"Things\" offsetx=\"32\"");
    assert_eq!(footprint(&moved), [(2, 1), (3, 1)]);
}

#[test]
fn objects_lie_where_the_editor_shows_them_against_the_walls() {
    let map = room("", &door("x='16' y='16' width='16' height='16'", ""))
        .replace("<objectgroup", "<group offsetx=\"16\"><objectgroup offsety=\"32\"")
        .replace("</objectgroup>", "</objectgroup></group>");
    assert_eq!(footprint(&map), [(2, 3)]);
    assert_eq!(footprint(&map.replace("<layer", "<layer offsetx=\"16\"")), [(1, 3)]);
}

#[test]
fn a_doors_properties_are_its_rules() {
    let objects = [
        door("name='front' x='0' y='0'", ""),
        door("x='16' y='0'", &properties(&[("locked_with", "brass")])),
        door(
            "name='side' x='32' y='0'",
            &properties(&[("openCost", "2.5"), ("Closes behind", "true")]),
        ),
        door("name='side' x='48' y='0'", &properties(&[("assumed", "closed"), ("key", "")])),
        door("x='64' y='0'", &properties(&[("open", "false"), ("needs", "iron")])),
    ];
    let map = room("", &objects.concat());
    let doors = read(&map, FLAGS).unwrap().doors;
    let rules: Vec<_> = doors
        .iter()
        .map(|it| {
            (&*it.name, it.open, it.key.as_deref(), it.open_cost, it.closes_behind, it.secret)
        })
        .collect();
    let expected = [
        ("front", true, None, None, false, false),
        ("Door_1_0", false, Some("brass"), None, false, false),
        ("side_2_0", false, None, Some(2.5), true, false),
        ("side_3_0", true, None, None, false, true),
        ("Door_4_0", false, None, None, false, false),
    ];
    assert_eq!(rules, expected);
    let doors = read(&map, &format!("{FLAGS}; key-property=needs")).unwrap().doors;
    assert_eq!([&doors[1].key, &doors[4].key], [&None, &Some("iron".into())]);
    refused(read(&map, &format!("{FLAGS}; key-property=need")), &["--key-property", "\"need\""]);

    for (name, value) in [
        ("open", "ajar"),
        ("open_cost", "-1"),
        ("assumed", "x"),
        ("key", "true"),
        ("user_data", "1.5"),
    ] {
        let map = room("", &door("name='back' x='0' y='0'", &properties(&[(name, value)])));
        refused(read(map, FLAGS), &["layer \"Things\"", "\"back\"", name, value]);
    }
}

#[test]
fn keys_are_the_items_that_doors_ask_for() {
    let lock = |value| json!([{"name": "key", "type": if value == json!(4) { "object" } else { "string" }, "value": value}]);
    let objects = json!([
        {"id": 1, "class": "Door", "x": 0, "y": 0, "properties": lock(json!("brass"))},
        {"id": 2, "type": "Door", "x": 16, "y": 0, "properties": lock(json!(4))},
        {"id": 3, "type": "Item", "name": "brass", "x": 32, "y": 0, "width": 16, "height": 16},
        {"id": 4, "type": "Item", "name": "", "x": 56, "y": 8, "point": true},
        {"id": 5, "type": "Item", "name": "potion", "x": 72, "y": 8}]);
    let map = json!({"width": 5, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [
        {"type": "tilelayer", "name": "Walls", "data": [0, 0, 0, 0, 0]},
        {"type": "objectgroup", "objects": objects}]});
    let level = read(map.to_string(), "doors=Door; keys=Item").unwrap();
    let keys: Vec<_> = level.keys.iter().map(|key| (Some(&key.name), key.at)).collect();
    let asked = |index: usize| level.doors[index].key.as_ref();
    assert_eq!(keys, [(asked(0), Tile::new(2, 0)), (asked(1), Tile::new(3, 0))]);
}

#[test]
fn an_object_inherits_from_its_template() {
    let template = format!(
        r#"<template><tileset firstgid="1" source="../sets/doors.tsx"/>
           <object name="gate" gid="3" width="16" height="32">{}</object></template>"#,
        properties(&[("key", "iron"), ("open_cost", "4")])
    );
    let json = json!({"object": {"type": "Door", "polygon":
        [{"x": 0, "y": 0}, {"x": 32, "y": 0}, {"x": 32, "y": 16}, {"x": 0, "y": 16}]}});
    let json = json.to_string();
    let files = [
        ("parts/gate.tx", &*template),
        ("parts/../sets/doors.tsx", r#"<tileset><tile id="2" class="Door"/></tileset>"#),
        ("flap.tj", &json),
    ];
    let objects = format!(
        r#"<object template="parts/gate.tx" x="16" y="48">{}</object>
           <object template="flap.tj" x="48" y="0"/>"#,
        properties(&[("key", "gold")])
    );
    let map = room("", &objects);
    let level = read_with(&map, FLAGS, &files).unwrap();
    assert_eq!(footprints(&level), [[(1, 1), (1, 2)], [(3, 0), (4, 0)]]);
    let gate = &level.doors[0];
    assert_eq!(
        (&*gate.name, gate.key.as_deref(), gate.open_cost),
        ("gate", Some("gold"), Some(4.0))
    );

    refused(read(&map, FLAGS), &["template \"parts/gate.tx\""]);
    assert_eq!(read(&map, "walls=Walls").unwrap().terrain.free_tiles(), 36);
}

#[test]
fn a_door_drawn_on_a_wall_is_a_way_through() {
    let doors = format!("<objectgroup name=\"Exits\">{}</objectgroup>", door("x='24' y='8'", ""));
    let map = tmx(3, 1, &(layer("Walls", "1,1,1") + &doors));
    let level = read(&map, "walls=Walls; doors=Exits").unwrap();
    assert_eq!(picture(&level.terrain), "#.#");
    assert_eq!(level.notes, ["walls were cut for the doors \"Door_1_0\""]);
    assert!(read(&map, "walls=Walls").unwrap().notes[0].contains("--doors Door"));
}

#[test]
fn doors_that_cannot_be_are_refused() {
    let one = door("name='a' x='0' y='0' width='32' height='16'", "");
    refused(
        read(room("", &one), "walls=Walls; doors=Gate"),
        &["--doors \"Gate\"", "\"Door\"", "\"Things\""],
    );
    refused(
        read(room("", &(one + &door("name='b' x='20' y='4'", ""))), FLAGS),
        &["\"a\"", "\"b\"", "(1, 0)"],
    );
    refused(
        read(room("", &door("x='-40' y='0'", "")), FLAGS),
        &["\"7\"", "(-3, 0)", "off the map"],
    );
}

#[test]
fn objects_can_be_walls_prices_and_regions() {
    let area = |attributes: &str, x: u32| {
        format!("<object {} x=\"{}\" y=\"0\" width=\"16\" height=\"16\"/>", attributes, x * 16)
    };
    let things = area("type='Rock'", 0) + &area("type='Bog'", 1);
    let rooms = area("name='hall'", 1) + &area("", 2) + &area("name='hall'", 3) + &area("", 4);
    let body = format!(
        "<objectgroup name='Things'>{things}</objectgroup><objectgroup name='Rooms'>{rooms}</objectgroup>"
    );
    let map = tmx(5, 1, &body);
    assert_eq!(drawn(&map, "walls=Things"), "##...");
    assert_eq!(drawn(&map, "walls=Things; price=Bog=3"), "#3...");
    assert_eq!(read(&map, "walls=Rock; regions=Rooms").unwrap().regions.unwrap(), [0, 1, 2, 1, 3]);
}
