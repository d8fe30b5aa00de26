//! What the keys of a scene do, and how each of the scenes in `scenes/` ends.

use crate::{Desk, RING, agent, fate, list, plan_costs, run};
use serde_json::{Value, json};

fn shipped(name: &str) -> Value {
    Desk::new().json(&format!("run scenes/{name}.toml"))
}

fn events<'a>(run: &'a Value, agent: &str, kind: &str) -> Vec<&'a Value> {
    list(&run["events"]).iter().filter(|it| it["agent"] == agent && it["kind"] == kind).collect()
}

fn visits(run: &Value, agent: &str, tile: [i32; 2]) -> bool {
    list(&run["agents"][agent]["trail"]).contains(&json!(tile))
}

#[test]
fn the_guard_is_surprised_and_goes_round() {
    let run = run(&format!("{RING}[[event]]\ntick = 20\nopen = \"north\""));
    let guard = &run["agents"]["guard"];
    assert_eq!((&run["ticks"], list(&guard["trail"]).len()), (&json!(21), 22));
    assert_eq!((&guard["status"], &guard["cost"]), (&json!("arrived"), &json!(10.0)));
    assert_eq!(plan_costs(guard), [4.0, 9.0]);
    assert_eq!(guard["plans"][0]["path"], json!([[0, 0], [1, 0], [2, 0], [3, 0], [4, 0]]));
    assert!(guard["plans"][0]["explain"].as_str().unwrap().contains("north is shut"));
    let surprise = json!({ "tick": 1, "agent": "guard", "kind": "surprised", "gate": "north" });
    assert_eq!(events(&run, "guard", "surprised"), [&surprise]);
}

#[test]
fn each_key_changes_what_the_guard_walks() {
    let event = |action: &str| format!("sight = 1\n[[event]]\ntick = 0\n{action}");
    let rope = "[[link]]\nname = \"rope\"\nfrom = [0, 0]\nto = [4, 0]\ncost = 2\nkind = \"rope\"";
    let cases = [
        ("sight = 1", "omniscient = true".into(), "arrived", 8.0),
        ("sight = 1", "sight = 2".into(), "arrived", 8.0),
        ("sight = 1", "radius = 1".into(), "arrived", 8.0),
        ("sight = 1", "sight = 1\nmax_plans = 1".into(), "gave_up", 1.0),
        ("sight = 1", "within = 3".into(), "arrived", 5.0),
        ("sight = 1", "within = 3\nthrough_walls = true".into(), "arrived", 1.0),
        ("goal = [4, 0]", "goals = [[4, 2], [0, 2]]".into(), "arrived", 2.0),
        ("goal = [4, 0]", "goal = [2, 1]".into(), "unreachable", 0.0),
        ("goal = [4, 0]", "goal = [1, 1]\npartial = true".into(), "partial", 1.0),
        ("goal = [4, 0]", String::new(), "idle", 0.0),
        ("exact = true", "ticks = 3".into(), "moving", 3.0),
        ("open = false", "assumed = \"closed\"".into(), "arrived", 8.0),
        ("open = false", "open = false\nopen_cost = 3".into(), "arrived", 7.0),
        ("open = false", "open = false\nopens_from = [[1, 0]]".into(), "arrived", 4.0),
        ("open = false", "open = false\nopens_from = [[3, 0]]".into(), "arrived", 10.0),
        ("sight = 1", format!("sight = 1\n{rope}"), "arrived", 2.0),
        (
            "sight = 1",
            format!("class = \"c\"\n{rope}\n[[class]]\nname = \"c\"\nfactors = {{ rope = 3 }}"),
            "arrived",
            6.0,
        ),
        ("sight = 1", event("open = \"north\""), "arrived", 4.0),
        ("sight = 1", event("remove = \"north\""), "arrived", 4.0),
        ("sight = 1", event("dig = [[1, 1], [2, 1], [3, 1]]"), "arrived", 6.0),
        ("sight = 1", event("wall = [[2, 2]]"), "unreachable", 1.0),
        ("sight = 1", event("block = { name = \"box\", tiles = [[2, 2]] }"), "unreachable", 5.0),
        ("sight = 1", event("send = { agent = \"guard\", goal = [0, 2] }"), "arrived", 2.0),
    ];
    for (old, new, status, cost) in cases {
        let guard = &run(&RING.replace(old, &new))["agents"]["guard"];
        assert_eq!((&guard["status"], &guard["cost"]), (&json!(status), &json!(cost)), "{new}");
    }
}

#[test]
fn a_kind_that_the_scene_lacks_is_only_remarked_on() {
    let class = "[[class]]\nname = \"cart\"\nbarred = [\"ladder\"]";
    let output = Desk::with("a.toml", format!("{RING}{class}")).output("run a.toml --json");
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("line 23"));
}

#[test]
fn a_quarry_that_has_turned_a_corner_is_lost() {
    let rows = "[map]\nrows = \"..............\\n.####.#######.\\n..............\"\n";
    let cat = "[[agent]]\nname = \"cat\"\nat = [0, 0]\nchase = \"mouse\"\npace = 0.5\n";
    let mouse = "[[agent]]\nname = \"mouse\"\nat = [4, 0]\nflee = \"cat\"\n";
    let run = run(&[rows, cat, mouse].concat());
    assert_eq!(run["agents"]["cat"]["status"], "lost");
    assert_eq!(run["agents"]["mouse"]["status"], "arrived");
}

