//! Text maps and scenario files.

mod saved;

use beliefpath::formats::{Legend, Trip, decode, read_map, read_map_with, read_scenario};
use beliefpath::{ErrorKind, Kind, Rng, Terrain, Tile};
use saved::{picture, refused, shared, ways_to_save};

const ROWS: &str = "G.#@\nOTWS\n....\n";
const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\nG.#@\nOTWS\n....\n";
const PICTURE: &str = "..##/###./....";
const SCENARIO: &str =
    "version 1\n0\ta.map\t4\t3\t0\t0\t1\t0\t1\n2\ta.map\t4\t3\t3\t1\t0\t2\t3.41421\n";

fn map(text: &str) -> beliefpath::Result<Terrain> {
    read_map(text.as_bytes())
}

fn trips(bytes: &[u8]) -> Vec<(Tile, Tile, Option<f64>)> {
    read_scenario(bytes).unwrap().iter().map(|it| (it.from, it.to, it.length)).collect()
}

#[test]
fn a_map_is_the_same_however_it_was_saved() {
    for (way, bytes) in [ROWS, MAP].into_iter().flat_map(ways_to_save) {
        assert_eq!(picture(&read_map(&bytes).expect(way)), PICTURE, "{way}");
    }
    assert_eq!(Terrain::from_moving_ai(MAP), Terrain::from_rows(ROWS));
}

#[test]
fn lines_may_be_indented_and_have_blank_ones_before_them_and_a_dos_mark_after() {
    let loosen = |text: &str| format!("\n \n\t{}\u{1a}", text.replace('\n', "\n\t"));
    for text in [ROWS, MAP] {
        assert_eq!(picture(&map(&loosen(text)).unwrap()), PICTURE);
    }
    assert_eq!(trips(loosen(SCENARIO).as_bytes()), trips(SCENARIO.as_bytes()));
}

#[test]
fn a_header_may_have_any_case_order_and_spacing() {
    for header in [
        "TYPE OCTILE\nHeight 3\nWidth 4\nMAP",
        "width 4\nheight 3\ntype octile\nmap",
        "height\t3\nwidth   4\nmap",
        "type: octile\nheight: 3\nwidth = 4\nmap:",
    ] {
        assert_eq!(picture(&map(&format!("{header}\n{ROWS}")).expect(header)), PICTURE);
    }
}

#[test]
fn a_bad_map_is_refused_with_the_place_and_the_cause() {
    let cases: &[(&str, &[&str])] = &[
        ("", &["no rows"]),
        ("...\n\n..\n", &["line 3", "ragged", "has 2", "has 3"]),
        ("...\n.x.\n", &["line 2, column 2", "'x'", "walls are # @ O T W"]),
        ("  ...\n  .é.\n", &["line 2, column 4", "'é'"]),
        ("### \n ###\n", &["line 2, column 1", "' '"]),
        (&MAP.replace("....\n", ""), &["line 6", "truncated", "2 rows", "height 3"]),
        (&MAP.replace("....\n", ".."), &["line 7", "truncated", "2 tiles"]),
        (&MAP.replace("OTWS", "OTWS."), &["line 6", "ragged", "width 4"]),
        (&MAP.replace("OTWS", "OT?S"), &["line 6, column 3", "'?'"]),
        (&format!("{MAP}....\n"), &["line 8", "more rows"]),
        (&MAP.replace("map\n", ""), &["line 4", "no part of a header"]),
        (&MAP.replace("width 4\n", ""), &["line 3", "no width"]),
        (&MAP.replace("width", "height"), &["line 3", "twice"]),
        (&MAP.replace("width 4", "width -4"), &["line 3", "\"-4\""]),
        (&MAP.replace("octile", "hex"), &["line 1", "\"hex\""]),
        ("type octile\nheight 3\n", &["line 2", "truncated"]),
        (SCENARIO, &["scenario file, not a map"]),
    ];
    for (text, words) in cases {
        assert_eq!(refused(map(text), words).kind(), ErrorKind::Format, "{text}");
    }
}

#[test]
fn every_cut_of_a_moving_ai_map_is_refused() {
    for end in 0..MAP.trim_end().len() {
        assert!(map(&MAP[..end]).is_err(), "{:?}", &MAP[..end]);
    }
}

#[test]
fn a_header_past_the_limits_is_refused_at_its_line() {
    for side in ["31623", "4294967295", "99999999999999999999999"] {
        let text = format!("type octile\nheight 8\nwidth {side}\nmap\n.\n");
        assert_eq!(refused(map(&text), &["line 3", side, "limit"]).kind(), ErrorKind::Limit);
    }
}

#[test]
fn other_encodings_are_refused_with_the_place_and_the_cure() {
    let cases: [(&[u8], &str); 6] = [
        (b"...\r\n.\xe9.\n", "line 2, column 2"),
        (b"\xff\xfe.\0\n\0.", "line 2, column 1"),
        (b".\0.\0\n\0", "line 1, column 2"),
        (b"\0.\0.\0\n", "line 1, column 1"),
        (b"\xff\xfe\0\0.\0\0\0", "line 1, column 1"),
        (b"PK\x03\x04\0\0", "line 1, column 5"),
    ];
    for (bytes, place) in cases {
        refused(decode(bytes), &[place, "not UTF-8 text", "save the file as UTF-8"]);
    }
}

