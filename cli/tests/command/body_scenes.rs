//! Bodies in scenes, on tiles and on the outline of the same floor.

use crate::bodies::{Point, closest, distance, longest_step, points};
use crate::{Desk, event, fate, list, run, ticks_of};
use serde_json::{Value, json};

/// A floor of 15 × 9 tiles with these walls, as rows and as an outline.
fn maps(walls: &[[i32; 2]]) -> [String; 2] {
    let letter = |x, y| if walls.contains(&[x, y]) { '#' } else { '.' };
    let row = |y| (0..15).map(|x| letter(x, y)).chain(['\n']).collect::<String>();
    let square = |wall: &[i32; 2]| {
        let [x, y] = wall.map(|it| f64::from(it) - 0.5);
        [[x, y], [x + 1.0, y], [x + 1.0, y + 1.0], [x, y + 1.0]]
    };
    let holes: Vec<_> = walls.iter().map(square).collect();
    let outline = "[[-0.5, -0.5], [14.5, -0.5], [14.5, 8.5], [-0.5, 8.5]]";
    [
        format!("[map]\nrows = {:?}\n", (0..9).map(row).collect::<String>()),
        format!("[map]\noutline = {outline}\nholes = {holes:?}\n"),
    ]
}

/// A wall down the middle, with gaps in these rows.
fn wall(gaps: &[i32]) -> Vec<[i32; 2]> {
    (0..9).filter(|y| !gaps.contains(y)).map(|y| [7, y]).collect()
}

fn class(radius: f64) -> String {
    format!("[[class]]\nname = 'body'\nbody = {radius}\n")
}

fn body(name: impl std::fmt::Display, at: Point, keys: &str) -> String {
    format!("[[agent]]\nname = '{name}'\nclass = 'body'\nsolid = true\nat = {at:?}\n{keys}\n")
}

fn walker(name: impl std::fmt::Display, at: Point, goal: Point) -> String {
    body(name, at, &format!("goal = {goal:?}\npace = 0.2"))
}

fn on_both(walls: &[[i32; 2]], radius: f64, cast: &str) -> [Value; 2] {
    maps(walls).map(|map| run(&format!("{map}{}{cast}", class(radius))))
}

fn trail(run: &Value, agent: &str) -> Vec<Point> {
    points(&run["agents"][agent]["trail"])
}

fn trails(run: &Value) -> Vec<Vec<Point>> {
    run["agents"].as_object().unwrap().values().map(|it| points(&it["trail"])).collect()
}

#[track_caller]
fn assert_arrives(run: &Value, agent: &str, goal: Point) {
    let end = *trail(run, agent).last().unwrap();
    assert_eq!(fate(run, agent).0, "arrived", "{agent} at {end:?}");
    assert!(distance(end, goal) <= 0.05, "{agent} at {end:?}");
}

fn clearance(trail: &[Point], walls: &[[i32; 2]]) -> f64 {
    let gap = |at: &Point, wall: &[i32; 2]| {
        let [x, y] = [0, 1].map(|it| ((at[it] - f64::from(wall[it])).abs() - 0.5).max(0.0));
        x.hypot(y)
    };
    trail.iter().flat_map(|at| walls.iter().map(move |it| gap(at, it))).fold(9.0, f64::min)
}

#[test]
fn plans_trails_and_the_story_hold_the_very_points_whatever_the_hosts_coordinates() {
    let cast = class(0.3) + &walker("a", [1.25, 0.5], [3.3, 4.7]);
    let [tiles, outline] = maps(&[]);
    for map in [format!("origin = [40, 7]\ncell_size = [16, -16]\n{tiles}"), tiles, outline] {
        let desk = Desk::with("a.toml", map + &cast);
        let run = desk.json("run a.toml");
        assert_eq!(run["agents"]["a"]["plans"][0]["path"], json!([[1.25, 0.5], [3.3, 4.7]]));
        assert_eq!(trail(&run, "a").last(), Some(&[3.3, 4.7]));
        assert!(longest_step(&trail(&run, "a")) <= 0.201);
        let story = desk.text("run a.toml");
        assert!(story.contains("from (1.25, 0.5)") && story.contains("arrives at (3.3, 4.7)"));
    }
}

#[test]
fn two_pass_each_on_its_right() {
    let cast = walker("a", [1.0, 4.0], [13.0, 4.0]) + &walker("b", [13.0, 4.0], [1.0, 4.0]);
    let runs = on_both(&[], 0.4, &cast);
    for run in &runs {
        assert_arrives(run, "a", [13.0, 4.0]);
        assert_arrives(run, "b", [1.0, 4.0]);
        assert!(closest(&trails(run)) >= 0.72);
        assert!(trail(run, "a").iter().all(|it| it[1] >= 3.99));
    }
}

