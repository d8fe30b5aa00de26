//! `info`, `bake`, `path`, `query` and `scen` on meshes.

use crate::{Desk, list};
use serde_json::{Value, json};

/// A Polyanya file: a square of side 4 without its corner beyond (2, 2), moved to begin at (-2, -2).
pub const ELL: &str =
    "mesh\n3\n6 2\n-2 -2\n2 -2\n2 0\n0 0\n0 2\n-2 2\n1 4 1 2 3 4 2 0 0 0\n1 4 1 4 5 6 0 1 0 0\n";

/// A yard of 10 by 4, a ramp beside it, and a deck above it at a height of 3.
pub const DECK: &str = "v 0 0 0\nv 10 0 0\nv 10 0 4\nv 0 0 4\nv 2 0 4\nv 2 0 6\nv 0 0 6\nv 8 3 4\n\
    v 8 3 6\nv 10 3 6\nv 10 3 4\nv 10 3 0\nv 0 3 0\nv 0 3 3\nv 8 3 3\nv 8 3 0\n\
    f 1 2 3 4\nf 4 5 6 7\nf 5 8 9 6\nf 8 11 10 9\nf 16 12 11 8\nf 13 16 15 14\n";

#[track_caller]
pub fn near(value: &Value, wanted: f64) {
    assert!((value.as_f64().unwrap() - wanted).abs() < 1e-3, "{value} is not {wanted}");
}

#[test]
fn a_flat_mesh_takes_and_gives_two_numbers() {
    let desk = Desk::with("ell.txt", ELL);
    let info = desk.json("info ell.txt");
    assert_eq!((&info["area"], &info["bounds"]), (&json!(12.0), &json!([[-2, -2], [2, 2]])));
    let plan = desk.json("path ell.txt --from 1.9,-0.1 --to -0.1,1.9 --exact");
    assert_eq!(plan["path"], json!([[1.9, -0.1], [0, 0], [-0.1, 1.9]]));
    near(&plan["cost"], 2.0 * 1.9_f64.hypot(0.1));
    near(&desk.json("path ell.txt --from -1,-1 --to 1,-1 --within 0.5")["cost"], 1.5);
    near(&desk.json("path ell.txt --from -1,-1 --to 1,-1 --or-to -1,-0.5")["cost"], 0.5);

    let far = desk.json("path ell.txt --from -1,-1 --to 50,-1");
    assert!(far["status"] == "unreachable" && far["reason"].as_str().unwrap().contains("mesh"));
    assert_eq!(
        desk.json("path ell.txt --from -1,-1 --to 50,-1 --partial")["path"][1],
        json!([2, -1])
    );
    assert_eq!(desk.json("path ell.txt --from -1,-1 --to 50,-1 --snap 60")["status"], "complete");
}

#[test]
fn a_goal_on_the_floor_above_is_reached_by_the_ramp() {
    let desk = Desk::with("deck.obj", DECK);
    let trip = "--from 1,0,1 --to 1,3,1 --exact";
    let plan = desk.json(&format!("path deck.obj --walkable {trip}"));
    near(&plan["cost"], 1_f64.hypot(3.0) + 6.0 + 1.0 + 7_f64.hypot(2.0));
    assert_eq!(list(&plan["path"]).last().unwrap(), &json!([1, 3, 1]));
    let baked = desk.json("bake deck.obj --walkable --out deck.world");
    assert_eq!(desk.json("info deck.world"), baked);
    assert_eq!(desk.json(&format!("path deck.world {trip}")), plan);
}

#[test]
fn a_level_is_baked_for_its_body() {
    let desk = Desk::with("yard.obj", "v 0 0 0\nv 0 0 20\nv 20 0 20\nv 20 0 0\nf 1 2 3 4\n");
    let area = |flags: &str| desk.json(&format!("info yard.obj {flags}"))["area"].as_f64().unwrap();
    assert_eq!(
        area(""),
        area("--body 0.6 --height 2 --climb 0.9 --slope 45 --cell 0.3 --cell-height 0.2")
    );
    assert!(area("--body 2") < 260.0 && 300.0 < area("") && area("--walkable") == 400.0);
}

#[test]
fn the_other_questions() {
    let desk = Desk::with("deck.obj", DECK);
    let ask = |words: &str| desk.json(&format!("query deck.obj --walkable --at {words}"));
    assert_eq!(ask("-0.1,3,1 --nearest")["point"], json!([0, 3, 1]));
    assert_eq!(ask("-99,3,1 --nearest")["point"], Value::Null);
    near(&ask("5,1.6,5 --ground")["height"], 1.5);
    let ray = ask("1,0,1 --ray 1,0,-5");
    assert_eq!(
        (&ray["reached"], &ray["end"], &ray["normal"]),
        (&json!(false), &json!([1, 0, 0]), &json!([0, 1]))
    );
    assert_eq!(ask("1,1,1 --sees 9,1,1")["sees"], true);
    assert_eq!(ask("1,1,1 --sees 1,4,1")["sees"], false);
    assert!((2.8..3.3).contains(&ask("5,0,2 --range 1")["area"].as_f64().unwrap()));
    let points = ask("5,0,2 --random 20 --within 2");
    assert_eq!(list(&points["points"]).len(), 20);
    for point in list(&points["points"]) {
        let [x, y, z] = [0, 1, 2].map(|it| point[it].as_f64().unwrap());
        assert!(y == 0.0 && (x - 5.0).hypot(z - 2.0) <= 2.001, "{point}");
    }
    assert_ne!(ask("5,0,2 --random 20 --within 2 --seed 2"), points);
}

