//! Fences and doors on edges, from lines and thin shapes.

use crate::objects::{door, properties};
use crate::saved::{picture, refused};
use crate::{fences, footprints, layer, objects, read, tmx};
use beliefpath::{FenceState, Rng, WorldDef};
use serde_json::json;

/// A field of 4 × 3 tiles with these walls and other objects.
fn field(walls: &str, things: &str) -> String {
    let ground = layer("Ground", &["1"; 12].join(","));
    tmx(4, 3, &(ground + &objects("Collisions", walls) + &objects("Things", things)))
}

fn line(x: u32, y: u32, points: &str) -> String {
    format!("<object x='{x}' y='{y}'><polyline points='{points}'/></object>")
}

#[test]
fn what_is_thin_and_lies_along_edges_is_a_fence() {
    let shape = |attributes: &str, inside: &str| format!("<object {attributes}>{inside}</object>");
    for (object, expected) in [
        (line(16, 16, "0,0 32,0"), "1,0_ 2,0_"),
        (line(17, 15, "0,0 30.5,2 29,18"), "1,0_ 2,0_ 2,1|"),
        (line(0, 0, "0,0 64,0 64,48"), ""),
        (shape("x='30' y='0' width='4' height='32'", ""), "1,0| 1,1|"),
        (shape("x='32' y='0' width='3' height='32'", ""), "1,0| 1,1|"),
        (shape("x='27' y='0' width='5' height='32'", ""), "1,0| 1,1|"),
        (shape("x='32' y='0' height='32'", ""), "1,0| 1,1|"),
        (shape("x='33' y='0' width='32' height='2' rotation='90'", ""), "1,0| 1,1|"),
        (shape("x='30' y='0' width='4' height='32'", "<capsule/>"), "1,0| 1,1|"),
        (shape("x='16' y='16'", "<polygon points='0,0 16,0 16,2 2,2 2,16 0,16'/>"), "0,1| 1,0_"),
        (shape("x='30' y='14' width='4' height='4'", ""), ""),
    ] {
        let level = read(field(&object, ""), "").unwrap();
        assert_eq!((level.terrain.free_tiles(), &*fences(&level)), (12, expected), "{object}");
    }
}

#[test]
fn what_reaches_the_middle_of_a_tile_is_a_wall() {
    for (object, rows, expected) in [
        (line(16, 24, "0,0 32,0"), "..../.##./....", ""),
        (line(0, 16, "0,0 32,0 64,32"), "..../..#./...#", "0,0_ 1,0_"),
        ("<object x='16' y='22' width='32' height='3'/>".into(), "..../.##./....", ""),
        ("<object x='16' y='16' width='32' height='8'/>".into(), "..../.##./....", ""),
        ("<object x='16' y='16'><point/></object>".into(), "..../.#../....", ""),
    ] {
        let level = read(field(&object, ""), "").unwrap();
        assert_eq!((&*picture(&level.terrain), &*fences(&level)), (rows, expected), "{object}");
    }
}

#[test]
fn json_and_other_layouts_give_the_same_fences() {
    let points = json!([{"x": 0, "y": 0}, {"x": 0, "y": 32}]);
    for (orientation, width) in [("orthogonal", 16), ("isometric", 32), ("oblique", 16)] {
        let map = json!({"orientation": orientation, "skewx": 8, "width": 4, "height": 3,
            "tilewidth": width, "tileheight": 16, "layers": [{"type": "objectgroup", "name": "Walls",
            "objects": [{"x": 32, "y": 16, "polyline": points}]}]});
        assert_eq!(fences(&read(map.to_string(), "").unwrap()), "1,1| 1,2|", "{orientation}");
    }
}

#[test]
fn no_path_leads_through_a_line_of_any_form() {
    let mut rng = Rng::new(5);
    for case in 0..300 {
        // From above the map to below it, between the outer columns. Some points lie on the grid.
        let mut points = Vec::new();
        for y in [-8, 16 + rng.below(32) as i32, 48 + rng.below(32) as i32, 136] {
            let step = [1, 8, 16][rng.below(3)];
            points.push([
                (32 + rng.below(64) as i32) / step * step,
                y / step * step - i32::from(y < 0) * 16,
            ]);
        }
        let back = points.iter().rev().map(|&[x, y]| [x + 2, y]).filter(|_| case % 2 == 1);
        let all: Vec<_> =
            points.iter().copied().chain(back).map(|[x, y]| format!("{x},{y}")).collect();
        let object = format!(
            "<object><{} points='{}'/></object>",
            ["polyline", "polygon"][case % 2],
            all.join(" ")
        );
        let level = read(tmx(8, 8, &objects("Walls", &object)), "").unwrap();
        let world = level.build(&WorldDef::default()).unwrap();
        assert_eq!(world.path((0, 4), (7, 4)).unwrap().cost(), None, "{object}");
        assert!(world.path((0, 0), (0, 7)).unwrap().cost().is_some(), "{object}");
    }
}

