//! Stealth in scenes: searches, noises, locks, sides, patrols and hunters, on both grounds.

use crate::{Desk, agent, event, fate, list, on_rows, plan_costs, refused, resumes, run, ticks_of};
use serde_json::{Value, json};

/// Scenes of a ring round a block, on tiles and on a mesh, each with the keys of a door at (4, 0).
/// Both have floor at x = 0 to 8 for y = 0 and 2, and at (0, 1) and (8, 1).
fn rings(door: &str) -> [String; 2] {
    let mesh = "[map]\noutline = [[-0.5, -0.5], [8.5, -0.5], [8.5, 2.5], [-0.5, 2.5]]\n\
                holes = [[[0.5, 0.5], [7.5, 0.5], [7.5, 1.5], [0.5, 1.5]]]\n";
    let tiles = on_rows("........./.#######./.........");
    [(tiles, "tiles = [[4, 0]]"), (mesh.into(), "box = [[3.9, -1], [4.1, 1]]")].map(|(map, at)| {
        format!("ticks = 60\n{map}[[door]]\nname = \"d\"\n{at}\n{}\n", door.replace("; ", "\n"))
    })
}

fn events<'a>(run: &'a Value, agent: &str, kind: &str) -> Vec<&'a Value> {
    list(&run["events"]).iter().filter(|it| it["agent"] == agent && it["kind"] == kind).collect()
}

fn places(run: &Value, kind: &str) -> Value {
    events(run, "g", kind).iter().map(|it| it["place"].clone()).collect()
}

/// A guard that has a false sighting of a thief, who hides on the far side of the ring.
fn misled(ring: &str, keys: &str) -> String {
    ring.to_owned()
        + &agent("g", &format!("at = [0, 0]; sight = 2; chase = \"t\"; {keys}"))
        + &agent("t", "at = [6, 2]")
        + &event(0, "believe = { agent = \"g\", other = \"t\", at = [3, 0] }")
}

#[test]
fn a_chaser_searches_for_as_long_as_it_is_told_to() {
    for ring in rings("") {
        let [none, short, long] =
            [0, 2, 50].map(|ticks| run(&misled(&ring, &format!("search = {ticks}"))));
        assert_eq!([&none, &short, &long].map(|it| fate(it, "g").0), ["lost", "lost", "arrived"]);
        assert!(ticks_of(&none, "searching").is_empty());
        assert_eq!(places(&long, "searching"), json!([[3, 0]]));
    }
}

#[test]
fn a_search_shows_its_status_and_its_likely_places() {
    for ring in rings("") {
        let desk = Desk::with("a.toml", misled(&ring, "search = 50"));
        let tick = ticks_of(&desk.json("run a.toml"), "searching")[0] + 2;
        let line = format!("run a.toml --ticks {tick}");
        let (midway, text) = (desk.json(&line), desk.text(&line));
        assert_eq!(fate(&midway, "g").0, "searching");
        let places = list(&midway["agents"]["g"]["likely_places"]["t"]);
        let shares: Vec<_> = places.iter().map(|it| it["likelihood"].as_f64().unwrap()).collect();
        assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-3 && shares.iter().rev().is_sorted());
        assert!(midway["agents"]["t"].get("likely_places").is_none());
        assert!(text.contains("??") && text.contains("g begins to search for t"), "{text}");
    }
}

#[test]
fn a_faster_quarry_may_be_in_more_places() {
    let count = |pace| {
        let keys = format!(
            "at = [0, 0]; sight = 1; pace = 0.1; chase = \"t\"; search = 9; quarry_pace = {pace}"
        );
        let scene = format!("ticks = 8\n{}", on_rows(&".".repeat(40)))
            + &agent("g", &keys)
            + &agent("t", "at = [39, 0]")
            + &event(0, "believe = { agent = \"g\", other = \"t\", at = [20, 0] }");
        list(&run(&scene)["agents"]["g"]["likely_places"]["t"]).len()
    };
    assert!(count(2.0) > 2 * count(0.5));
}

#[test]
fn a_noise_carries_by_its_reach_the_doors_and_the_hearing() {
    let heard = |ring: &str, keys: &str, reach: f32| {
        let scene = ring.to_owned()
            + &agent("g", &format!("at = [2, 0]; {keys}"))
            + &event(1, &format!("noise = {{ at = [6, 0], reach = {reach} }}"));
        events(&run(&scene), "g", "heard").first().map(|it| it["loudness"].as_f64().unwrap())
    };
    for (open, shut) in rings("").iter().zip(&rings("open = false")) {
        assert_eq!([heard(open, "", 5.0), heard(open, "", 3.0)], [Some(1.0), None]);
        assert_eq!([heard(shut, "", 13.0), heard(shut, "", 11.0)], [Some(1.0), None]);
        assert_eq!(heard(open, "hearing = 2", 3.0), Some(2.0));
        assert_eq!(heard(open, "hearing = 0", 30.0), None);
    }
}

