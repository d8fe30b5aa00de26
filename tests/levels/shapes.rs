//! The collision shapes inside Tiled's tiles, large tiles, capsules and oblique maps.

use crate::objects::{door, room};
use crate::saved::{picture, refused};
use crate::{drawn, fences, footprints, layer, objects, read, tmx};
use serde_json::json;

const ACROSS: u32 = 1 << 31;
const DOWN: u32 = 1 << 30;
const DIAGONAL: u32 = 1 << 29;

/// A set whose tile 2 has these shapes.
fn set(size: [u32; 2], more: &str, shapes: &str) -> String {
    let [width, height] = size;
    format!(
        "<tileset firstgid='1' tilewidth='{width}' tileheight='{height}' {more}>\
         <tile id='1'><objectgroup>{shapes}</objectgroup></tile></tileset>"
    )
}

/// A field of 4 × 4 tiles, with one tile at (1, 2) on a layer of this name.
fn field(set: &str, name: &str, id: u32) -> String {
    let cells = (0..16).map(|at| if at == 9 { id } else { 0 }.to_string());
    tmx(
        4,
        4,
        &(set.to_owned()
            + &layer(name, &cells.collect::<Vec<_>>().join(","))
            + &objects("Things", "")),
    )
}

/// The tiles that are walls, and then the fences.
#[track_caller]
fn stops(map: &str, flags: &str) -> String {
    let level = read(map, flags).unwrap();
    let walls = level.terrain.bounds().tiles().filter(|&tile| level.terrain.is_wall(tile));
    let walls: String = walls.map(|tile| format!("{},{} ", tile.x, tile.y)).collect();
    (walls + &fences(&level)).trim().into()
}

#[test]
fn the_shapes_in_tiles_are_the_walls_where_no_layer_is_named() {
    for (shapes, expected) in [
        ("<object width='16' height='16'/>", "1,2"),
        ("<object x='-1' y='-1' width='19' height='18'/>", "1,2"),
        ("<object y='8' width='16' height='8'/>", "1,2"),
        ("<object x='4' y='4' width='8' height='8'><ellipse/></object>", "1,2"),
        ("<object x='5' y='12' width='6' height='4'/>", "1,2"),
        ("<object><polygon points='16,0 16,16 0,16'/></object>", "1,2"),
        ("<object><polygon points='0,0 16,0 0,16'/></object>", "1,2"),
        ("<object width='16' height='3'/>", "1,1_"),
        ("<object width='16' height='3'/><object x='13' width='3' height='16'/>", "1,1_ 1,2|"),
        ("<object y='16'><polyline points='0,0 16,0'/></object>", "1,2_"),
        ("<object x='3' width='16' height='3' rotation='90'/>", "0,2|"),
        ("<object width='3' height='3'/><object x='8' y='8'><point/></object>", ""),
        ("<object width='16' height='2'/><object type='Sensor' width='16' height='16'/>", "1,1_"),
    ] {
        assert_eq!(stops(&field(&set([16; 2], "", shapes), "Props", 2), ""), expected, "{shapes}");
    }
    let thin = set([16; 2], "", "<object width='16' height='3'/>");
    assert_eq!(read(field(&thin, "Props", 2), "").unwrap().notes, ["read as --walls \"shapes\""]);
    assert_eq!(stops(&field(&thin, "Walls", 2), ""), "1,2");
    assert_eq!(stops(&field(&thin, "Walls", 2), "walls=Walls:shapes"), "1,1_");
    let both =
        field(&thin, "Props", 2).replace("</map>", &(objects("Walls", "<object/>") + "</map>"));
    assert_eq!(stops(&both, ""), "0,0");
    assert!(read(both, "").unwrap().notes[0].contains("--walls shapes"));
    let terrain = read(field(&thin, "Rail", 2), "transparent=Rail").unwrap().terrain;
    assert_eq!(terrain.fence((1, 1), (1, 2)), beliefpath::FenceState::Transparent);
    let moved = field(&thin, "Props", 2).replace("<layer", "<layer offsetx='16'");
    assert_eq!(stops(&moved, "walls=shapes"), "2,1_");
}

