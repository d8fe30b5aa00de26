//! Fences and doors on edges, in scenes, in `info` and in pictures.

use super::*;

/// Two rooms with a wicket between them, and a way round at the bottom.
const YARD: &str = r#"moves = 4

[map]
rows = """
....
....
....
"""
fences = [[[1, 0], [2, 0]]]
transparent_fences = [[[2, 1], [1, 1]]]

[[agent]]
name = "guard"
at = [0, 0]
goal = [3, 0]
"#;

const WICKET: &str = "[[door]]\nname = \"wicket\"\nbetween = [[[1, 0], [2, 0]]]\n";

#[test]
fn a_scene_has_fences_and_a_door_takes_the_place_of_one() {
    assert_eq!(fate(&run(YARD), "guard"), ("arrived".into(), 7.0));
    assert_eq!(fate(&run(&format!("{YARD}{WICKET}")), "guard").1, 3.0);
    let shut = run(&format!("{YARD}sight = 1\n{WICKET}open = false\n"));
    assert_eq!(fate(&shut, "guard").1, 7.0);
}

#[test]
fn events_put_up_and_take_down_fences_and_block_edges() {
    let edge = "[[[1, 2], [2, 2]]]";
    let block = format!("block = {{ name = \"cart\", between = {edge} }}");
    for action in [format!("fence = {edge}"), format!("transparent_fence = {edge}"), block] {
        let closed = format!("{YARD}{}", event(0, &action));
        assert_eq!(fate(&run(&closed), "guard").0, "unreachable", "{action}");
        let opened = closed + &event(9, "unfence = [[[1, 0], [2, 0]]]");
        assert_eq!(fate(&run(&opened), "guard").0, "arrived", "{action}");
    }
}

#[test]
fn info_counts_and_draws_the_fences_of_a_baked_world() {
    let desk = Desk::with("scene.toml", YARD);
    desk.text("run scene.toml --save yard.world");
    assert_eq!(desk.json("info yard.world")["fences"], 2);
    assert!(desk.text("info yard.world --picture yard.svg").starts_with("    |    \n    :    \n"));
    assert!(String::from_utf8(desk.read("yard.svg")).unwrap().contains("#7fc4d6"));
    assert_eq!(desk.json("path yard.world --from 1,0 --to 2,0")["cost"], 5.0);
}

#[test]
fn what_is_no_edge_is_refused() {
    let refuses = |scene: String, words| Desk::with("s.toml", scene).refuses("run s.toml", words);
    refuses(YARD.replace("[2, 0]]]", "[2, 1]]]"), &["line 9", "(1, 0) and (2, 1) share no side"]);
    refuses(
        YARD.replace("[[1, 0], [2, 0]]", "[[3, 0], [4, 0]]"),
        &["fence", "(4, 0) is off the map"],
    );
    refuses(format!("{YARD}{WICKET}tiles = [[0, 1]]"), &["either `tiles` or `between`"]);
}