#[test]
fn a_legend_adds_letters_and_overrides_standard_ones() {
    let water = Kind::new(3).unwrap();
    let mut legend = Legend::new();
    legend.price('≈', 5.0).unwrap().kind('≈', water).unwrap().price('W', 2.0).unwrap();
    legend.wall('_').unwrap().transparent('_').unwrap().opaque('"').unwrap();
    let terrain = read_map_with("height 1\nwidth 5\nmap\n≈W_\"#".as_bytes(), &legend).unwrap();
    assert_eq!(picture(&terrain), "52#.#");
    assert_eq!([0, 1].map(|x| terrain.kind((x, 0))), [water, Kind::PLAIN]);
    assert_eq!([2, 3, 4].map(|x| terrain.is_opaque((x, 0))), [false, true, true]);

    let before = legend.clone();
    refused(legend.price('~', f32::NAN), &["'~'", "NaN"]);
    refused(legend.price(' ', 1.0), &["white space"]);
    assert_eq!(legend, before);
}

#[test]
fn a_scenario_is_the_same_however_it_was_saved() {
    let clean =
        [((0, 0).into(), (1, 0).into(), Some(1.0)), ((3, 1).into(), (0, 2).into(), Some(3.41421))];
    for text in [
        SCENARIO.to_owned(),
        SCENARIO.replace('\t', " ").replace("version 1", "Version 1.0"),
        SCENARIO.replace('\t', "   ").replace("a.map", "My Maps/level 2.map"),
        SCENARIO.replace("a.map", "level 2"),
        SCENARIO.replace("\t3\t", " 3 "),
        SCENARIO.replace("version 1\n", ""),
    ] {
        for (way, bytes) in ways_to_save(&text) {
            assert_eq!(trips(&bytes), clean, "{way}: {text}");
        }
    }
}

#[test]
fn a_length_of_zero_between_two_tiles_means_no_path() {
    let read = trips(b"0 a 4 3 1 1 1 1 0\n0 a 4 3 1 1 2 1 0.00\n");
    assert_eq!([read[0].2, read[1].2], [Some(0.0), None]);
}

#[test]
fn a_bad_scenario_is_refused_with_the_line_and_the_cause() {
    let cases: &[(&str, &[&str])] = &[
        (" \n", &["empty"]),
        ("version 2\n", &["line 1", "version"]),
        (MAP, &["line 1", "a map"]),
        (&SCENARIO.replace("\t3.41421", ""), &["line 3", "9 fields", "has 8"]),
        (&SCENARIO.replace("3.41421", "3\t7"), &["line 3", "9 fields", "has 10"]),
        ("0\tlevel 2\t4\t3\t0\t0\t1\t0", &["line 1", "9 fields", "has 8"]),
        ("0 a.map 4 3 0 0 1 0 1 7", &["line 1", "9 fields", "has 10"]),
        (&SCENARIO.replace("3.41421", "3,41"), &["line 3", "length", "\"3,41\""]),
        (&SCENARIO.replace("3.41421", "nan"), &["line 3", "length"]),
        ("0 a.map 4 3 0.5 0 1 0 1", &["line 1", "start's x", "\"0.5\""]),
    ];
    for (text, words) in cases {
        refused(read_scenario(text.as_bytes()), words);
    }
    let second = read_scenario(SCENARIO.as_bytes()).unwrap()[1];
    let small = Terrain::new(2, 3).unwrap().bounds();
    refused(second.check(small), &["line 3", "start (3, 1)", "off the map"]);
}

#[test]
fn damaged_text_never_panics() {
    let mut rng = Rng::new(2);
    let files: Vec<_> = [ROWS, MAP, SCENARIO].into_iter().flat_map(ways_to_save).collect();
    let mut refusals = 0;
    for round in 0..20_000 {
        let mut bytes = files[round % files.len()].1.clone();
        let at = rng.below(bytes.len());
        bytes[at] = rng.next_u64() as u8;
        refusals += usize::from(read_map(&bytes).is_err() && read_scenario(&bytes).is_err());
    }
    assert!(refusals > 10_000, "only {refusals} were refused");
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn every_benchmark_scenario_fits_its_map() {
    let root = shared("maps");
    let mut read = 0;
    for folder in ["paper", "bench", "odd", "crowd"] {
        for path in root.join(folder).read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let Some(stem) = path.to_str().unwrap().strip_suffix(".scen") else { continue };
            let map = std::fs::read(stem.replace("-random-1", ".map")).unwrap();
            let terrain = read_map(&map).unwrap();
            let bounds = terrain.bounds();
            let text = std::fs::read_to_string(&path).unwrap();
            let trips = read_scenario(text.as_bytes()).unwrap();
            assert_eq!(trips.len(), text.trim_end().lines().count() - 1, "{stem}");
            for trip in &trips {
                trip.check(bounds).unwrap();
                assert_eq!(trip.map_size, (bounds.width(), bounds.height()), "{stem}");
            }
            let walled = |it: &&Trip| it.length.is_some() && terrain.is_wall(it.to);
            let expected = if stem.ends_with("battleground.map") { 13 } else { 0 };
            assert_eq!(trips.iter().filter(walled).count(), expected, "{stem}");
            read += 1;
        }
    }
    assert_eq!(read, 23);
}
