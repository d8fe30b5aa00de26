//! LDtk projects.

use crate::saved::{picture, refused, ways_to_save};
use crate::{drawn, footprints, read, read_with};
use serde_json::{Value, json};

/// A layer of a level that is 64 × 32 pixels.
fn layer(name: &str, sort: &str, grid: u32, field: &str, content: Value) -> Value {
    json!({"__identifier": name, "__type": sort, "__gridSize": grid, "__cWid": 64 / grid,
           "__cHei": 32 / grid, "layerDefUid": if name == "Land" { 1 } else { 0 },
           "__tilesetDefUid": 2, field: content})
}

fn land(values: [u32; 8]) -> Value {
    layer("Land", "IntGrid", 16, "intGridCsv", json!(values))
}

fn level(name: &str, layers: &[Value]) -> Value {
    json!({"identifier": name, "pxWid": 64, "pxHei": 32, "worldX": 640, "layerInstances": layers})
}

fn project(field: &str, levels: Value) -> String {
    let values = json!([{"value": 1, "identifier": "stone", "groupUid": 9},
                        {"value": 2, "identifier": "water"}, {"value": 4, "identifier": null, "groupUid": 9}]);
    let defs = json!({
        "layers": [{"uid": 1, "intGridValues": values, "intGridValuesGroups": [{"uid": 9, "identifier": "hard"}]}],
        "tilesets": [{"uid": 2, "enumTags": [{"enumValueId": "Mud", "tileIds": [0]}]}],
        "entities": [{"identifier": "Door"}, {"identifier": "Trap"}]});
    format!("{:#}\n", json!({"defs": defs, field: levels}))
}

fn single(layers: &[Value]) -> String {
    project("levels", json!([level("Cave", layers)]))
}

fn entity(class: &str, px: [u32; 2], size: [u32; 2], pivot: [f64; 2], fields: Value) -> Value {
    json!({"__identifier": class, "iid": format!("id-{}", px[0]), "px": px, "width": size[0],
           "height": size[1], "__pivot": pivot, "fieldInstances": fields})
}

/// A project with a little of everything.
pub fn sample() -> String {
    let lock = json!([{"__identifier": "key", "__value": {"entityIid": "id-56"}}]);
    let name = json!([{"__identifier": "Name", "__value": "rusty"}]);
    let entities = json!([
        entity("Door", [8, 32], [16, 32], [0.5, 1.0], lock),
        entity(
            "Door",
            [32, 8],
            [32, 16],
            [0.5, 0.5],
            json!([{"__identifier": "key", "__value": null}])
        ),
        entity("Door", [48, 32], [16, 16], [1.0, 1.0], json!([])),
        entity("Key", [56, 32], [8, 8], [0.5, 1.0], name)
    ]);
    single(&[
        layer("Things", "Entities", 8, "entityInstances", entities),
        land([0, 0, 0, 1, 0, 1, 0, 0]),
    ])
}

#[test]
fn one_level_with_one_value_needs_no_option() {
    for (way, bytes) in ways_to_save(&sample()) {
        assert_eq!(picture(&read(bytes, "").expect(way).terrain), "...#/.#..", "{way}");
    }
}

#[test]
fn values_are_chosen_by_name_number_or_group() {
    let file = single(&[land([1, 2, 4, 0, 0, 0, 0, 0])]);
    refused(read(&file, ""), &["\"stone\", \"water\", \"4\"", "--walls Land:VALUE"]);
    assert_eq!(drawn(&file, "walls=Land"), "###./....");
    assert_eq!(drawn(&file, "walls=Land:stone; walls=4"), "#.#./....");
    assert_eq!(drawn(&file, "walls=hard; price=Land:2=6"), "#6#./....");
    assert_eq!(drawn(&file, "walls=Land; price=water=3; floor=Land:4"), "#3.#/####");
    assert_eq!(drawn(&file, "price=water=3; price=4=2"), "#32./....");
    assert_eq!(drawn(&file, "price=water=3; price=4=inf"), "#3#./....");
    for wrong in ["walls=Land:3", "walls=Land:lava"] {
        refused(read(&file, wrong), &["no such value", "\"stone\", \"water\", \"4\""]);
    }
    refused(read(&file, "walls=Land; price=water=0"), &["price of \"water\""]);
}

