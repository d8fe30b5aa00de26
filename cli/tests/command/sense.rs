//! A scene can tell of a character that looks stupid or stuck, and by default none does.

use crate::{Desk, event, fate, list, run, ticks_of};

/// A scene on these rows, whose last table is that of the agent `a`.
fn scene(rows: &str, tables: &str, keys: &str) -> String {
    let rows = rows.replace('/', "\\n");
    format!("[map]\nrows = \"{rows}\"\n{tables}\n[[agent]]\nname = \"a\"\n{keys}\n")
}

#[test]
fn an_agent_looks_again_unless_its_memory_is_unlimited() {
    let door = "[[door]]\nname = \"d\"\ntiles = [[6, 0]]\nopen = false";
    let events = [
        event(7, "send = { agent = \"a\", goal = [8, 0] }"),
        event(20, "open = \"d\""),
        event(700, "note = \"the end\""),
    ];
    for (memory, status) in
        [("", "arrived"), ("memory = 10", "arrived"), ("memory = \"unlimited\"", "unreachable")]
    {
        let keys = format!("at = [5, 0]\ngoal = [0, 0]\nsight = 1\n{memory}");
        let run = run(&(scene(".........", door, &keys) + &events.concat()));
        assert_eq!(fate(&run, "a").0, status, "{memory}");
        let explained = list(&run["agents"]["a"]["plans"])[1]["explain"].as_str().unwrap();
        assert!(explained.contains(" d is shut"), "{explained}");
    }
}

#[test]
fn within_needs_sight_unless_it_goes_through_walls() {
    let rows = "...../.###./.....";
    let desk = Desk::with("ring.map", rows.replace('/', "\n"));
    for (flag, cost) in [("", 3.0), ("--through-walls", 0.0)] {
        let plan = desk.json(&format!("path ring.map --from 2,0 --to 2,2 --within 2 {flag}"));
        assert_eq!(plan["cost"], cost);
        let keys =
            format!("at = [2, 0]\ngoal = [2, 2]\nwithin = 2\nthrough_walls = {}", cost == 0.0);
        assert_eq!(fate(&run(&scene(rows, "", &keys)), "a"), ("arrived".into(), cost));
    }
}

#[test]
fn an_agent_that_is_shoved_over_a_wall_plans_again() {
    let keys = "at = [0, 0]\ngoal = [6, 0]\ndrive = \"host\"";
    let shove = event(2, "set_position = { agent = \"a\", to = [2.5, 2.1] }");
    let run = run(&(scene("......./.#####./.......", "", keys) + &shove));
    assert_eq!((fate(&run, "a").0, ticks_of(&run, "planned")), ("arrived".into(), vec![0, 2]));
}

#[test]
fn a_chaser_passes_on_that_the_quarry_has_gone() {
    let others = "[[agent]]\nname = \"fox\"\nat = [8, 0]\n\
                  [[agent]]\nname = \"b\"\nat = [0, 0]\nsight = 1\nchase = \"fox\"";
    let events = event(0, "believe = { agent = \"a\", other = \"fox\", at = [3, 1] }")
        + &event(9, "tell = { from = \"a\", to = \"b\" }");
    let keys = "at = [0, 0]\nsight = 1\nchase = \"fox\"";
    let run = run(&(scene("........./#########", others, keys) + &events));
    assert!(fate(&run, "a").0 == "lost" && fate(&run, "a").1 > 0.0);
    assert_eq!(fate(&run, "b").1, 0.0);
}

#[test]
fn a_start_deep_inside_a_wall_is_walled_in() {
    let plan = Desk::with("a.map", "############.").json("path a.map --from 0,0 --to 12,0");
    assert_eq!(plan["reason"], "the character is walled in");
}