#[test]
fn shapes_flip_and_turn_with_their_tile() {
    // Along the top, and on past the right side: no two of the eight ways look alike.
    let object = json!({"x": 0, "y": 0, "width": 32, "height": 2});
    let xml = set([16; 2], "", "<object width='32' height='2'/>");
    for (flips, expected) in [
        (0, "1,1_ 2,1_"),
        (ACROSS, "0,1_ 1,1_"),
        (DOWN, "1,2_ 2,2_"),
        (ACROSS | DOWN, "0,2_ 1,2_"),
        (DIAGONAL, "0,2| 0,3|"),
        (DIAGONAL | ACROSS, "1,2| 1,3|"),
        (DIAGONAL | DOWN, "0,1| 0,2|"),
        (DIAGONAL | ACROSS | DOWN, "1,1| 1,2|"),
    ] {
        assert_eq!(stops(&field(&xml, "Props", 2 | flips), ""), expected, "{flips:x}");
        let data: Vec<_> = (0..16).map(|at| if at == 9 { 2 | flips } else { 1 }).collect();
        let tile = json!({"id": 1, "objectgroup": {"type": "objectgroup", "objects": [object]}});
        let map = json!({"width": 4, "height": 4, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{"firstgid": 1, "tilewidth": 16, "tileheight": 16, "tiles": [tile]}],
            "layers": [{"type": "tilelayer", "name": "Ground", "data": data}]});
        assert_eq!(stops(&map.to_string(), ""), expected, "{flips:x}");
    }
}

#[test]
fn shapes_follow_an_object_that_shows_their_tile() {
    let set = set([16; 2], "", "<object width='2' height='16'/>");
    let with = |attributes: String, flags| {
        let object = format!("<object x='16' y='48' {attributes}/></objectgroup></map>");
        let map = field(&set, "Props", 0).replace("</objectgroup>\n</map>", &object);
        read(map, flags).unwrap()
    };
    assert_eq!(fences(&with("gid='2'".into(), "")), "0,2|");
    assert_eq!(fences(&with(format!("gid='{}'", 2 | ACROSS), "")), "1,2|");
    assert_eq!(fences(&with("gid='2' width='16' height='32'".into(), "")), "0,1| 0,2|");
    assert_eq!(fences(&with("gid='2' rotation='90'".into(), "")), "1,2_");
    let level = with("gid='2' type='Door'".into(), "doors=Door");
    assert_eq!((&*fences(&level), footprints(&level)), ("", vec![vec![(1, 2)]]));
}

#[test]
fn a_large_tile_reaches_up_and_to_the_right() {
    let walls = |set: String, id| stops(&field(&set, "Walls", id), "");
    assert_eq!(walls(set([32, 32], "", ""), 1), "1,1 2,1 1,2 2,2");
    assert_eq!(walls(set([16, 48], "", ""), 1), "1,0 1,1 1,2");
    assert_eq!(walls(set([16, 48], "", ""), 1 | DIAGONAL), "1,2 2,2 3,2");
    assert_eq!(walls(set([18, 24], "", ""), 1), "1,2");
    assert_eq!(walls(set([32, 32], "tilerendersize='grid'", ""), 1), "1,2");
    let inside = |part: &str| set([32, 16], "", "").replace("<tile id", &format!("{part}<tile id"));
    assert_eq!(walls(inside("<tileoffset x='-16' y='16'/>"), 1), "0,3 1,3");
    assert_eq!(walls(inside("<tile id='5'><image width='16' height='32'/></tile>"), 6), "1,1 1,2");
    assert_eq!(
        walls(
            inside("<tile id='5' width='16' height='16'><image width='64' height='64'/></tile>"),
            6
        ),
        "1,2"
    );
    assert_eq!(drawn(field(&set([32, 32], "", ""), "A", 1), "floor=A"), "####/#..#/#..#/####");

    // A tree stands on its trunk.
    let trunk = "<object x='18' y='34' width='12' height='12'/>";
    assert_eq!(walls(set([48, 48], "", trunk), 2), "2,2");
    assert_eq!(stops(&field(&set([48, 48], "", trunk), "Trees", 2 | DOWN), ""), "2,0");
    let top = "<object width='64' height='8'/>";
    assert_eq!(stops(&field(&set([64; 2], "tilerendersize='grid'", top), "A", 2), ""), "1,1_");
    refused(read(field(&set([1 << 20; 2], "", ""), "Walls", 1), ""), &["tile 1", "limit"]);
}

