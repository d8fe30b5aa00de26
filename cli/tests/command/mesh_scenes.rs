//! Scenes on meshes.

use crate::meshes::{DECK, ELL, near};
use crate::{Desk, agent, event, fate, list, root, run, ticks_of};
use serde_json::{Value, json};
use std::io::Cursor;

const LOOP: &str = r#"[map]
outline = [[0, 0], [20, 0], [20, 10], [0, 10]]
holes = [[[4, 2], [16, 2], [16, 8], [4, 8]]]

[[door]]
name = "north"
box = [[10, 0], [11, 2]]
open = false

[[agent]]
name = "guard"
at = [1, 1]
goal = [19, 1]
sight = 3
"#;

/// The same with its door open.
fn open() -> String {
    LOOP.replace("open = false", "open = true")
}

fn walked(scene: &str) -> Value {
    run(scene)["agents"]["guard"]["cost"].clone()
}

#[test]
fn a_guard_sees_the_door_and_goes_round() {
    let played = run(LOOP);
    let guard = &played["agents"]["guard"];
    assert_eq!(
        (&guard["plans"][0]["cost"], &guard["plans"][0]["path"]),
        (&json!(18.0), &json!([[1, 1], [19, 1]]))
    );
    assert!(
        guard["plans"][0]["explain"].as_str().unwrap().contains("has not seen that north is shut")
    );
    assert_eq!(guard["plans"][1]["path"][0], json!([7, 1]));
    near(&guard["plans"][1]["cost"], 28.778);
    near(&guard["cost"], 34.778);
    assert_eq!((&guard["status"], &guard["trail"][3]), (&json!("arrived"), &json!([4, 1])));
    assert_eq!(
        played["events"][1],
        json!({"tick": 6, "agent": "guard", "kind": "surprised", "gate": "north"})
    );
}

#[test]
fn an_explanation_writes_points_as_the_scene_does() {
    let thief = "[[agent]]\nname = \"thief\"\nat = [19, 9]\n";
    let rumour = event(0, "believe = { agent = \"guard\", other = \"thief\", at = [1.1, 7.3] }");
    let played = run(&(open().replace("goal = [19, 1]", "chase = \"thief\"") + thief + &rumour));
    let explain = played["agents"]["guard"]["plans"][0]["explain"].as_str().unwrap();
    assert!(explain.contains("thief is at (1.1, 7.3)"), "{explain}");
}

#[test]
fn a_guard_goes_round_at_once_if_a_teammate_sees_the_door_or_another_tells() {
    let porter = agent("porter", "at = [12, 1]; team = 'watch'");
    near(&walked(&format!("{LOOP}{porter}")), 34.778);
    near(&walked(&format!("{LOOP}team = 'watch'\n{porter}")), 27.232);
    let word = event(2, "tell = { from = 'porter', to = 'guard' }");
    near(&walked(&format!("{LOOP}{porter}{word}")), 28.687);
}

#[test]
fn a_profile_keeps_a_guard_from_an_object_where_it_is_known_to_be() {
    let scene = open()
        + "profile = 'timid'\n[[profile]]\nname = 'timid'\n\
        layers = [{ name = 'fear', weight = 20, members = { spider = 1 } }]\n\
        [[object]]\nname = 'spider'\nat = [10, 1]\nradius = 2\n";
    near(&walked(&scene), 27.232);
    near(&walked(&format!("{scene}hidden = true")), 34.778);
    near(&walked(&(scene + &event(0, "move = { object = 'spider', to = [10, 9] }"))), 18.0);
}

#[test]
fn one_who_flees_stops_when_it_is_far_enough() {
    let scene = open().replace("at = [1, 1]\ngoal = [19, 1]", "at = [7, 1]\nflee = 'ogre'");
    for within in [6.0, 9.0] {
        let played = run(&format!("{scene}within = {within}\n{}", agent("ogre", "at = [5, 1]")));
        let (status, cost) = fate(&played, "guard");
        assert!(status == "arrived" && (2.0 + cost - within).abs() < 0.1, "{status} after {cost}");
    }
}

#[test]
fn a_map_may_be_a_polyanya_or_a_gltf_file() {
    let desk = Desk::with("ell.mesh", ELL);
    desk.write("slabs.gltf", std::fs::read(root().join("fuzz/seeds/slabs.gltf")).unwrap());
    for (file, trip) in [
        ("ell.mesh", "at = [-1, -1]; goal = [1, -1]"),
        ("slabs.gltf", "at = [2, 0, 2]; goal = [4, 0, 2]"),
    ] {
        desk.write("a.toml", format!("[map]\nfile = '{file}'\n{}", agent("guard", trip)));
        assert_eq!(fate(&desk.json("run a.toml"), "guard"), ("arrived".into(), 2.0), "{file}");
    }
}