/// A level whose IntGrid of this name holds each of these values once, and is otherwise empty.
fn valued(name: &str, values: &[&str]) -> String {
    let defs: Vec<_> = values.iter().map(|name| json!({"identifier": name})).collect();
    let mut grid = land(std::array::from_fn(|i| if i < values.len() { i as u32 + 1 } else { 0 }));
    grid["__identifier"] = name.into();
    let art = layer("Wall_tops", "AutoLayer", 16, "autoLayerTiles", json!([{"px": [0, 16]}]));
    let defs = json!({"layers": [{"uid": 1, "intGridValues": defs}]});
    json!({"defs": defs, "levels": [level("Cave", &[art, grid])]}).to_string()
}

#[test]
fn the_names_of_an_int_grid_and_its_values_say_what_is_floor() {
    for (name, values, rows) in [
        ("Ground", &["floor", "pit", "oob"][..], ".###/####"),
        ("Collisions", &["wall", "Floor", "water", "bridge"], "#.#./####"),
        ("IntGrid", &["floor_1", "wet_floor", "tree"], "..##/####"),
        ("Collisions", &["dirt", "ladder", "stone", "water"], "#.##/...."),
        ("Walls", &["brick", "wet_floor"], "#.../...."),
        ("IntGrid", &["walls", "pit", "door"], "##../...."),
        ("IntGrid", &["walls", "water", "ladder", "lava"], "##.#/...."),
        ("Walkable", &["grass", "sand", "water"], "...#/####"),
    ] {
        assert_eq!(drawn(valued(name, values), ""), rows, "{name}: {values:?}");
    }
    let level = read(valued("Ground", &["floor", "pit", "oob"]), "").unwrap();
    assert_eq!(level.notes, ["read as --floor \"Ground:floor\""]);
    assert_eq!(drawn(valued("Ground", &["floor", "mud", "oob"]), "price=mud=3"), ".3##/####");
    for unsure in ["wet_floor", "shallow_water"] {
        refused(read(valued("Land", &["wall", unsure]), ""), &["--walls Land:", "--floor Land:"]);
    }
}

#[test]
fn of_several_int_grids_the_one_that_is_named_counts() {
    let grid = |name, cells: [u32; 8]| layer(name, "IntGrid", 16, "intGridCsv", json!(cells));
    let file = single(&[grid("Biomes", [3; 8]), grid("Collisions", [0, 1, 2, 0, 0, 0, 0, 0])]);
    assert_eq!(drawn(file, ""), ".##./....");
    let secret = json!([entity("SecretWall", [0, 16], [16, 16], [0.0; 2], json!([]))]);
    let things = layer("Things", "Entities", 16, "entityInstances", secret);
    assert_eq!(drawn(single(&[things, land([1, 0, 0, 0, 0, 0, 0, 0])]), ""), "#.../....");
}

#[test]
fn thin_entities_are_fences_and_doors_on_edges() {
    let thin = |class, y| entity(class, [32, y], [4, 16], [0.5, 0.0], json!([]));
    let things = json!([thin("Wall", 0), thin("Door", 16)]);
    let file = single(&[layer("Things", "Entities", 16, "entityInstances", things)]);
    let level = read(file, "doors=Door").unwrap();
    assert_eq!(
        (picture(&level.terrain), crate::fences(&level)),
        ("..../....".into(), "1,0|".into())
    );
    assert_eq!(level.doors[0].between, [((1, 1), (2, 1)).into()]);
}