#[test]
fn three_meet_three_in_a_door_and_the_run_outlasts_their_patience() {
    let ends = |nth: usize| {
        [2.0, 12.0].map(|x| [if nth < 3 { x } else { 14.0 - x }, 3.0 + (nth % 3) as f64])
    };
    let cast = (0..6).map(|nth| walker(nth, ends(nth)[0], ends(nth)[1]) + "patience = 1\n");
    for run in on_both(&wall(&[4]), 0.4, &cast.collect::<String>()) {
        (0..6).for_each(|nth| assert_arrives(&run, &nth.to_string(), ends(nth)[1]));
        assert!(trails(&run).iter().all(|trail| clearance(trail, &wall(&[4])) >= 0.39));
    }
}

#[test]
fn a_run_goes_on_while_a_blocked_body_keeps_trying() {
    let cast = walker("a", [5.0, 4.0], [12.0, 4.0])
        + "patience = 5\n"
        + &body("b", [7.0, 4.0], "holds = true");
    for map in maps(&wall(&[4])) {
        let run = run(&format!("ticks = 150\n{map}{}{cast}", class(0.4)));
        assert_eq!((fate(&run, "a").0.as_str(), &run["ticks"]), ("blocked", &json!(150)));
    }
}

#[test]
fn a_body_takes_only_a_gap_that_fits() {
    let walls = wall(&[1, 6, 7]);
    for (radius, goes_round) in [(0.45, false), (0.6, true)] {
        for run in on_both(&walls, radius, &walker("a", [3.0, 2.0], [11.0, 2.0])) {
            assert_arrives(&run, "a", [11.0, 2.0]);
            assert_eq!(trail(&run, "a").iter().any(|it| it[1] > 5.0), goes_round);
            assert!(clearance(&trail(&run, "a"), &walls) >= radius - 0.01);
        }
    }
}

#[test]
fn a_crowd_that_is_sent_to_one_point_settles_and_stands_still() {
    let start = |nth: u8| [f64::from(nth % 6), f64::from(nth / 6)];
    let cast: String = (0..50).map(|nth| walker(nth, start(nth), [10.0, 4.0])).collect();
    for run in on_both(&[], 0.3, &(cast + &event(600, "note = 'late'"))) {
        assert_eq!(ticks_of(&run, "arrived").len(), 1);
        assert!(trails(&run).iter().all(|trail| longest_step(&trail[550..]) == 0.0));
        assert!(trails(&run).iter().all(|trail| distance(trail[600], [10.0, 4.0]) < 4.5));
    }
}

#[test]
fn those_that_start_on_top_of_each_other_move_apart() {
    for run in on_both(&[], 0.4, &(body("a", [4.0, 4.0], "") + &body("b", [4.0, 4.0], ""))) {
        let [a, b] = ["a", "b"].map(|name| *trail(&run, name).last().unwrap());
        assert!(distance(a, b) >= 0.72 && run["ticks"].as_u64() < Some(100));
    }
}

#[test]
fn orders_and_warps_take_points() {
    let cast = body("a", [1.0, 1.0], "goals = [[12.2, 1.1], [5.3, 2.4]]\npace = 0.5")
        + &event(20, "warp = { agent = 'a', to = [9.25, 6.75] }")
        + &event(22, "send = { agent = 'a', goal = [10.4, 3.2] }");
    for run in on_both(&[], 0.3, &cast) {
        assert_eq!(trail(&run, "a")[20..22], [[5.3, 2.4], [9.25, 6.75]]);
        assert_eq!(ticks_of(&run, "arrived").len(), 2);
        assert_arrives(&run, "a", [10.4, 3.2]);
    }
}

#[test]
fn the_host_moves_a_body_in_each_of_its_ways() {
    let link = "[[link]]\nfrom = [5, 1]\nto = [9, 1]\n";
    for (way, gaps) in
        ["advance", "step_agent", "velocity"].iter().flat_map(|it| [(it, &[6][..]), (it, &[])])
    {
        let keys = format!("goal = [12.3, 4.6]\ndrive = 'host'\nmoved_by = '{way}'\nspeed = 1");
        let cast = body("a", [1.0, 4.0], &keys)
            + &event(3, "set_position = { agent = 'a', to = [2.25, 7] }");
        for run in on_both(&wall(gaps), 0.3, &(cast + if gaps.is_empty() { link } else { "" })) {
            assert_arrives(&run, "a", [12.3, 4.6]);
            assert!(distance(trail(&run, "a")[4], [2.25, 7.0]) <= 1.01, "{way}");
        }
    }
    let cast = body("a", [1.0, 4.0], "drive = 'host'")
        + &event(0, "set_position = { agent = 'a', to = [2.25, 7] }");
    on_both(&[], 0.3, &cast).iter().for_each(|run| assert_eq!(trail(run, "a")[1], [2.25, 7.0]));
}

