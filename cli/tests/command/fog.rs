//! Unexplored ground in scenes: fog, scouts, secret edits, and how they are shown.

use crate::{Desk, agent, event, fate, list, on_rows, plan_costs, refused, resumes, run};
use serde_json::json;
use std::io::Cursor;

/// The way from (0, 2) to (8, 2) is round a dead end.
const LAKE: &str = "........./.######../......#../.######../.........";
/// That from (0, 0) to (2, 0) is round a wall.
const WALL: &str = ".#./.#./.#./.#./.#./...";
const FLAT: &str = "[map]\noutline = [[0, 0], [9, 0], [9, 9], [0, 9]]\n";

fn stranger(keys: &str) -> String {
    on_rows(LAKE) + &agent("a", &format!("at = [0, 2]; sight = 1; fog = true; {keys}"))
}

#[test]
fn a_stranger_walks_into_the_dead_end_that_a_local_avoids() {
    let scene = stranger("goal = [8, 2]");
    let [fogged, local] = [&scene, &scene.replace("fog = true", "fog = false")].map(|it| run(it));
    assert_eq!(fate(&fogged, "a"), ("arrived".into(), 22.0));
    assert_eq!(plan_costs(&fogged["agents"]["a"])[0], 8.0);
    let explained = fogged["agents"]["a"]["plans"][0]["explain"].as_str().unwrap();
    assert!(explained.contains("has not seen what is at (6, 2)"), "{explained}");
    assert_eq!(fate(&local, "a"), ("arrived".into(), 12.0));
    assert!(local["agents"]["a"].get("explored").is_none());
}

#[test]
fn one_who_stands_still_has_explored_the_floor_in_its_sight() {
    assert_eq!(run(&stranger(""))["agents"]["a"]["explored"], 4);
}

#[test]
fn a_reveal_shows_a_box_with_its_corners_or_else_everything() {
    for (keys, explored) in
        [(", box = [[8, 4], [6, 3]]", 9), (", box = [[8, 4], [99, 99]]", 5), ("", 32)]
    {
        let scene = stranger("") + &event(0, &format!("reveal = {{ agent = \"a\"{keys} }}"));
        assert_eq!(run(&scene)["agents"]["a"]["explored"], explored, "{keys}");
    }
    let shown = run(&(stranger("goal = [8, 2]") + &event(0, "reveal = { agent = \"a\" }")));
    assert_eq!(plan_costs(&shown["agents"]["a"]), [12.0]);
}

#[test]
fn a_scout_sees_all_and_arrives_whether_it_is_sent_or_begins_so() {
    let sent = stranger("") + &event(3, "send = { agent = \"a\", explore = true }");
    for scene in [stranger("explore = true"), sent] {
        let scout = &run(&scene)["agents"]["a"];
        assert_eq!((&scout["status"], &scout["explored"]), (&json!("arrived"), &json!(32)));
        let text = Desk::with("a.toml", scene).text("run a.toml");
        assert_eq!(text.matches("a sets out to explore from (0, 2)").count(), 1, "{text}");
        assert!(text.contains("a has seen all that it can reach") && !text.contains("plans a way"));
    }
}

#[test]
fn a_whole_team_pays_the_unseen_price_that_one_of_it_gives() {
    let keys = "at = [0, 0]; fog = true; team = \"t\"; sight = 1";
    let scene = on_rows("......")
        + &agent("a", &format!("{keys}; goal = [5, 0]"))
        + &agent("b", &format!("{keys}; unseen_price = 3"));
    assert_eq!(plan_costs(&run(&scene)["agents"]["a"])[0], 1.0 + 4.0 * 3.0);
}

