//! Levels that are read with no options, by what their layers and tiles are called.

use crate::saved::refused;
use crate::{drawn, layer, objects, read, tmx};

/// Full ground, and then these layers, each with one tile of its own.
fn map(names: &[&str]) -> String {
    let one = |at| (0..4).map(|x| if x == at { "1" } else { "0" }).collect::<Vec<_>>().join(",");
    let layers = names.iter().enumerate().map(|(at, name)| layer(name, &one(at)));
    tmx(4, 1, &(layer("Ground", "1,1,1,1") + &layers.collect::<String>()))
}

#[test]
fn a_lone_layer_is_walls_or_floor_by_its_name_or_because_it_is_full() {
    let one = |name, csv| tmx(3, 1, &layer(name, csv));
    assert_eq!(drawn(one("CollisionLayer", "1,0,0"), ""), "#..");
    assert_eq!(drawn(one("Wall tops", "1,0,0"), ""), "#..");
    assert_eq!(drawn(one("floor", "1,0,0"), ""), ".##");
    assert_eq!(read(one("Layer", "1,2,3"), "").unwrap().notes, ["read as --floor \"Layer\""]);
    for name in ["Layer", "NoCollision", "Wallpaper", "Floor and walls"] {
        refused(read(one(name, "1,0,0"), ""), &["--walls", "--floor", name]);
    }
}

#[test]
fn of_several_layers_those_named_as_walls_are_the_walls() {
    for (names, rows) in [
        (&["Trees", "Collisions"][..], ".#.."),
        (&["walls", "Decor"], "#..."),
        (&["blockedLayer", "Above"], "#..."),
        (&["Walls", "Walls level 2", "Wall shadows", "Wall decorations"], "##.."),
        (&["Background walls", "Stone walls", "Fences"], ".##."),
        (&["Walls", "COLLISION", "Water collision", "CameraCollision"], "###."),
        (&["Walls", "Water collision", "No collision"], "##.."),
        (&["Not walkable", "Floor"], "#..."),
        (&["Walkable", "Trees"], ".###"),
    ] {
        assert_eq!(drawn(map(names), ""), rows, "{names:?}");
    }
    for names in [["Floor", "Trees"], ["Houses", "Fences"], ["Wall tops", "Trees"]] {
        refused(read(map(&names), ""), &["--walls", names[0]]);
    }
}

#[test]
fn a_layer_of_walls_is_only_a_picture_if_the_collisions_lie_on_it() {
    let with = |collisions: String| tmx(6, 1, &(layer("Walls", "1,1,1,0,0,0") + &collisions));
    let doorway = with(layer("Collisions", "1,0,1,0,0,0"));
    assert_eq!(drawn(&doorway, ""), "#.#...");
    let notes = read(doorway, "").unwrap().notes;
    assert_eq!(notes, ["taken to be only pictures: \"Walls\"", "read as --walls \"Collisions\""]);
    let line = |x| format!("<object x='{x}'><polyline points='0,0 0,16'/></object>");
    assert_eq!(drawn(with(objects("Collisions", &line(16))), ""), "......");
    assert_eq!(drawn(with(objects("Collisions", &line(80))), ""), "###...");
    assert_eq!(drawn(with(layer("Collisions", "0,0,0,0,1,0")), ""), "###.#.");
}

#[test]
fn a_full_layer_of_several_tiles_is_not_all_wall() {
    let map = tmx(3, 1, &layer("Collision", "2,1,2"));
    refused(read(&map, ""), &["--walls"]);
    let set = "<tileset firstgid='1'><tile id='1' type='blocked'/></tileset><layer";
    assert_eq!(drawn(map.replace("<layer", set), ""), "#.#");
}

#[test]
fn an_empty_layer_does_not_hide_the_walls() {
    let empty = |map: String| map.replace("</map>", &(objects("Collisions", "") + "</map>"));
    assert_eq!(drawn(empty(map(&["Walls"])), ""), "#...");
    assert_eq!(drawn(empty(map(&["Trees"])), ""), "....");
}

#[test]
fn a_layer_of_objects_a_group_or_a_layers_property_can_name_the_walls() {
    let rock = "<object x='16' width='32' height='16'/><object width='9' height='9'><text>a</text></object>";
    let with = |body: String| drawn(map(&["Trees"]).replace("</map>", &(body + "</map>")), "");
    assert_eq!(with(objects("Collisions", rock)), ".##.");
    assert_eq!(with(objects("Collisions", rock) + &layer("Collisions", "0,0,0,1")), ".###");
    assert_eq!(with(format!("<group name='Collision'>{}</group>", objects("Rocks", rock))), ".##.");
    let group = layer("North", "0,0,1,0") + &layer("Doors", "0,0,0,1") + &objects("Lamps", rock);
    assert_eq!(with(format!("<group name='Walls'>{group}</group>")), "..#.");
    let flag =
        "<properties><property name='collidable' type='bool' value='true'/></properties><data";
    assert_eq!(with(layer("Rocks", "0,1,0,0").replace("<data", flag)), ".#..");
    assert_eq!(
        with(objects("Things", "<object type='Wall' x='48' width='16' height='16'/>")),
        "...#"
    );
}

#[test]
fn tiles_that_are_marked_as_colliding_are_walls_on_any_layer() {
    let tile = |id, name, value| {
        format!(
            "<tile id='{id}'><properties><property name='{name}' value='{value}'/></properties></tile>"
        )
    };
    let tiles =
        [tile(0, "collides", true), tile(1, "collides", false), tile(2, "collides_left", true)];
    let set =
        format!("<tileset firstgid='1'>{}<tile id='3' type='wall'/></tileset>", tiles.concat());
    let map = tmx(5, 1, &(set + &layer("Below", "1,2,3,2,4") + &layer("World", "0,0,0,1,0")));
    assert_eq!(drawn(&map, ""), "#..##");
    assert_eq!(read(map, "").unwrap().notes, ["read as --walls \"collides\" --walls \"wall\""]);
}