#[test]
fn bodies_that_go_by_their_safe_velocities_avoid_each_other() {
    let hosted = "drive = 'host'\nmoved_by = 'velocity'\n";
    let cast = walker("a", [1.0, 4.0], [13.0, 4.0])
        + hosted
        + &walker("b", [13.0, 4.0], [1.0, 4.0])
        + hosted;
    for run in on_both(&[], 0.4, &cast) {
        assert_arrives(&run, "a", [13.0, 4.0]);
        assert!(closest(&trails(&run)) >= 0.72);
    }
}

#[test]
fn a_bodys_settings_take_effect() {
    let meeting = |keys: &str| {
        let cast = walker("a", [1.0, 4.0], [13.0, 4.0])
            + keys
            + "\n"
            + &walker("b", [13.0, 4.0], [1.0, 4.0]);
        on_both(&[], 0.4, &cast)
    };
    let is_straight = |run: &Value| trail(run, "a").iter().all(|it| (it[1] - 4.0).abs() < 0.01);
    assert!(!meeting("").iter().any(is_straight));
    assert!(meeting("priority = 1").iter().all(is_straight));
    let ghosts = meeting("avoidance_layers = 2\navoidance_mask = 2");
    assert!(ghosts.iter().all(|run| closest(&trails(run)) < 0.2));
    assert!(meeting("acceleration = 0.02").iter().all(|run| trail(run, "a")[1][0] < 1.021));
    assert!(
        meeting("turn_rate = 10\nfacing = [-1, 0]").iter().all(|run| trail(run, "a")[3][0] < 1.3)
    );
    let mud = "[map]\nrows = '.~~~'\nprices = { '~' = 3 }\n[[agent]]\nname = 'a'\nat = [0, 0]\ngoal = [3, 0]\n";
    assert!(
        run(&format!("{mud}pace_by_cost = true"))["ticks"].as_u64() > run(mud)["ticks"].as_u64()
    );
}

#[test]
fn a_resumed_run_of_bodies_ends_as_the_whole_one_does() {
    let cast = body("a", [1.0, 4.0], "goals = [[13.2, 4.3], [14, 8]]\npace = 0.5")
        + &walker("b", [10.0, 4.0], [5.5, 4.0])
        + "drive = 'host'\nmoved_by = 'velocity'\n";
    for map in maps(&wall(&[4, 5])) {
        let desk = Desk::with("a.toml", map + &class(0.4) + &cast);
        let whole = desk.json("run a.toml");
        for tick in (0..whole["ticks"].as_u64().unwrap() as usize).step_by(3) {
            desk.text(&format!("run a.toml --ticks {tick} --save half"));
            let rest = desk.json("run a.toml --resume half");
            assert_eq!(rest["state_hash"], whole["state_hash"], "at {tick}");
            assert_eq!(
                list(&rest["agents"]["a"]["trail"]),
                &list(&whole["agents"]["a"]["trail"])[tick..]
            );
        }
    }
}

#[test]
fn a_picture_shows_the_true_radius() {
    for map in maps(&[]) {
        let widest = |radius| {
            let desk = Desk::with(
                "a.toml",
                format!("{map}{}{}", class(radius), body("a", [4.0, 4.0], "")),
            );
            desk.text("run a.toml --picture a.svg");
            let svg = String::from_utf8(desk.read("a.svg")).unwrap();
            let radii =
                svg.split(" r=\"").skip(1).map(|it| it.split('"').next().unwrap().parse().unwrap());
            radii.fold(0.0, f64::max)
        };
        assert!((widest(1.2) / widest(0.3) - 4.0).abs() < 0.05);
    }
}

#[test]
fn bad_numbers_are_refused_by_their_keys() {
    for map in maps(&[]) {
        let refuses = |radius, keys, words: &[&str]| {
            let scene = format!(
                "{map}[[class]]\nname = 'body'\nbody = {radius}\n{}",
                body("a", [4.0, 4.0], keys)
            );
            Desk::with("a.toml", scene).refuses("run a.toml", words);
        };
        ["-1", "nan", "0.001", "2000"]
            .into_iter()
            .for_each(|it| refuses(it, "", &["`body`", "radius"]));
        for keys in ["pace = -1", "pace = nan", "pace = 1e9", "acceleration = 0", "turn_rate = nan"]
        {
            refuses("0.3", keys, &[&format!("`{}`", keys.split(' ').next().unwrap())]);
        }
        refuses("0.3\nsize = 3", "", &["`size`"]);
        refuses("0", "drive = 'host'\nmoved_by = 'velocity'", &["body"]);
    }
    let scene = format!("{}{}{}", maps(&[])[0], class(0.0), body("a", [4.5, 4.0], ""));
    Desk::with("a.toml", scene).refuses("run a.toml", &["`at`", "whole"]);
}