#[test]
fn a_team_shares_what_one_of_it_sees() {
    let scout = "team = \"watch\"\n[[agent]]\nname = \"scout\"\nat = [3, 0]\nteam = \"watch\"";
    assert_eq!(plan_costs(&run(&format!("{RING}{scout}"))["agents"]["guard"]), [8.0]);
}

#[test]
fn a_moved_object_counts_where_it_now_is() {
    let fear = "profile = \"timid\"\n[[object]]\nname = \"rat\"\nat = [2, 0]\nradius = 0\n\
        [[profile]]\nname = \"timid\"\n[[profile.layer]]\nweight = 9\nmembers = { rat = 1 }\n";
    let scene = RING.replace("open = false", "") + fear;
    assert_eq!(run(&scene)["agents"]["guard"]["cost"], 8.0);
    let moved = scene + "[[event]]\ntick = 0\nmove = { object = \"rat\", to = [2, 2] }";
    assert_eq!(run(&moved)["agents"]["guard"]["cost"], 4.0);
}

#[test]
fn a_map_file_is_found_beside_its_scene() {
    let desk = Desk::with("scenes/hall.map", "....\n");
    let agent = "[[agent]]\nname = \"a\"\nat = [5, 5]\ngoal = [8, 5]";
    desk.write("scenes/hall.toml", format!("[map]\nfile = \"hall.map\"\norigin = [5, 5]\n{agent}"));
    assert_eq!(desk.json("run scenes/hall.toml")["agents"]["a"]["cost"], 3.0);
}

#[test]
fn a_map_may_be_a_png_or_an_ldtk_file() {
    let mut picture = Vec::new();
    let mut writer = png::Encoder::new(&mut picture, 3, 2).write_header().unwrap();
    writer.write_image_data(&[255, 0, 255, 255, 255, 255]).unwrap();
    writer.finish().unwrap();
    let grid = json!({"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 8, "__cWid": 3,
                      "__cHei": 2, "layerDefUid": 1, "intGridCsv": [0, 1, 0, 0, 0, 0]});
    let level = json!({"identifier": "Cave", "pxWid": 24, "pxHei": 16, "layerInstances": [grid]});
    let project = json!({"defs": {"layers": []}, "levels": [level]}).to_string();
    let guard = agent("guard", "at = [0, 0]; goal = [2, 0]");
    for (file, bytes) in [("a.png", picture), ("a.ldtk", project.into_bytes())] {
        let desk = Desk::with(file, bytes);
        desk.write("a.toml", format!("moves = 4\n[map]\nfile = '{file}'\n{guard}"));
        assert_eq!(fate(&desk.json("run a.toml"), "guard"), ("arrived".into(), 4.0), "{file}");
    }
}

#[test]
fn in_the_chase_each_guard_reacts_in_its_own_way() {
    let run = shipped("chase");
    let turned = |guard: &str| run["agents"][guard]["plans"][1]["tick"].as_u64().unwrap();
    assert_eq!((turned("omniscient"), turned("witness")), (7, 7));
    assert!(turned("unaware") > 14 && visits(&run, "unaware", [18, 9]));
    assert_eq!(events(&run, "witness", "surprised").len(), 1);
    assert!(run["agents"].as_object().unwrap().values().all(|it| it["status"] == "arrived"));
    assert_eq!(Desk::new().json(""), run);
    let still = Desk::new().text("");
    assert!(still.contains("(I saw that!)") && !still.contains('\x1b'), "{still}");
}

#[test]
fn in_the_stealth_level_only_the_burglar_knows_the_passage() {
    let run = shipped("stealth");
    assert_eq!(events(&run, "guard", "surprised")[0]["gate"], "the crate");
    assert_eq!(run["agents"]["guard"]["status"], "arrived");
    assert!(visits(&run, "burglar", [19, 6]) && !visits(&run, "guard", [19, 6]));
}

#[test]
fn at_the_moat_each_class_finds_its_own_way_in() {
    let run = shipped("moat");
    assert!(visits(&run, "swimmer", [23, 3]) && visits(&run, "climber", [21, 14]));
    assert_eq!(events(&run, "cart", "unreachable").len(), 1);
    assert!(events(&run, "cart", "arrived")[0]["tick"].as_u64().unwrap() > 24);
}

#[test]
fn the_keys_are_fetched_in_order() {
    let run = shipped("keys");
    let keys: Vec<_> = events(&run, "burglar", "picked_up").iter().map(|it| &it["key"]).collect();
    assert_eq!(keys, ["the iron key", "the gold key"]);
    assert_eq!(run["agents"]["burglar"]["status"], "arrived");
}

#[test]
fn the_rumour_misleads_only_the_one_who_hears_it() {
    let run = shipped("rumour");
    assert!(visits(&run, "cook", [23, 6]) && !visits(&run, "recruit", [23, 6]));
    let why = run["agents"]["recruit"]["plans"][1]["explain"].as_str().unwrap();
    assert!(why.contains("the gate is shut") && why.contains("sergeant"), "{why}");
}

#[test]
fn more_influence_makes_a_longer_way() {
    let run = shipped("influence");
    let steps =
        ["none", "mild", "dominant"].map(|it| list(&run["agents"][it]["plans"][0]["path"]).len());
    assert!(steps[0] < steps[1] && steps[1] < steps[2], "{steps:?}");
}