#[test]
fn a_body_keeps_its_radius_from_an_outline() {
    let narrow = open().replace("[[4, 2], [16, 2]", "[[4, 1.5], [16, 1.5]");
    near(&walked(&narrow.replace("[map]", "[map]\nbody = 0.4")), 18.0);
    assert!(walked(&narrow.replace("[map]", "[map]\nbody = 0.8")).as_f64().unwrap() > 28.0);
    let two = "outlines = [[[0, 0], [12, 0], [12, 10], [0, 10]], [[8, 0], [20, 0], [20, 10], [8, 10]]]\n#";
    near(&walked(&LOOP.replace("outline =", two)), 34.778);
}

#[test]
fn areas_have_prices_and_kinds_and_come_and_go() {
    let mud = "name = \"mud\", box = [[6, -1], [8, 3]], price = 3, kind = \"wet\"";
    let laid = format!("area = [{{ {mud} }}]\n{}", open());
    near(&walked(&laid), 22.0);
    near(&walked(&(laid.clone() + &event(1, "remove_area = \"mud\""))), 18.0);
    near(&walked(&(open() + &event(1, &format!("area = {{ {mud} }}")))), 22.0);
    let cat = "class = \"cat\"\n[[class]]\nname = \"cat\"\nbarred = [\"wet\"]\n";
    near(&walked(&(laid + cat)), 12.0 + 2.0 * 3_f64.hypot(7.0));
}

#[test]
fn a_part_of_the_mesh_is_replaced_or_taken_away() {
    let bridge = "replace = { box = [[4, 4], [16, 6]], with = { outline = [[4, 4], [16, 4], [16, 6], [4, 6]] } }";
    let across = LOOP.replace("[1, 1]", "[1, 5]").replace("[19, 1]", "[19, 5]");
    near(&walked(&(across + &event(0, bridge))), 18.0);
    near(
        &walked(&(open() + &event(0, "replace = { box = [[6, -1], [8, 3]] }"))),
        12.0 + 2.0 * 3_f64.hypot(7.0),
    );
}

#[test]
fn a_resumed_run_ends_as_a_whole_one_does() {
    let events = [
        "area = { name = \"mud\", shape = [[6, 7], [8, 7], [7, 11]], price = 2 }",
        "block = { name = \"crate\", box = [[17, 4], [18, 5]] }",
        "replace = { box = [[0, 9], [1, 10]] }",
        "set_heights = { agent = \"guard\", eye_height = 1 }",
        "believe = { agent = \"guard\", gate = \"crate\", state = \"closed\" }",
        "warp = { agent = \"guard\", to = [2.5, 5.5] }",
        "remove_area = \"mud\"",
        "remove = \"crate\"",
        "send = { agent = \"guard\", goals = [[19, 9], [19, 5]], within = 0.5 }",
    ];
    let events: String = (1..).zip(events).map(|(tick, it)| event(2 * tick, it)).collect();
    let desk = Desk::with("a.toml", format!("{LOOP}{events}"));
    let whole = desk.json("run a.toml");
    assert_eq!(fate(&whole, "guard").0, "arrived");
    assert_eq!(desk.json("run a.toml --threads 3"), whole);
    for tick in [1, 9, 17] {
        desk.text(&format!("run a.toml --ticks {tick} --save a.world"));
        assert_eq!(desk.json("run a.toml --resume a.world")["state_hash"], whole["state_hash"]);
    }
    desk.write("b.toml", format!("{}{events}", LOOP.replace("[16, 8]", "[15, 8]")));
    desk.refuses("run b.toml --resume a.world", &["another scene", "polygons"]);
    desk.refuses("run scenes/chase.toml --resume a.world", &["a.world", "mesh"]);
    assert_eq!(desk.json("info a.world")["door_list"][0]["shape"][0], json!([10, 0]));
}

#[test]
fn links_keys_and_the_host_take_points() {
    let link = "[[link]]\nfrom = [9, 1]\nto = [12, 1]\ncost = 5\n";
    near(&walked(&format!("{LOOP}{link}")), 20.0);
    let locked = LOOP.replace("open = false", "open = false\nkey = \"iron\"\nopen_cost = 0");
    let played = run(&format!("{locked}[[key]]\nname = \"iron\"\nat = [8.5, 1]\n"));
    assert_eq!((ticks_of(&played, "picked_up").len(), ticks_of(&played, "opened").len()), (1, 1));
    let shove = event(2, "set_position = { agent = \"guard\", to = [18.5, 6.25] }");
    let played = run(&format!("{LOOP}drive = \"host\"\n{shove}"));
    assert_eq!(played["agents"]["guard"]["plans"][1]["path"], json!([[18.5, 6.25], [19, 1]]));
}

#[test]
fn a_low_wall_hides_one_who_crouches() {
    let level = "v 0 0 0\nv 0 0 8\nv 12 0 8\nv 12 0 0\nf 1 2 3 4\nv 7 0 0\nv 7 0 8\nv 7 1.2 8\nv 7 1.2 0\nf 5 6 7 8\n";
    let scene = "[map]\nfile = \"a.obj\"\n[[agent]]\nname = \"guard\"\nat = [3, 0, 4]\n\
        [[agent]]\nname = \"thief\"\nat = [8.5, 0, 4]\nwatched = true\nseen_height = 0.5\n";
    let desk = Desk::with("a.obj", level);
    desk.write(
        "a.toml",
        format!("{scene}{}", event(3, "set_heights = { agent = \"thief\", seen_height = 1.6 }")),
    );
    assert_eq!(ticks_of(&desk.json("run a.toml"), "spotted"), [3]);
}