#[test]
fn a_noise_by_an_agent_is_a_sighting_where_it_is_made() {
    for ring in rings("") {
        for (at, place) in [("", json!([8, 2])), ("at = [2, 0],", json!([2, 0]))] {
            let scene = ring.clone()
                + &agent("g", "at = [0, 0]; sight = 1; chase = \"t\"")
                + &agent("t", "at = [8, 2]")
                + &event(2, &format!("noise = {{ {at} reach = 30, by = \"t\" }}"));
            let played = run(&scene);
            let heard = events(&played, "g", "heard")[0];
            assert_eq!((&heard["tick"], &heard["other"]), (&json!(2), &json!("t")));
            assert_eq!(heard["place"], place);
            assert_eq!(list(&played["agents"]["g"]["trail"]).last(), Some(&place));
        }
    }
}

#[test]
fn a_lock_is_found_by_trying_it_unless_it_is_undone_or_told_of() {
    let guard = agent("g", "at = [0, 0]") + &event(2, "send = { agent = \"g\", goal = [8, 0] }");
    let shut = rings("open_cost = 1; open = false");
    for (shut, locked) in shut.iter().zip(&rings("open_cost = 1; locked = true")) {
        let play = |ring: &str, action: &str| run(&(ring.to_owned() + &guard + &event(0, action)));
        let plain = play(shut, "note = \"\"");
        for tried in [play(shut, "lock = \"d\""), play(locked, "note = \"\"")] {
            assert_eq!(events(&tried, "g", "found_locked")[0]["gate"], "d");
            assert_eq!(plan_costs(&tried["agents"]["g"])[0], plan_costs(&plain["agents"]["g"])[0]);
            assert!(ticks_of(&tried, "opened").is_empty() && fate(&tried, "g").0 == "arrived");
        }
        assert_eq!(play(locked, "unlock = \"d\"")["events"], plain["events"]);
        let told = play(locked, "believe = { agent = \"g\", gate = \"d\", locked = true }");
        assert!(ticks_of(&told, "found_locked").is_empty() && fate(&told, "g").0 == "arrived");
    }
}

#[test]
fn an_obstacle_may_be_dropped_locked() {
    let block = "block = { name = \"b\", tiles = [[2, 0]], open_cost = 1, locked = true }";
    let scene = on_rows(".....") + &agent("g", "at = [0, 0]; goal = [4, 0]") + &event(0, block);
    assert_eq!(events(&run(&scene), "g", "found_locked")[0]["gate"], "b");
}

#[test]
fn only_its_own_side_gives_way_and_only_another_is_spotted() {
    let meet = |own: &str, other: &str| {
        let scene = on_rows("...../##.##")
            + &agent(
                "g",
                &format!("at = [0, 0]; goal = [4, 0]; solid = true; patience = 5; {own}"),
            )
            + &agent("t", &format!("at = [2, 0]; solid = true; watched = true; {other}"));
        let played = run(&scene);
        (fate(&played, "g").0 == "arrived", !events(&played, "g", "spotted").is_empty())
    };
    let (red, blue) = ("side = \"red\"", "side = \"blue\"");
    assert_eq!([meet("", ""), meet(red, red)], [(true, true), (true, false)]);
    assert_eq!([meet(red, blue), meet(red, "")], [(false, true); 2]);
}

#[test]
fn a_run_goes_on_while_a_blocked_chaser_keeps_trying() {
    let chaser = "at = [0, 0]; chase = \"t\"; search = 20; sight = 1; solid = true; patience = 3";
    let played = run(&(on_rows(".........")
        + &agent("g", chaser)
        + &agent("sentry", "at = [3, 0]; solid = true; holds = true")
        + &agent("t", "at = [8, 0]")
        + &event(0, "believe = { agent = \"g\", other = \"t\", at = [8, 0] }")));
    assert!(ticks_of(&played, "blocked")[0] < ticks_of(&played, "searching")[0]);
    assert_eq!(fate(&played, "g"), ("lost".into(), 2.0));
}

#[test]
fn teammates_on_two_sides_get_a_note() {
    let notes = |side: &str| {
        let scene = on_rows("..")
            + &agent("g", "at = [0, 0]; team = \"t\"; side = \"watch\"")
            + &agent("h", &format!("at = [1, 0]; team = \"t\"; side = \"{side}\""));
        String::from_utf8(Desk::with("a.toml", scene).output("run a.toml").stderr).unwrap()
    };
    assert!(notes("Watch").contains("its teammate \"g\" is on another side"));
    assert_eq!(notes("watch"), "");
}