#[test]
fn a_secret_tunnel_serves_only_those_who_see_it_or_are_told() {
    let scene = on_rows(WALL)
        + &agent("witness", "at = [0, 0]; sight = 1")
        + &agent("a", "at = [0, 2]; sight = 1");
    let walked = |secret: bool, told: &str| {
        let events = event(0, &format!("dig = [[1, 0]]\nsecret = {secret}"))
            + &event(1, told)
            + &event(2, "send = { agent = \"a\", goal = [2, 2] }");
        fate(&run(&(scene.clone() + &events)), "a").1
    };
    let (nothing, tell) = ("note = \"\"", "tell = { from = \"witness\", to = \"a\"");
    assert_eq!((walked(false, nothing), walked(true, nothing)), (6.0, 8.0));
    assert_eq!(walked(true, &format!("{tell} }}")), 6.0);
    assert_eq!(walked(true, &format!("{tell}, terrain = true }}")), 6.0);
    assert_eq!(walked(true, "perceive = { agent = \"a\", terrain = true }"), 6.0);
}

#[test]
fn any_edit_of_the_terrain_may_be_secret() {
    let scene = on_rows("........./.#######./.........")
        + &agent("a", "at = [0, 0]; goal = [8, 0]; sight = 1");
    for edit in
        ["wall = [[6, 0]]", "fence = [[[5, 0], [6, 0]]]", "price = { tiles = [[6, 0]], to = 50 }"]
    {
        let first_plan = |secret| {
            let run = run(&(scene.clone() + &event(0, &format!("{edit}\nsecret = {secret}"))));
            plan_costs(&run["agents"]["a"])[0]
        };
        assert_eq!((first_plan(true), first_plan(false)), (8.0, 12.0), "{edit}");
    }
}

#[test]
fn a_map_can_be_forgotten() {
    let events = event(0, "reveal = { agent = \"a\" }")
        + &event(1, "forget = { agent = \"a\", terrain = true }");
    assert_eq!(run(&(stranger("") + &events))["agents"]["a"]["explored"], 4);
}

#[test]
fn a_run_waits_for_what_a_teammate_sees_from_its_last_step() {
    let keys = "fog = true; team = \"t\"; sight = 1";
    let scene = on_rows(".#./.#./.#./.#./.#.")
        + &agent("a", &format!("{keys}; at = [0, 0]; goal = [2, 0]"))
        + &agent("b", &format!("{keys}; at = [0, 1]; goal = [0, 4]"))
        + &event(0, "reveal = { agent = \"a\" }")
        + &event(0, "dig = [[1, 4]]");
    assert_eq!(fate(&run(&scene), "a"), ("arrived".into(), 10.0));
    let hopeless = run(&scene.replace("dig = [[1, 4]]", "note = \"\""));
    assert_eq!((fate(&hopeless, "a").0, &hopeless["ticks"]), ("unreachable".into(), &json!(4)));
}

#[test]
fn teammates_who_disagree_are_both_named() {
    let pair = |a: &str, b: &str| {
        on_rows("...")
            + &agent("ann", &format!("at = [0, 0]; team = \"t\"; {a}"))
            + &agent("bob", &format!("at = [1, 0]; beliefs = \"t\"; {b}"))
    };
    refused(&pair("fog = true", ""), &["must agree", "\"ann\" has fog and \"bob\" has none"]);
    refused(&pair("fog = false", "fog = true"), &["\"bob\" has fog and \"ann\" has none"]);
    let [two, three] = [2, 3].map(|price| format!("fog = true; unseen_price = {price}"));
    refused(&pair(&two, &three), &["`unseen_price`", "\"ann\" gives 2 and \"bob\" gives 3"]);
}

