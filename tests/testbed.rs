//! The paper's experiment, through the library's public API.

use beliefpath::testbed::{Believability, Config, Map, Run, Screen, Step, Testbed};
use beliefpath::{ErrorKind, Partition, Terrain, Tile};

/// Four rooms in a ring.
const RING: &str = "
    .....#.....
    ...........
    .....#.....
    ##.#####.##
    .....#.....
    ...........
    .....#.....";

fn ring(name: &str) -> Map {
    Map::new(name, Terrain::from_rows(RING).unwrap()).unwrap()
}

fn rooms() -> Map {
    Map::builtin().into_iter().find(|map| map.name() == "rooms").unwrap()
}

fn short(iterations: u32) -> Config {
    Config::default().iterations(iterations)
}

fn run(map: Map, config: Config) -> Run {
    let mut testbed = Testbed::new(vec![map], vec![config]).unwrap();
    assert_eq!(testbed.finish_run(), Ok(Step::RunEnded));
    testbed.runs()[0].clone()
}

fn truth(testbed: &Testbed) -> Vec<bool> {
    testbed.gates().map(|gate| gate.open).collect()
}

fn refusal(text: &str) -> String {
    Config::read("bad", text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn every_key_of_a_file_sets_its_parameter() {
    let file = "\u{feff}scramble_rate=3\r\nnumber_of_runs = 40.0\r\nseed=-1\r\nupdate_radius=2\r\n\
        valid_revision_limit=6 # from\r\nminimal_windows=5\r\ncache=0\r\nscramble_amount=0.25\r\n\
        initial_randomness=.5\r\nmax_repaths=7\r\n\r\n";
    let expected = Config::default()
        .name("mine".into())
        .iterations(40)
        .initial_closed(0.5)
        .shuffle_amount(0.25)
        .shuffle_rate(3)
        .max_repaths(7)
        .update_radius(2)
        .belief_window(6)
        .min_window(5)
        .cache(false)
        .seed(u64::MAX);
    assert_eq!(Config::read("mine", file.as_bytes()), Ok(expected));
    assert_eq!(Config::read("", b"valid_revision_limit=9").unwrap().label(), "W9R1");
}

#[test]
fn a_bad_file_is_refused_with_the_line_and_the_cause() {
    for (text, cause) in [
        ("seed=1\n\nscramble_ammount=0.1", "line 3: unknown key \"scramble_ammount\""),
        ("scramble_amount=1.5", "line 1: scramble_amount must be a ratio from 0 to 1"),
        ("initial_randomness=NaN", "line 1: initial_randomness must be a ratio from 0 to 1"),
        ("initial_randomness=0,2", "line 1: initial_randomness must be a ratio from 0 to 1"),
        ("number_of_runs=2.5", "line 1: number_of_runs must be a whole number"),
        ("scramble_rate=0", "line 1: scramble_rate must be a whole number from 1"),
        ("seed 4", "line 1: expected key=value"),
        ("seed=1\nseed=2", "line 2: seed was already given on line 1"),
        ("minimal_windows=5", "line 1: minimal_windows (5) is above valid_revision_limit (4)"),
        ("\n", "it has no line"),
    ] {
        assert!(refusal(text).starts_with(cause), "{}", refusal(text));
    }
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn the_originals_files_are_the_papers_configurations() {
    let data = std::env::var_os("BELIEFPATH_DATA").expect("set BELIEFPATH_DATA");
    let data = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(data);
    for config in Config::paper().into_iter().filter(|config| config.name != "W6-4R1") {
        let file = std::fs::read(data.join(format!("testbed-configs/{}.txt", config.name)));
        assert_eq!(Config::read(&config.name, &file.unwrap()), Ok(config));
    }
}

#[test]
fn a_map_without_gates_and_a_ratio_above_one_are_refused() {
    let refusal = |rows| Map::new("hall", Terrain::from_rows(rows).unwrap()).unwrap_err();
    assert!(refusal("...\n...").to_string().contains("a single region"));
    assert!(refusal(".#.").to_string().contains("no gate"));
    assert!(refusal("###").to_string().contains("no floor"));
    let config = Config::default().initial_closed(1.2);
    let error = Testbed::new(vec![ring("ring")], vec![config]).err().unwrap();
    assert!(error.to_string().contains("initial-closed must be from 0 to 1"), "{error}");
}

#[test]
fn a_designers_labels_make_the_regions_wherever_the_map_lies() {
    let field = Terrain::new(9, 7).unwrap().with_origin((-20, -3)).unwrap();
    let stripes = (0..63).map(|tile| tile % 9 / 3 % 2).collect();
    let def = Map::world_def().partition(Partition::Labels(stripes));
    let run = run(Map::with("stripes", field, &def).unwrap(), short(30));
    assert_eq!(run.gates, 4, "two borders of 7 portals, each cut in two");
    let stripe = |tile: Tile| (tile.x + 20) / 3;
    assert!(run.requests.iter().all(|request| stripe(request.start) != stripe(request.target)));
}

#[test]
fn the_character_never_starts_in_a_sealed_pocket() {
    let terrain = Terrain::from_rows("..#..#.........\n.....#.........\n..#..#.........").unwrap();
    let map = Map::new("pocket", terrain).unwrap();
    for seed in 0..10 {
        let testbed = Testbed::new(vec![map.clone()], vec![short(1).seed(seed)]).unwrap();
        assert!(testbed.position().x < 5);
    }
}

#[test]
fn a_shuffle_swaps_its_share_of_the_gates_at_its_rate() {
    let config = short(12).shuffle_rate(3);
    let mut testbed = Testbed::new(vec![rooms()], vec![config]).unwrap();
    let mut before = truth(&testbed);
    let gates = before.len();
    for request in 0..12 {
        testbed.finish_request().unwrap();
        let now = truth(&testbed);
        let changed = now.iter().zip(&before).filter(|(now, before)| now != before).count();
        assert_eq!(changed, if request > 0 && request % 3 == 0 { gates / 20 * 2 } else { 0 });
        assert_eq!(now.iter().filter(|&&open| !open).count(), gates / 5);
        before = now;
    }
    assert_eq!(testbed.runs()[0].requests[11].shuffles, 4);
}

#[test]
fn each_request_starts_where_the_last_ended_and_arrives_only_if_solvable() {
    let requests = run(rooms(), short(200)).requests;
    for pair in requests.windows(2) {
        assert_eq!(pair[0].arrived, pair[1].start == pair[0].target);
        assert!(pair[0].omniscient_cost.is_some() || !pair[0].arrived);
    }
    assert!(requests.iter().any(|request| !request.arrived));
}

#[test]
fn with_every_gate_open_the_character_does_as_the_omniscient_planner() {
    let summary = run(rooms(), short(50).initial_closed(0.0)).summary();
    assert_eq!((summary.precision, summary.solvable), (1.0, 1.0));
    assert_eq!((summary.plans_per_request, summary.effort_per_plan_ratio), (1.0, 1.0));
}

#[test]
fn a_value_in_a_file_may_be_quoted() {
    assert_eq!(Config::read("a", b"number_of_runs = \"7\"").unwrap().iterations, 7);
}

#[test]
fn effort_counts_the_tiles_too() {
    let requests = run(rooms(), short(200)).requests;
    for request in &requests {
        assert!(request.effort >= request.steps.into(), "{request:?}");
        let longest_step = std::f64::consts::SQRT_2;
        let fewest = request.omniscient_cost.map_or(0.0, |cost| cost.to_f64() / longest_step);
        assert!(request.omniscient_effort >= fewest as u64, "{request:?}");
    }
    assert!(requests.iter().any(|request| request.plans > 1 && request.steps > 0));
}

#[test]
fn with_every_gate_closed_nobody_moves() {
    let run = run(ring("ring"), short(10).initial_closed(1.0));
    assert!(run.requests.iter().all(|request| request.steps == 0));
    assert_eq!((run.summary().precision, run.summary().solvable), (1.0, 0.0));
}

#[test]
fn a_longer_window_fails_more_and_a_narrowing_one_recovers() {
    let solved = |belief_window, min_window| {
        let config = short(300).belief_window(belief_window).min_window(min_window);
        run(rooms(), config).summary().success_when_solvable
    };
    assert_eq!(solved(0, 0), 1.0);
    assert!(solved(40, 40) < 0.9);
    assert_eq!(solved(40, 0), 1.0);
}

#[test]
fn without_the_cache_old_beliefs_go_even_though_no_plan_fails() {
    let remembered = |cache| {
        let config = short(40).cache(cache).initial_closed(0.0).belief_window(1).min_window(1);
        let mut testbed = Testbed::new(vec![rooms()], vec![config]).unwrap();
        testbed.finish_run().unwrap();
        testbed.gates().filter(|gate| gate.seen).count()
    };
    assert!(2 * remembered(false) < remembered(true));
}

#[test]
fn a_character_that_may_plan_only_once_gives_up_at_the_first_closed_gate() {
    let solved = |max_repaths| {
        run(rooms(), short(100).max_repaths(max_repaths)).summary().success_when_solvable
    };
    assert!(solved(1) < 0.6 && solved(30) > 0.8);
}

#[test]
fn the_seed_decides_everything_but_the_timing_columns() {
    let untimed = |seed| -> Vec<String> {
        let csv = run(rooms(), short(40).seed(seed)).csv();
        let cells = csv.lines().flat_map(|line| line.split(',').enumerate());
        cells.filter(|(column, _)| ![4, 5].contains(column)).map(|(_, cell)| cell.into()).collect()
    };
    assert_eq!(untimed(1), untimed(1));
    assert_ne!(untimed(1), untimed(2));
}

#[test]
fn the_csv_begins_with_the_originals_columns() {
    let run = run(ring("ring"), short(3).initial_closed(0.0));
    let csv = run.csv();
    let original = "#A,Explored,MaxMem,Lenght,PathTicks,UpdateTicks,PathFound,RealPath,RealEffort,";
    assert!(csv.starts_with(original));
    let rows: Vec<Vec<_>> = csv.lines().map(|line| line.split(',').collect()).collect();
    assert_eq!(rows.iter().map(Vec::len).collect::<Vec<_>>(), [17; 4]);
    assert_eq!([rows[1][0], rows[1][6], rows[1][7]], ["1", "True", "True"]);
    assert_eq!(rows[1][3], format!("{:.2}", run.requests[0].walked.to_f64()));
}

#[test]
fn names_stay_text_and_never_share_a_file() {
    let maps = ["=1+1,\"x\"", "../a", "..\\a", "../A"].map(ring).into();
    let mut testbed = Testbed::new(maps, vec![short(1)]).unwrap();
    while testbed.finish_run().unwrap() != Step::Done {}
    let files: Vec<_> = testbed.runs().iter().map(|run| run.file_name.as_str()).collect();
    assert_eq!(files, ["_1_1__x_-W4R1.csv", "___a-W4R1.csv", "___a-W4R1-2.csv", "___A-2-W4R1.csv"]);
    assert!(testbed.summary_csv().contains("\n\"'=1+1,\"\"x\"\"\",W4R1,"));
}

#[test]
fn a_batch_advances_one_tile_at_a_time_along_the_shown_path() {
    let mut testbed = Testbed::new(vec![ring("a"), rooms()], vec![short(3), short(2)]).unwrap();
    let (mut ends, mut share, mut step) = (Vec::new(), 0.0, Step::RunEnded);
    while step != Step::Done {
        let (from, same_run) = (testbed.position(), step != Step::RunEnded);
        step = testbed.step().unwrap();
        let (here, path) = (testbed.position(), testbed.path());
        assert!(!same_run || from.x.abs_diff(here.x).max(from.y.abs_diff(here.y)) <= 1);
        for shown in [path, testbed.route()].iter().filter(|shown| !shown.is_empty()) {
            assert_eq!((shown[0], shown[shown.len() - 1]), (here, testbed.target()));
        }
        assert!(testbed.progress().of_batch() >= share);
        share = testbed.progress().of_batch();
        ends.extend((step == Step::RunEnded).then(|| testbed.caption()));
    }
    assert_eq!(ends[0], "a, W4R1: 3 of 3 requests, run 1 of 4");
    assert_eq!(ends[3], "rooms, W4R1-2: 2 of 2 requests, run 4 of 4");
    assert_eq!((share, testbed.runs().len(), testbed.step()), (1.0, 4, Ok(Step::Done)));
}

#[test]
fn the_screen_shows_beliefs_and_the_plan_at_any_size() {
    let mut testbed = Testbed::new(vec![rooms()], vec![short(9)]).unwrap();
    while testbed.path().len() < 30 || testbed.gates().all(|gate| gate.believed_open) {
        assert_ne!(testbed.step(), Ok(Step::Done));
    }
    let paint = |width, height, graph| {
        let mut pixels = vec![0; 4 * (width * height) as usize];
        testbed.paint(&Screen::new(width, height).graph(graph), &mut pixels).unwrap();
        assert!(pixels.chunks(4).all(|pixel| pixel[3] == 255));
        pixels
    };
    let plain = paint(640, 480, false);
    let (closed, open, path, character) = ([255, 64, 64], [70, 235, 110], [255, 225, 60], [255; 3]);
    for colour in [closed, open, path, character] {
        assert!(plain[..4 * 640 * 450].chunks(4).any(|pixel| pixel[..3] == colour), "{colour:?}");
    }
    assert_ne!(plain, paint(640, 480, true));
    for (width, height) in [(1, 1), (2, 300), (300, 2), (33, 17)] {
        paint(width, height, true);
    }
    let short = testbed.paint(&Screen::new(2, 2), &mut [0; 15]);
    assert_eq!(short.unwrap_err().kind(), ErrorKind::Invalid);
}

#[test]
fn only_the_omniscient_character_is_clairvoyant() {
    let mut caught = 0;
    for (map, update_radius) in Map::builtin().iter().zip([1, 2, 2, 1]) {
        let config = short(40).update_radius(update_radius);
        let found = Believability::measure(map, &config).unwrap();
        assert_eq!((found.belief_driven.clairvoyance, found.memoryless.clairvoyance), (0, 0));
        caught += found.omniscient.clairvoyance;
    }
    assert!(caught >= 25, "the omniscient character cheated on only {caught} of 160 requests");
}

#[test]
fn where_gates_never_change_memory_cures_amnesia_and_saves_walking() {
    let config = short(150).shuffle_amount(0.0).belief_window(999).min_window(999);
    let found = Believability::measure(&rooms(), &config).unwrap();
    let Believability { omniscient, memoryless, belief_driven, .. } = found;
    assert!(memoryless.amnesia > 30 && belief_driven.amnesia <= 3, "{found:?}");
    assert!(memoryless.distance_ratio > belief_driven.distance_ratio, "{found:?}");
    assert!(memoryless.rethinks_per_request > belief_driven.rethinks_per_request, "{found:?}");
    assert_eq!(omniscient.distance_ratio, 1.0);
}
