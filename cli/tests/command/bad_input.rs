//! Bad input exits with status 2 and names the file, the place and the cause.

use crate::{Desk, RING, run};

#[test]
fn bad_maps() {
    let header = |side: &str| format!("type octile\nheight {side}\nwidth {side}\nmap\n");
    let cases = [
        (header("3") + "...\n...\n", &["truncated"][..]),
        ("...\n..\n...\n".into(), &["line 2"]),
        ("...\n.?.\n".into(), &["line 2", "?"]),
        (header("1000000000") + "...\n", &["1000000000", "limit"]),
    ];
    for (map, words) in cases {
        let desk = Desk::with("bad.map", map);
        desk.refuses("info bad.map --json", words);
        desk.refuses("info bad.map", &["bad.map"]);
    }
}

#[test]
fn bad_arguments() {
    let desk = Desk::with("a.map", "...\n");
    desk.write("a.scen", "version 1\n0 a.map 3 1 0 0 7 0 7\n");
    desk.refuses("info missing.map", &["missing.map"]);
    desk.refuses("path a.map --from -1,0 --to 1,0", &["a.map", "start", "(-1, 0)", "off the map"]);
    desk.refuses("path a.map --from 0,0 --to 3,0", &["goal", "off the map"]);
    desk.refuses("path a.map --from 0 --to 1,0", &["--from", "comma"]);
    desk.refuses("info a.map --moves 6", &["--moves", "4 or 8"]);
    desk.refuses("info a.map --picture a.jpg", &["a.jpg", ".png"]);
    desk.refuses("info a.map --picture nowhere/a.png", &["a.png", "cannot write"]);
    desk.refuses("scen a.map a.scen", &["a.scen", "line 2", "off the map"]);
    desk.refuses("scen a.map a.scen --closed 1.5", &["--closed", "0 to 1"]);
    desk.refuses("bake a.map --out a.map", &["overwritten"]);
    assert_eq!(desk.read("a.map"), b"...\n");
}

#[test]
fn a_scene_cannot_name_a_file_without_end_or_be_slow_to_correct() {
    let desk = Desk::with("a.toml", "[map]\nfile = \"scenes\"\n");
    desk.refuses("run a.toml", &["line 2", "not a regular file"]);
    let [name, misspelled] = ["a", "b"].map(|letter| letter.repeat(200_000));
    let event = format!("[[event]]\ntick = 1\nopen = \"{misspelled}\"\n");
    desk.write("a.toml", RING.replace("north", &name) + &event);
    desk.refuses("run a.toml", &["no door or link is named"]);
}

#[test]
fn bad_values_in_a_scene() {
    let cases: &[(&str, &str, &[&str])] = &[
        ("sight", "sihgt", &["line 20", "`sihgt`", "did you mean `sight`"]),
        ("[[door]]", "[[dor]]", &["line 11", "did you mean `door`"]),
        ("moves = 4", "moves = 5", &["line 1", "4 or 8"]),
        ("sight = 1", "sight = \"far\"", &["line 20", "sight", "a number"]),
        ("sight = 1", "sight = -1", &["guard", "sight"]),
        ("sight = 1", "sight = 1\nradius = 1", &["line 21", "not both"]),
        ("sight = 1", "disposition = \"cautius\"", &["line 20", "`cautious`"]),
        ("sight = 1", "class = \"fish\"", &["line 20", "no class", "fish"]),
        ("sight = 1", "flee = \"guard\"", &["line 20", "one order"]),
        ("at = [0, 0]", "at = [0, 0, 1]", &["line 18", "two numbers"]),
        ("at = [0, 0]", "at = [9, 0]", &["line 18", "(9, 0)", "off the map"]),
        ("at = [0, 0]", "", &["line 16", "missing key `at`"]),
        ("goal = [4, 0]", "goal = [4, 9]", &["line 19", "off the map"]),
        ("goal = [4, 0]", "chase = \"guard\"", &["line 19", "chase itself"]),
        ("goal = [4, 0]", "chase = \"thief\"", &["line 19", "no agent", "thief"]),
        ("[[2, 0]]", "[[2, -1]]", &["line 13", "north", "off the map"]),
        ("open = false", "key = \"gold\"", &["line 14", "gold", "lies nowhere"]),
        (".###.", ".##.", &["line 7"]),
        ("[map]", "[map]\nprices = { \"~\" = 0 }", &["price"]),
        ("[map]", "[map]\nprices = { \"~\" = nan }", &["price"]),
        ("[map]", "[map]\nfile = \"a.map\"", &["line 4", "`rows` and `file`"]),
    ];
    for (old, new, words) in cases {
        let desk = Desk::with("bad.toml", RING.replace(old, new));
        desk.refuses("run bad.toml", &[&["bad.toml"], *words].concat());
    }
}

#[test]
fn bad_tables_are_refused_before_the_first_tick() {
    let cases: &[(&str, &[&str])] = &[
        ("[[event]]\ntick = 5000\nopen = \"nroth\"", &["line 23", "did you mean `north`"]),
        ("[[event]]\ntick = 1", &["line 21", "needs one of"]),
        ("[[event]]\ntick = 1\nopen = \"north\"\nclose = \"north\"", &["one thing"]),
        ("[[event]]\ntick = 5000\ndig = [[7, 7]]", &["line 23", "off the map"]),
        (
            "[[event]]\ntick = 2\nopen = \"north\"\n[[event]]\ntick = 1\nremove = \"north\"",
            &["line 23", "no door"],
        ),
        ("[[link]]\nname = \"up\"\nfrom = [0, 0]\nto = [9, 9]", &["line 24", "off the map"]),
        ("[[door]]\nname = \"north\"\ntiles = [[0, 2]]", &["line 22", "already"]),
        ("[[object]]\nname = \"rat\"\nat = [0, 0]\nradius = -1", &["line 24", "radius"]),
        ("[[object]]\nname = \"rat\"\nat = [0, 0]\nradius = inf", &["line 24", "radius"]),
        (
            "[[profile]]\nname = \"p\"\n[[profile.layer]]\nmembers = { rat = 1 }",
            &["line 24", "rat"],
        ),
    ];
    for (table, words) in cases {
        Desk::with("bad.toml", format!("{RING}{table}")).refuses("run bad.toml", words);
    }
}

#[test]
fn scenes_are_read_as_people_save_them() {
    let utf16 = format!("\u{feff}{RING}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [Vec<u8>; 4] = [
        RING.replace('\n', "\r\n").into(),
        format!("\u{feff}{RING}\n\n").into(),
        RING.replace('\n', " \t\n").into(),
        utf16,
    ];
    for form in forms {
        assert_eq!(Desk::with("a.toml", form).json("run a.toml"), run(RING));
    }
}