#[test]
fn bad_keys_are_refused_by_name() {
    refused(&stranger("unseen_price = 0"), &["`unseen_price`"]);
    refused(&stranger("explore = true; goal = [0, 0]"), &["`explore`", "one order"]);
    refused(&stranger("explore = true").replace("fog = true", ""), &["`explore`", "fog"]);
    refused(&format!("closable_borders = true\n{}", stranger("")), &["`fog`", "closable_borders"]);
    let secret = on_rows("...") + &event(1, "wall = [[1, 0]]\nsecret = true");
    refused(&format!("closable_borders = true\n{secret}"), &["secret", "closable_borders"]);
    for (action, words) in [
        ("note = \"\"\nsecret = true", &["`secret`", "`dig`"]),
        ("reveal = { agent = \"aa\" }", &["`reveal`", "did you mean `a`"]),
        ("reveal = { agent = \"a\", box = [[0, 0]] }", &["`box`", "two opposite corners"]),
        ("forget = { agent = \"a\", terrain = true, other = \"a\" }", &["`forget`", "`terrain`"]),
    ] {
        refused(&(stranger("") + &event(1, action)), words);
    }
}

#[test]
fn a_mesh_refuses_all_of_it_by_name() {
    for (keys, name) in [
        ("fog = true".into(), "`fog`"),
        ("unseen_price = 2".into(), "`unseen_price`"),
        ("explore = true".into(), "`explore`"),
        (event(0, "send = { agent = \"a\", explore = true }"), "`explore`"),
        (event(0, "reveal = { agent = \"a\" }"), "`reveal`"),
        (event(0, "note = \"\"\nsecret = true"), "`secret`"),
        (event(0, "forget = { agent = \"a\", terrain = true }"), "`terrain`"),
    ] {
        refused(&(FLAT.to_owned() + &agent("a", "at = [1, 1]") + &keys), &[name, "for tiles"]);
    }
}

#[test]
fn a_save_keeps_the_fog_and_the_secrets() {
    let desk = Desk::with("a.toml", stranger("goal = [8, 2]"));
    resumes(&desk, "scenes/fog.toml", [0, 1, 20, 50, 51, 65]);
    resumes(&desk, "a.toml", [7]);
    desk.write("b.toml", stranger("goal = [8, 2]").replace("fog = true", ""));
    desk.refuses("run b.toml --resume half", &["another scene", "fog"]);
}

#[test]
fn the_text_shows_the_map_of_the_side_that_is_watched() {
    let door = "[[door]]\nname = \"d\"\ntiles = [[4, 0]]\n";
    let scene = on_rows("..#...")
        + door
        + &agent("local", "at = [5, 0]; sight = 1")
        + &agent("a", "at = [0, 0]; fog = true")
        + &event(2, "dig = [[2, 0]]\nsecret = true");
    let desk = Desk::with("a.toml", scene);
    let text = desk.text("run a.toml --ticks 1");
    assert!(
        text.starts_with("A   ##░░░░L \nThis is a's map, with 2 floor tiles explored."),
        "{text}"
    );
    assert!(desk.text("run a.toml").starts_with("A       []L \n"));
    assert!(desk.text("run a.toml --view local").starts_with("A   ##  []L \nThis is local's map."));
}

#[test]
fn a_picture_is_dark_dim_or_clear_by_what_has_been_seen() {
    let scene = on_rows("........./.........")
        + &agent("a", "at = [0, 0]; goal = [4, 0]; fog = true; sight = 1.5");
    let desk = Desk::with("a.toml", scene);
    desk.text("run a.toml --picture a.png");
    let mut reader = png::Decoder::new(Cursor::new(desk.read("a.png"))).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    // Tiles are 64 pixels wide, and the map begins at (16, 52).
    let [dim, clear, dark] = [0, 4, 8].map(|x| pixels[3 * ((52 + 96) * width + 16 + 64 * x + 32)]);
    assert!(dark < 20 && (120..190).contains(&dim) && clear > 230, "{dark} {dim} {clear}");
}

#[test]
fn the_envoy_finds_the_tunnel_that_the_warden_misses() {
    let played = Desk::new().json("run scenes/fog.toml");
    let passes = |name: &str| list(&played["agents"][name]["trail"]).contains(&json!([29, 10]));
    assert_eq!((passes("envoy"), passes("warden")), (true, false));
    assert_eq!([fate(&played, "envoy").0, fate(&played, "warden").0], ["arrived"; 2]);
}