#[test]
fn a_patrol_loops_or_turns_back_and_pauses() {
    for ring in rings("") {
        let play = |keys: &str| {
            let keys = format!("at = [0, 0]; patrol = [[1, 0], [2, 0], [3, 0]]; {keys}");
            run(&(ring.clone() + &agent("g", &keys)))
        };
        let stops = |run: &Value| {
            list(&places(run, "visited"))[..5].iter().map(|it| it[0].clone()).collect::<Value>()
        };
        assert_eq!(stops(&play("")), json!([1, 2, 3, 1, 2]));
        assert_eq!(stops(&play("to_and_fro = true")), json!([1, 2, 3, 2, 1]));
        let [brisk, slow] = ["", "pause = 4"].map(|keys| ticks_of(&play(keys), "visited")[1]);
        assert_eq!(slow, brisk + 4);
    }
}

#[test]
fn a_patrol_skips_a_wall_and_is_resumed_where_it_left_off() {
    let scene = rings("")[0].clone()
        + &agent("g", "at = [0, 0]; pause = 1")
        + &event(0, "send = { agent = \"g\", patrol = [[1, 0], [3, 1], [7, 0]] }")
        + &event(6, "send = { agent = \"g\", goal = [0, 0] }")
        + &event(15, "resume_patrol = \"g\"");
    let played = run(&scene);
    assert_eq!(list(&places(&played, "visited"))[..2], [json!([1, 0]), json!([7, 0])]);
    assert!(ticks_of(&played, "visited")[1] > 15);
    assert_eq!(places(&played, "skipped")[0], json!([3, 1]));
}

#[test]
fn eyes_and_visibility_decide_what_is_spotted() {
    for ring in rings("") {
        let play = |guard: &str, thief: &str, action: &str| {
            let scene = ring.clone()
                + &agent("g", &format!("at = [3, 0]; sight = 4; {guard}"))
                + &agent("t", &format!("at = [1, 0]; watched = true; {thief}"))
                + &event(3, action)
                + &event(20, "note = \"\"");
            let played = run(&scene);
            [ticks_of(&played, "spotted"), ticks_of(&played, "lost_sight")]
        };
        let (nothing, turn) = ("note = \"\"", "face = { agent = \"g\", facing = [-1, 0] }");
        assert!(play("view_angle = 90", "", nothing)[0].is_empty());
        assert_eq!(play("view_angle = 90; near_sight = 2.5", "", nothing)[0], [0]);
        assert_eq!(play("view_angle = 90", "", turn)[0], [3]);
        assert!(play("view_angle = 90; gaze_rate = 20", "", turn)[0][0] > 6);
        assert!(play("", "visibility = 0.25", nothing)[0].is_empty());
        assert_eq!(play("", "", "visibility = { agent = \"g\", to = 0 }"), [vec![0], vec![]]);
        assert_eq!(play("", "", "visibility = { agent = \"t\", to = 0.25 }"), [[0], [3]]);
    }
}

#[test]
fn a_hunter_looks_into_a_noise_and_goes_back_to_its_post() {
    for ring in rings("") {
        let scene = ring
            + &agent("g", "at = [0, 0]; sight = 1; hunts = \"t\"; patrol = [[0, 0]]")
            + &agent("t", "at = [8, 2]")
            + &event(2, "noise = { at = [5, 0], reach = 9 }");
        let desk = Desk::with("a.toml", scene);
        let (played, text) = (desk.json("run a.toml"), desk.text("run a.toml"));
        assert_eq!(fate(&played, "g"), ("arrived".into(), 10.0));
        assert!(played["ticks"].as_u64() < Some(20));
        for words in ["g hears a noise at (5, 0)", "g goes to look at (5, 0)"] {
            assert!(text.contains(words), "{text}");
        }
        assert_eq!(text.matches("g goes back to its patrol").count(), 1, "{text}");
    }
}

#[test]
fn a_hunter_and_its_team_go_after_one_who_steps_into_view() {
    for ring in rings("") {
        let keys = "sight = 2; hunts = \"t\"; team = \"watch\"";
        let scene = ring
            + &agent("g", &format!("at = [0, 0]; {keys}"))
            + &agent("mate", &format!("at = [5, 2]; {keys}"))
            + &agent("t", "at = [6, 0]; goal = [2, 0]");
        let played = run(&scene);
        for name in ["g", "mate"] {
            assert_eq!(list(&played["agents"][name]["trail"]).last(), Some(&json!([2, 0])));
        }
    }
}