#[test]
fn a_list_of_keys_is_one_key_or_refused() {
    let file = |keys| {
        let door = entity(
            "Door",
            [0, 0],
            [16, 16],
            [0.0; 2],
            json!([{"__identifier": "key", "__value": keys}]),
        );
        single(&[layer("Things", "Entities", 16, "entityInstances", json!([door])), land([0; 8])])
    };
    let key = |keys| read(file(keys), "doors=Door").map(|level| level.doors[0].key.clone());
    assert_eq!(key(json!([null, "Red"])), Ok(Some("Red".into())));
    assert_eq!(key(json!([])), Ok(None));
    refused(key(json!(["Red", "Blue"])), &["\"key\"", "a list of 2 keys"]);
}

#[test]
fn entities_have_their_footprint_around_their_pivot() {
    let level = read(sample(), "doors=Door; doors=Trap; keys=Key").unwrap();
    assert_eq!(footprints(&level), [&[(0, 0), (0, 1)][..], &[(1, 0), (2, 0)], &[(2, 1)]]);
    assert_eq!([&level.doors[0].key, &level.doors[1].key], [&Some("rusty".into()), &None]);
    assert_eq!((&*level.keys[0].name, level.keys[0].at), ("rusty", (3, 1).into()));
    refused(read(sample(), "doors=Gate"), &["\"Door\", \"Trap\""]);
}

#[test]
fn the_finest_grid_in_use_gives_the_tiles() {
    let rooms = layer("Rooms", "IntGrid", 32, "intGridCsv", json!([5, 3]));
    let file = single(&[rooms, land([1, 0, 0, 0, 0, 0, 0, 0])]);
    refused(read(&file, ""), &["--walls", "\"Land\", \"Rooms\""]);
    assert_eq!(read(&file, "regions=Rooms").unwrap().regions.unwrap(), [1, 1, 2, 2, 1, 1, 2, 2]);
    assert_eq!(drawn(&file, "walls=Land; walls=Rooms:3"), "#.##/..##");
    assert_eq!(drawn(&file, "walls=Rooms:3"), ".#");
}

#[test]
fn tile_layers_and_their_tags_can_be_floor() {
    let tiles = json!([{"px": [0, 0], "t": 0}, {"px": [15, 18], "t": 7}, {"px": [-16, 0], "t": 7}]);
    for (sort, field) in [("Tiles", "gridTiles"), ("AutoLayer", "autoLayerTiles")] {
        let file = single(&[layer("Art", sort, 16, field, tiles.clone())]);
        assert_eq!(drawn(file, "floor=Art; price=Mud=2"), "2###/#.##");
    }
}

#[test]
fn levels_are_found_in_worlds_and_in_their_own_files() {
    let far = json!({"identifier": "Start", "pxWid": 64, "pxHei": 32, "layerInstances": null,
                     "externalRelPath": "game/Start.ldtkl"});
    let near = |name| level(name, &[land([1, 0, 0, 0, 0, 0, 0, 0])]);
    let worlds = json!([{"identifier": "Day", "levels": [near("Start"), near("End")]},
                        {"identifier": "Night", "levels": [far]}]);
    let file = project("worlds", worlds);
    assert_eq!(drawn(&file, "level=end"), "#.../....");
    refused(read(&file, ""), &["--level", "\"Day/Start\", \"Day/End\", \"Night/Start\""]);
    refused(read(&file, "level=Start"), &["several", "\"Day/Start\", \"Night/Start\""]);
    refused(read(&file, "level=Middle"), &["no such level", "\"Day/End\""]);
    refused(read(&file, "level=Night/Start"), &["game/Start.ldtkl"]);
    let text = level("Start", &[land([0, 0, 0, 0, 0, 0, 0, 1])]).to_string();
    let level = read_with(&file, "level=Night/Start", &[("game/Start.ldtkl", &text)]).unwrap();
    assert_eq!(picture(&level.terrain), "..../...#");
}

#[test]
fn a_short_int_grid_is_refused() {
    let file = single(&[layer("Land", "IntGrid", 16, "intGridCsv", json!([1, 0]))]);
    refused(read(file, "walls=Land"), &["layer \"Land\"", "truncated"]);
}