#[test]
fn a_fence_can_be_seen_through() {
    let rail = line(16, 0, "0,0 0,16").replace("<object", "<object type='Rail'");
    let map = field(&(rail + &line(32, 0, "0,0 0,16")), "");
    let terrain = read(map, "transparent=Rail").unwrap().terrain;
    let states = [0, 1].map(|x| terrain.fence((x, 0), (x + 1, 0)));
    assert_eq!(states, [FenceState::Transparent, FenceState::Opaque]);
}

#[test]
fn a_door_on_an_edge_or_in_a_line_of_fences_lies_on_the_edge() {
    let (whole, broken) =
        (line(32, 0, "0,0 0,48"), line(32, 0, "0,0 0,16") + &line(32, 32, "0,0 0,16"));
    let shut = properties(&[("open", "false")]);
    for walls in [whole, broken] {
        for (place, inside) in [
            ("x='30' y='16' width='4' height='16'", ""),
            ("x='32' y='16' width='3' height='16'", ""),
            ("x='32' y='16'", "<polyline points='0,0 0,16'/>"),
        ] {
            let gate = door(place, &format!("{inside}{shut}"));
            for map in [field(&walls, &gate), field(&(walls.clone() + &gate), "")] {
                let level = read(map, "doors=Door").unwrap();
                assert_eq!(fences(&level), "1,0| 1,2|");
                let door = &level.doors[0];
                assert_eq!((&*door.name, &*door.tiles), ("Door_1_1", &[][..]));
                assert_eq!(door.between, [((1, 1), (2, 1)).into()]);
                let mut world = level.build(&WorldDef::default()).unwrap();
                assert_eq!(world.path((0, 1), (3, 1)).unwrap().cost(), None);
                let door = world.doors().next().unwrap();
                world.set_gate_state(door, beliefpath::GateState::Open).unwrap();
                assert_eq!(world.path((0, 1), (3, 1)).unwrap().tiles().len(), 4);
            }
        }
    }
}

#[test]
fn a_thin_door_in_a_wall_of_tiles_still_cuts_through_it() {
    let wall = "<object x='32' width='16' height='48'/>";
    let level =
        read(field(wall, &door("x='31' y='16' width='4' height='16'", "")), "doors=Door").unwrap();
    assert_eq!(
        (&*picture(&level.terrain), footprints(&level)),
        ("..#./..../..#.", vec![vec![(2, 1)]])
    );
}

#[test]
fn a_thick_door_cuts_the_fence_that_it_is_drawn_across() {
    let walls = line(32, 0, "0,0 0,48") + &line(16, 16, "0,0 32,0");
    for place in ["x='24' width='16'", "x='26' width='12'", "x='16' width='32'"] {
        let gate = door(&format!("{place} y='15' height='17'"), "");
        let level = read(field(&walls, &gate), "doors=Door").unwrap();
        assert_eq!(fences(&level), "1,0_ 1,0| 1,2| 2,0_", "{place}");
        let mut world = level.build(&WorldDef::default()).unwrap();
        assert_eq!(world.path((0, 1), (3, 1)).unwrap().tiles().len(), 4);
        let door = world.doors().next().unwrap();
        world.set_gate_state(door, beliefpath::GateState::Closed).unwrap();
        assert_eq!(world.path((0, 1), (3, 1)).unwrap().cost(), None);
    }
}

#[test]
fn a_door_that_leans_on_a_fence_cuts_it_unless_it_bars_another_way() {
    let at = |x, y| door(&format!("x='{x}' y='{y}' width='16' height='16'"), "");
    let (upright, top) = (line(32, 0, "0,0 0,48"), line(0, 16, "0,0 64,0"));
    for (walls, doors, expected) in [
        (upright.clone(), at(32, 16), "1,0| 1,2|"),
        (upright, at(16, 16), "1,0| 1,2|"),
        // Across a corridor: alone, with a second leaf, and in the gap of another line.
        (top.clone() + &line(0, 32, "0,0 32,0"), at(16, 16), "0,0_ 0,1_ 1,0_ 1,1_ 2,0_ 3,0_"),
        (top.clone(), at(16, 16) + &at(16, 32), "0,0_ 1,0_ 2,0_ 3,0_"),
        (top + &line(32, 32, "0,0 0,16"), at(16, 16), "0,0_ 1,0_ 1,2| 2,0_ 3,0_"),
    ] {
        assert_eq!(
            fences(&read(field(&walls, &doors), "doors=Door").unwrap()),
            expected,
            "{doors}"
        );
    }
}

#[test]
fn two_doors_may_share_a_tile_but_no_edge() {
    let (right, below) = (
        door("x='30' y='16' width='4' height='16'", ""),
        door("x='16' y='30' width='16' height='4'", ""),
    );
    let level = read(field("", &(right.clone() + &below)), "doors=Door").unwrap();
    assert_ne!(level.doors[0].name, level.doors[1].name);
    assert_eq!(level.build(&WorldDef::default()).unwrap().doors().count(), 2);
    refused(read(field("", &right.repeat(2)), "doors=Door"), &["edge between (1, 1) and (2, 1)"]);
}