#[test]
fn scen_reads_queries() {
    let desk = Desk::with("ell.mesh", ELL);
    desk.write("a.queries", "-1 -1 1 -1 2\n1.5 -0.5 -0.5 1.5 3.162278\n-1 -1 90 90 1\n");
    let report = desk.json("scen ell.mesh a.queries --exact");
    assert_eq!(report["costs"], json!([2.0, 3.1623, null]));
    assert_eq!(report["disagreements"], 1);
    near(&report["ratio"]["max"], 1.0);
}

#[test]
fn meshes_are_read_as_people_save_them() {
    for (text, flags) in [(ELL, ""), (DECK, "--walkable")] {
        let info = |bytes: Vec<u8>| Desk::with("a", bytes).json(&format!("info a {flags}"));
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let plain = info(text.into());
        for form in [
            text.replace('\n', " \r\n").into(),
            format!("\u{feff}\n{text}").into(),
            text.replace(' ', "\t").into(),
            utf16,
        ] {
            assert_eq!(info(form), plain);
        }
    }
}

#[test]
fn what_has_no_meaning_is_refused_by_name() {
    let desk = Desk::with("ell.mesh", ELL);
    desk.write("deck.obj", DECK);
    desk.write("cut.mesh", &ELL[..30]);
    desk.write("packed.obj", b"\x1f\x8b\x08\0");
    desk.write("tiles.mesh", "...\n");
    desk.write("a.queries", "0 0 1 1 2\n0 0 nan 1 2\n");
    desk.text("bake ell.mesh --out ell.world");
    assert_eq!(desk.json("info tiles.mesh")["width"], 3);
    let cases: &[(&str, &[&str])] = &[
        ("info ell.mesh --moves 4", &["ell.mesh", "--moves", "tiles"]),
        ("info ell.mesh --walls x", &["--walls"]),
        ("info ell.mesh --slope 30", &["--slope", "Polyanya"]),
        ("info ell.world --body 1", &["--body", "`bake`"]),
        ("info deck.obj --walkable --cell 1", &["--cell", "finished"]),
        ("info deck.obj --body -1", &["deck.obj", "radius"]),
        ("info deck.obj --climb nan", &["climb"]),
        ("info tiles.mesh --cell-height 1", &["--cell-height", "meshes"]),
        ("info cut.mesh", &["cut.mesh"]),
        ("info packed.obj", &["packed.obj", "gzip"]),
        ("path ell.mesh --from 0,0,0 --to 1,1", &["--from", "two numbers"]),
        ("path deck.obj --walkable --from 1,0,1 --to 1,1", &["--to", "three numbers"]),
        ("path ell.mesh --from nan,0 --to 1,1", &["--from", "finite"]),
        ("path ell.mesh --from 0,0 --to 1,1 --within -1", &["--within"]),
        ("path tiles.mesh --from 0.5,0 --to 1,0", &["--from", "whole"]),
        ("path tiles.mesh --from 0,0 --to 1,0 --within 0.5", &["--within", "whole"]),
        ("scen ell.mesh a.queries", &["a.queries", "line 2"]),
        ("scen ell.mesh a.queries --closed 0.2", &["--closed"]),
        ("query tiles.mesh --at 0,0 --nearest", &["no mesh"]),
        ("crowd ell.mesh --agents 2 --moves 4", &["ell.mesh", "for tiles"]),
        ("learn ell.world --from 0,0 --to 1,1", &["for tiles"]),
    ];
    cases.iter().for_each(|(line, words)| desk.refuses(line, words));
}

#[test]
fn a_picture_has_a_plan_for_each_floor() {
    let desk = Desk::with("deck.obj", DECK);
    desk.write("ell.mesh", ELL);
    let svg = |line: &str| {
        desk.text(&format!("{line} --picture a.svg"));
        String::from_utf8(desk.read("a.svg")).unwrap()
    };
    let deck = svg("path deck.obj --walkable --from 1,0,1 --to 1,3,1");
    for words in [">floor 1<", ">floor 2<", ">A: up to 2<", ">A: down to 1<"] {
        assert_eq!(deck.matches(words).count(), 1, "{words}");
    }
    assert_eq!(
        deck.lines().filter(|it| it.contains("<polyline") && it.contains("#2378e0")).count(),
        4
    );
    assert!(!svg("info ell.mesh").contains("floor"));
}