#[test]
fn isometric_tiles_stand_on_their_diamond() {
    let map = |set: String, name| {
        let map = field(&set, name, 2).replace("orthogonal", "isometric");
        stops(&map.replace("tilewidth=\"16\"", "tilewidth=\"32\""), "")
    };
    let on_grid = |shapes| {
        let grid = "<grid orientation='isometric' width='32' height='16'/><tile id";
        set([32, 48], "", shapes).replace("<tile id", grid)
    };
    assert_eq!(map(set([32, 48], "", ""), "Walls"), "1,2");
    assert_eq!(map(on_grid("<object width='16' height='16'/>"), "A"), "1,2");
    assert_eq!(map(on_grid("<object width='16' height='2'/>"), "A"), "1,1_");
    // Without that grid, shapes are drawn on the picture: this is the diamond's lower right side.
    let side = "<object><polyline points='16,48 32,40'/></object>";
    assert_eq!(map(set([32, 48], "", side), "A"), "1,2|");
}

#[test]
fn a_capsule_has_round_ends() {
    let xml = tmx(7, 4, &objects("Walls", "<object width='112' height='64'><capsule/></object>"));
    let json = json!({"width": 7, "height": 4, "tilewidth": 16, "tileheight": 16, "layers": [
        {"type": "objectgroup", "name": "Walls",
         "objects": [{"x": 0, "y": 0, "width": 112, "height": 64, "capsule": true}]}]});
    for map in [xml, json.to_string()] {
        assert_eq!(drawn(&map, ""), ".#####./#######/#######/.#####.");
        assert_eq!(fences(&read(map, "").unwrap()), "");
    }
}

#[test]
fn an_oblique_map_is_skewed_only_on_the_screen() {
    let oblique =
        |map: String, skew: &str| map.replace("\"orthogonal\"", &format!("'oblique' {skew}"));
    let map = oblique(room("", &door("x='16' y='32' width='32' height='16'", "")), "skewx='16'");
    let tiles = |map: &str| footprints(&read(map, "doors=Door").unwrap()).concat();
    assert_eq!(tiles(&map), [(1, 2), (2, 2)]);
    // Straight down on the screen is a row down and a column back.
    assert_eq!(tiles(&map.replace("name=\"Things\"", "offsety='16'")), [(0, 3), (1, 3)]);
    // A tile's picture holds the whole parallelogram, and this is its left side.
    let side = set([32, 16], "", "<object><polyline points='0,0 16,16'/></object>");
    assert_eq!(stops(&oblique(field(&side, "Walls", 1), "skewx='16'"), ""), "1,2");
    let side = side.replace("<tile id", "<tileoffset x='-16' y='0'/><tile id");
    assert_eq!(stops(&oblique(field(&side, "A", 2), "skewx='16'"), ""), "0,2|");
    refused(read(oblique(room("", ""), "skewx='16' skewy='16'"), ""), &["oblique", "skew"]);
    assert_eq!(
        picture(&read(oblique(tmx(2, 1, &layer("Walls", "1,0")), ""), "").unwrap().terrain),
        "#."
    );
}