#[test]
fn the_guard_of_the_manor_is_surprised_by_a_door_and_takes_the_other_stair() {
    let played = Desk::new().json("run scenes/manor.toml");
    let of = |agent: &str, kind: &str| {
        list(&played["events"])
            .iter()
            .filter(|it| it["agent"] == agent && it["kind"] == kind)
            .count()
    };
    assert_eq!(
        (of("guard", "surprised"), of("guard", "spotted"), of("porter", "spotted")),
        (1, 2, 0)
    );
    let heights =
        list(&played["agents"]["guard"]["trail"]).iter().map(|it| it[1].as_f64().unwrap() > 1.5);
    let mut upstairs: Vec<_> = heights.collect();
    upstairs.dedup();
    assert_eq!(
        (upstairs, fate(&played, "guard").0),
        (vec![false, true, false, true], "arrived".into())
    );
}

#[test]
fn pictures_show_floors_and_wrong_beliefs() {
    let scene = "[map]\nfile = \"deck.obj\"\nwalkable = true\n[[door]]\nname = \"<hatch>\"\nopen = false\n\
        box = [[4, 2.5, 0], [4.2, 5, 3]]\n[[agent]]\nname = \"guard\"\nat = [1, 0, 1]\ngoal = [1, 3, 1]\nsight = 2\npace = 3\n";
    let desk = Desk::with("deck.obj", DECK);
    desk.write("a.toml", scene);
    let svg = |ticks: u32| {
        desk.text(&format!("run a.toml --ticks {ticks} --picture a.svg"));
        String::from_utf8(desk.read("a.svg")).unwrap()
    };
    let (early, late) = (svg(1), svg(9));
    assert!(early.contains(">guard thinks it is open<") && early.contains(">floor 1 · moving"));
    assert!(
        !late.contains("thinks") && late.contains(">floor 2 · ") && late.contains("&lt;hatch&gt;")
    );
    desk.text("run a.toml --ticks 2 --picture a.gif");
    let mut film = gif::Decoder::new(Cursor::new(desk.read("a.gif"))).unwrap();
    assert_eq!(std::iter::from_fn(|| film.read_next_frame().unwrap().map(drop)).count(), 8);
}

#[test]
fn bad_scenes_are_refused_with_their_line() {
    let cases: &[(&str, &str, &[&str])] = &[
        ("[map]", "moves = 4\n[map]", &["line 1", "`moves`", "for tiles"]),
        ("[map]", "[map]\nfences = []", &["line 2", "`fences`", "for tiles"]),
        ("[map]", "[map]\nslope = 30", &["`slope`", "outline"]),
        ("[map]", "[map]\nfile = \"scenes/manor.obj\"", &["exactly one"]),
        ("[20, 0], [20, 10]", "[20, 10], [20, 0]", &["line 1", "cross"]),
        ("[20, 0]", "[nan, 0]", &["NaN"]),
        ("box = [[10, 0], [11, 2]]", "tiles = [[10, 0]]", &["line 7", "north", "for tiles"]),
        ("box = [[10, 0], [11, 2]]", "", &["north", "`box` and `shape`"]),
        ("[11, 2]]", "[11, 2, 3]]", &["line 7", "opposite corners"]),
        ("at = [1, 1]", "at = [90, 1]", &["line 12", "(90, 1)", "off the mesh"]),
        ("goal = [19, 1]", "goal = [19, 0, 1]", &["line 13", "two numbers"]),
        ("sight = 3", "radius = 1", &["line 14", "`radius`", "for tiles"]),
        ("sight = 3", "solid = true", &["guard", "solid"]),
        ("sight = 3", "[[class]]\nname = 'ox'\nsize = 2", &["line 16", "`size`", "larger body"]),
        ("[map]", "closable_borders = true\n[map]", &["line 1", "`closable_borders`", "for tiles"]),
        ("sight = 3", "within = -1", &["line 14", "`within`"]),
        ("sight = 3", "[[area]]\nbox = [[0, 0], [1, 1]]", &["line 14", "`price`"]),
        ("sight = 3", "[[event]]\ntick = 900\ndig = [[1, 1]]", &["line 16", "`dig`", "for tiles"]),
        ("sight = 3", "[[event]]\ntick = 900\nremove_area = \"mud\"", &["line 16", "no area"]),
        (
            "sight = 3",
            "[[event]]\ntick = 900\nwarp = { agent = \"guard\", to = [90, 1] }",
            &["line 16", "mesh"],
        ),
    ];
    for (old, new, words) in cases {
        Desk::with("bad.toml", LOOP.replace(old, new)).refuses("run bad.toml", words);
    }
    let tiles = crate::RING.replace("sight = 1", "eye_height = 1");
    Desk::with("bad.toml", tiles)
        .refuses("run bad.toml", &["line 20", "`eye_height`", "for meshes"]);
}
