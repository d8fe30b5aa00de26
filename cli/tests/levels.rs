//! Level files through the command, and the commands of `docs/levels.md`.

use serde_json::{Value, json};
use std::path::Path;
use std::process::{Command, Output};
use tempfile::TempDir;

const MANUAL: &str = include_str!("../../docs/levels.md");

/// A copy of the example level's folder.
fn example() -> TempDir {
    let folder = TempDir::new().unwrap();
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("../examples/levels");
    for name in ["keep.tmx", "keep.toml"] {
        std::fs::copy(source.join(name), folder.path().join(name)).unwrap();
    }
    folder
}

fn run(folder: &TempDir, words: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_beliefpath"));
    command.current_dir(folder).args(words.split_whitespace()).output().unwrap()
}

fn answer(folder: &TempDir, words: &str) -> Value {
    let output = run(folder, &format!("{words} --json"));
    assert!(output.status.success(), "{words}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn the_manuals_commands_do_what_it_says() {
    let folder = example();
    let commands = MANUAL.lines().filter_map(|line| line.trim().strip_prefix("beliefpath "));
    let answers: Vec<_> = commands.map(|words| answer(&folder, words)).collect();
    let [bare, rooms, path, scene, baked, baked_path] = &answers[..] else {
        panic!("the manual has {} commands", answers.len());
    };
    assert_eq!([&bare["doors"], &rooms["doors"], &rooms["regions"], &baked["doors"]], [0, 4, 4, 4]);

    let tiles = path["path"].as_array().unwrap();
    assert!(tiles.contains(&json!([13, 7])) || tiles.contains(&json!([13, 6])), "{path}");
    assert_eq!(baked_path, path);

    let is_surprise = |it: &Value| it["kind"] == "surprised" && it["gate"] == "gate";
    assert!(scene["events"].as_array().unwrap().iter().any(is_surprise), "{scene}");
    assert_eq!(scene["agents"]["guard"]["status"], "arrived");
    for picture in ["keep-rooms.png", "keep-path.png", "keep.gif"] {
        assert!(folder.path().join(picture).is_file(), "{picture}");
    }
}

#[test]
fn the_manual_shows_the_example_scene_as_it_is() {
    let shown = MANUAL.split("```toml").nth(1).unwrap().split("```").next().unwrap();
    let file = include_str!("../../examples/levels/keep.toml");
    assert!(shown.split_whitespace().eq(file.split_whitespace()));
}

#[test]
fn stderr_says_which_layer_was_taken_for_the_walls() {
    let output = run(&example(), "info keep.tmx");
    assert!(output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("read as --walls \"Walls\""));
}

#[cfg(unix)]
#[test]
fn a_refusal_ends_in_a_whole_command_that_works() {
    let folder = example();
    let keep = include_str!("../../examples/levels/keep.tmx");
    let grid = json!({"__identifier": "Land", "__type": "IntGrid", "__gridSize": 8, "__cWid": 3,
                      "__cHei": 1, "layerDefUid": 1, "intGridCsv": [1, 2, 0]});
    let level =
        |name| json!({"identifier": name, "pxWid": 24, "pxHei": 8, "layerInstances": [grid]});
    let values = json!([{"identifier": "wall"}, {"identifier": "moss"}]);
    let ldtk = json!({"defs": {"layers": [{"uid": 1, "intGridValues": values}]},
                      "levels": [level("Cave"), level("Tower")]});
    for (name, text) in [
        ("odd.tmx", keep.replace("\"Walls\"", "\"Old rocks; $(true)\"")),
        ("free.tmx", keep.replace("value=\"4\"", "value=\"0\"")),
        ("game.ldtk", ldtk.to_string()),
        ("rows.txt", "..#\n".into()),
        ("odd.toml", "[map]\nfile = 'odd.tmx'\n".into()),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    for (typed, advised) in [
        ("info odd.tmx", "info odd.tmx --walls 'Old rocks; $(true)'"),
        ("run odd.toml", "info odd.tmx --walls 'Old rocks; $(true)'"),
        (
            "path keep.tmx --walls=Wals --from 2,2 --doors Dor --to 3,3",
            "path keep.tmx --from 2,2 --to 3,3 --walls Walls --doors Door",
        ),
        ("info free.tmx", "info free.tmx --price-property ''"),
        ("info keep.tmx --level 1 --moves 4", "info keep.tmx --moves 4"),
        ("info game.ldtk", "info game.ldtk --level Cave --walls Land:wall"),
        ("info game.ldtk --level towr", "info game.ldtk --level Tower --walls Land:wall"),
        ("info rows.txt --doors Door", "info rows.txt"),
    ] {
        let output = run(&folder, typed);
        assert_eq!(output.status.code(), Some(2), "{typed}");
        let message = String::from_utf8_lossy(&output.stderr);
        let words = shlex::split(message.lines().last().unwrap()).unwrap();
        assert_eq!(
            Some(&words),
            shlex::split(&format!("beliefpath {advised}")).as_ref(),
            "{message}"
        );
        let mut command = Command::new(env!("CARGO_BIN_EXE_beliefpath"));
        assert!(command.current_dir(&folder).args(&words[1..]).output().unwrap().status.success());
    }
}

#[test]
fn a_door_on_an_edge_moves_with_a_scenes_origin() {
    let folder = example();
    let map = r#"<map width="2" height="1" tilewidth="16" tileheight="16"><objectgroup name="Walls">
        <object type="Door" x="14" width="4" height="16"><properties>
        <property name="open" value="false"/></properties></object></objectgroup></map>"#;
    let scene = "[map]\nfile = 'a.tmx'\ndoors = 'Door'\norigin = [5, 5]\n\
                 [[agent]]\nname = 'a'\nat = [5, 5]\ngoal = [6, 5]\n";
    std::fs::write(folder.path().join("a.tmx"), map).unwrap();
    std::fs::write(folder.path().join("a.toml"), scene).unwrap();
    assert_eq!(answer(&folder, "run a.toml --ticks 5")["agents"]["a"]["status"], "unreachable");
}