#[test]
fn bad_keys_are_refused_by_name() {
    for ring in rings("") {
        let with = |keys: &str| {
            ring.clone()
                + "[[link]]\nname = \"l\"\nfrom = [0, 0]\nto = [0, 2]\n"
                + &agent("t", "at = [8, 0]; side = \"s\"; team = \"m\"")
                + &agent("g", &format!("at = [0, 0]; {keys}"))
        };
        for (keys, words) in [
            ("search = 5; goal = [1, 0]", ["`search`", "`chase`"]),
            ("pause = 5", ["`pause`", "`patrol`"]),
            ("patrol = []", ["`patrol`", "at least one stop"]),
            ("patrol = [[1, 0]]; goal = [1, 0]", ["`patrol`", "one order"]),
            ("chase = \"t\"; quarry_pace = -1", ["`quarry_pace`", "-1"]),
            ("hunts = \"t\"; quarry_pace = -1", ["`quarry_pace`", "-1"]),
            ("hearing = 17", ["`hearing`", "16"]),
            ("near_sight = -1", ["`near_sight`", "-1"]),
            ("gaze_rate = -1", ["`gaze_rate`", "-1"]),
            ("visibility = 2", ["`visibility`", "2"]),
            ("hunts = \"tt\"", ["`hunts`", "did you mean `t`"]),
            ("hunts = \"g\"", ["`hunts`", "itself"]),
            ("hunts = \"t\"; side = \"s\"", ["`hunts`", "its side"]),
            ("hunts = \"t\"; team = \"m\"", ["`hunts`", "its team"]),
            ("hunts = \"t\"; goal = [1, 0]", ["`hunts`", "`patrol`"]),
        ] {
            refused(&with(keys), &words);
        }
        for (action, words) in [
            ("noise = { reach = 3 }", ["`noise`", "`at`, `by` or both"]),
            ("noise = { at = [0, 0], reach = -3 }", ["`noise`", "reach"]),
            ("noise = { at = [90, 0], reach = 3 }", ["line", "(90, 0"]),
            ("noise = { by = \"tt\", reach = 3 }", ["`by`", "did you mean `t`"]),
            ("lock = \"dd\"", ["`lock`", "did you mean `d`"]),
            ("unlock = \"l\"", ["`unlock`", "only a door"]),
            ("resume_patrol = \"g\"", ["`resume_patrol`", "no patrol"]),
            ("visibility = { agent = \"g\", to = 2 }", ["`visibility`", "2"]),
            ("send = { agent = \"g\", goal = [1, 0], search = 5 }", ["`search`", "`chase`"]),
            ("believe = { agent = \"g\", other = \"t\", locked = true }", ["`locked`", "`gate`"]),
        ] {
            refused(&(with("") + &event(1, action)), &words);
        }
    }
    refused(&rings("locked = true; open = true")[0], &["`locked`", "is shut"]);
}

#[test]
fn a_picture_shows_locks_noises_cones_and_likely_places() {
    for ring in rings("locked = true") {
        let svg = |scene: &str, options: &str| {
            let desk = Desk::with("a.toml", scene);
            desk.text(&format!("run a.toml --ticks 3 --picture a.svg {options}"));
            String::from_utf8(desk.read("a.svg")).unwrap()
        };
        let still = |keys| misled(&ring, &format!("pace = 0.01; about = \"\"; {keys}"));
        let (plain, searching) = (svg(&still(""), ""), still("search = 9"));
        assert_ne!(plain, svg(&still("").replace("locked = true", "open = false"), ""));
        assert_ne!(plain, svg(&still("view_angle = 90"), ""));
        assert_ne!(plain, svg(&searching, ""));
        assert_eq!(svg(&still(""), "--view t"), svg(&searching, "--view t"));
        let noisy = svg(&(still("") + &event(1, "noise = { at = [6, 0], reach = 1 }")), "");
        assert!(noisy.contains("#d6249f") && !plain.contains("#d6249f"));
        assert!(Desk::with("a.toml", still("")).text("run a.toml --ticks 1").contains("X8"));
    }
}

#[test]
fn both_hunts_pass_a_lock_and_a_search_to_find_the_thief_and_resume_alike() {
    let desk = Desk::new();
    for scene in ["scenes/hunt.toml", "scenes/manor-hunt.toml"] {
        let played = desk.json(&format!("run {scene}"));
        for kind in ["heard", "found_locked", "searching", "spotted"] {
            assert!(!ticks_of(&played, kind).is_empty(), "{scene} has no {kind}");
        }
        assert_eq!(fate(&played, "guard").0, "arrived");
        let ticks = ["heard", "searching", "spotted"].map(|kind| ticks_of(&played, kind)[0]);
        resumes(&desk, scene, ticks.into_iter().flat_map(|tick| [tick, tick + 1]));
    }
}
