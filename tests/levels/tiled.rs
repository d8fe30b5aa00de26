//! Tiled's tile layers, and the options that choose among them.

use crate::saved::{picture, refused, ways_to_save};
use crate::{drawn, layer, packed, packed_layer, read, read_with, tmx};
use beliefpath::{Kind, Tile};
use serde_json::{Value, json};

/// The last is tile 2, flipped and turned in every way.
const IDS: [u32; 6] = [1, 0, 0, 0, 0x8000_0001, 0xf000_0002];
const WALLS: &str = "#../.##";

const SET: &str = r#"<tileset name="land" tilewidth="16" tileheight="16">
 <image source="missing.png" width="64" height="16"/>
 <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="1" type="water"><properties><property name="price" value="5"/></properties></tile>
 <tile id="2" class="road"><properties>
  <property name="Price" type="float" value="0.5"/><property name="effort" type="int" value="3"/>
  <property name="collides" type="bool" value="false"/>
 </properties></tile>
</tileset>"#;

fn tmj(layers: Value) -> Value {
    json!({"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 16, "tileheight": 16,
           "layers": layers})
}

#[test]
fn every_encoding_gives_the_same_walls() {
    let bytes: Vec<_> = IDS.iter().flat_map(|id| id.to_le_bytes()).collect();
    let elements =
        IDS.map(|id| if id == 0 { "<tile/>\n".into() } else { format!("<tile gid=\"{id}\"/>") });
    let mut files = vec![
        tmx(3, 2, &layer("A", &IDS.map(|id| id.to_string()).join(",\n"))),
        tmx(3, 2, &format!("<layer name=\"A\"><data>{}</data></layer>", elements.concat())),
        format!("{:#}", tmj(json!([{"type": "tilelayer", "name": "A", "data": IDS}]))),
    ];
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(&bytes, compression);
        files.push(tmx(3, 2, &packed_layer("A", compression, &data)));
        let layer = json!({"type": "tilelayer", "name": "A", "encoding": "base64",
                           "compression": compression, "data": data});
        // Tiled escapes its slashes.
        files.push(format!("{:#}", tmj(json!([layer]))).replace('/', "\\/"));
    }
    for file in &files {
        assert_eq!(drawn(file, "walls=A:2"), ".../..#", "{file}");
        assert_eq!(drawn(file, "floor=A"), ".##/#..", "{file}");
        for (way, bytes) in ways_to_save(file) {
            assert_eq!(
                picture(&read(bytes, "walls=A").expect(way).terrain),
                WALLS,
                "{way}: {file}"
            );
        }
    }
}

#[test]
fn an_old_map_may_name_a_dtd() {
    let map =
        tmx(2, 1, &layer("A", "1,0")).replace("<map", "<!DOCTYPE map SYSTEM \"map.dtd\">\n<map");
    assert_eq!(drawn(map, "walls=A"), "#.");
}

#[test]
fn an_infinite_map_keeps_its_negative_coordinates() {
    let body = r#"<layer name="Walls"><data encoding="csv">
        <chunk x="-4" y="-2" width="4" height="2">0,0,0,0,0,0,1,0</chunk></data></layer>
      <layer name="Grass"><data encoding="csv">
        <chunk x="-4" y="-2" width="4" height="2">0,0,0,0,0,0,0,1</chunk>
        <chunk x="0" y="0" width="4" height="2">1,0,0,0,0,0,0,0</chunk></data></layer>
      <layer name="Empty"><data encoding="csv"/></layer>"#;
    let map = tmx(100, 100, body).replace("infinite=\"0\"", "infinite=\"1\"");
    let terrain = read(&map, "walls=Walls").unwrap().terrain;
    assert_eq!(
        (picture(&terrain).as_str(), terrain.bounds().origin()),
        ("#../...", Tile::new(-2, -1))
    );
    assert_eq!(drawn(&map, "floor=Grass"), ".#/#.");
    refused(read(&map, "floor=Empty"), &["nothing is drawn"]);
}

#[test]
fn layers_are_found_in_groups() {
    let group = |name: &str, body: String| format!("<group name=\"{name}\">{body}</group>");
    let cellar = layer("Walls", "1,0,0,0") + &group("More", layer("Old crates", "0,1,0,0"));
    let body = group("Cellar", cellar) + &group("Attic", layer("Walls", "0,0,1,0"));
    let map = tmx(4, 1, &(body + &layer("In/out: 1", "0,0,0,1")));
    assert_eq!(drawn(&map, "walls=Cellar"), "##..");
    assert_eq!(drawn(&map, "walls=Attic/Walls; walls=old_crates"), ".##.");
    assert_eq!(drawn(map.replace("Old ", "Old\u{a0}"), "walls=Old crates"), ".#..");
    assert_eq!(drawn(&map, "walls=In/out: 1"), "...#");
    refused(read(&map, "walls=Walls"), &["several", "\"Cellar/Walls\", \"Attic/Walls\""]);
    refused(read(&map, "walls=Wals"), &["--walls \"Wals\"", "\"Cellar/More/Old crates\""]);
    refused(read(&map, "walls=Attic; floor=Attic"), &["both"]);
    refused(read(&map, "walls=Attic; level=1"), &["--level", "LDtk"]);
}

#[test]
fn tiles_have_the_prices_of_their_properties_and_the_top_one_counts() {
    let layers = layer("Ground", "11,12,12,13,14") + &layer("Bridge", "0,0,13,0,0");
    let json = json!({"tiles": [
        {"id": 0, "properties": [{"name": "collides", "type": "bool", "value": true}]},
        {"id": 1, "type": "water", "properties": [{"name": "price", "type": "int", "value": 5}]},
        {"id": 2, "properties": [{"name": "price", "value": 0.5}, {"name": "effort", "value": 3}]}]});
    let old = json!({"tiles": {"1": {"type": "water"}}, "tileproperties":
        {"0": {"collides": true}, "1": {"price": "5"}, "2": {"price": 0.5, "effort": 3}}});
    let (json, old) = (json.to_string(), old.to_string());
    let files = [("sets/a.tsx", SET), ("b.tsj", &json), ("old.json", &old)];
    for set in [
        SET.replace("name=\"land\"", "firstgid=\"11\""),
        r#"<tileset firstgid="11" source="sets\a.tsx"/>"#.into(),
        r#"<tileset firstgid="11" source="b.tsj"/>"#.into(),
        r#"<tileset firstgid="11" source="old.json"/>"#.into(),
    ] {
        let map = tmx(5, 1, &format!("<tileset firstgid=\"1\"/>{set}{layers}"));
        let drawn = |flags| picture(&read_with(&map, flags, &files).unwrap().terrain);
        assert_eq!(drawn("walls=Ground:collides"), "#50.50.5.");
        assert_eq!(drawn("walls=collides; price-property=effort"), "#.33.");
        assert_eq!(drawn("walls=collides; price-property="), "#....");
        assert_eq!(drawn("floor=Ground; price=water=7; price=Bridge=2"), ".720.5.");
        refused(read_with(&map, "floor=Ground; price-property=cost", &files), &["\"cost\""]);
        refused(read_with(&map, "walls=Ground:lava", &files), &["\"collides\", \"water\""]);
    }
}

#[test]
fn a_property_that_is_no_price_is_refused() {
    for (value, cause) in [("5,5", "not a number"), ("-1", "from 0.0625 to 1024")] {
        let set = SET
            .replace("name=\"land\"", "firstgid=\"1\"")
            .replace("\"5\"", &format!("\"{value}\""));
        let map = tmx(1, 1, &(set + &layer("A", "2")));
        refused(read(map, "floor=A"), &["tile 2", value, cause, "--price-property"]);
    }
}

#[test]
fn a_missing_tile_set_stops_only_what_needs_it() {
    let map =
        tmx(2, 1, &format!("<tileset firstgid=\"1\" source=\"a.tsx\"/>{}", layer("A", "1,0")));
    let level = read(&map, "walls=A").unwrap();
    assert_eq!(picture(&level.terrain), "#.");
    assert!(level.notes[0].contains("\"a.tsx\" cannot be read"), "{:?}", level.notes);
    refused(read(&map, "walls=A; price-property=price"), &["a.tsx"]);
    refused(read(&map, "walls=A:water"), &["a.tsx"]);
    refused(read(&map, "walls=B"), &["layers are \"A\""]);
    // Its tiles may hold the walls, unless a layer is named as those or none of them is drawn.
    refused(read(map.replace("1,0", "1,1"), ""), &["a.tsx", "--walls"]);
    assert_eq!(drawn(map.replace("\"A\"", "\"Walls\""), ""), "#.");
    let own = SET.replace("name=\"land\"", "firstgid=\"5\"") + "<layer";
    let unused = map.replace("1,0", "5,8").replace("<layer", &own);
    assert_eq!([drawn(&unused, ""), drawn(&unused, "walls=A:collides")], ["#."; 2]);
}

#[test]
fn kinds_sight_and_regions_come_from_layers() {
    let layers =
        [("Walls", "1,0,0,0"), ("Pit", "0,1,0,0"), ("Reeds", "0,0,1,0"), ("Rooms", "0,9,4,9")];
    let map = tmx(4, 1, &layers.map(|(name, csv)| layer(name, csv)).concat());
    let flags =
        "walls=Walls; walls=Pit; transparent=Pit; opaque=Reeds; kind=Reeds=2; regions=Rooms";
    let level = read(map, flags).unwrap();
    assert_eq!(picture(&level.terrain), "##..");
    assert_eq!([0, 1, 2, 3].map(|x| level.terrain.is_opaque((x, 0))), [true, false, true, false]);
    assert_eq!([2, 3].map(|x| level.terrain.kind((x, 0))), [Kind::new(2).unwrap(), Kind::PLAIN]);
    assert_eq!(level.regions.unwrap(), [0, 1, 2, 1]);
}

#[test]
fn layouts_without_a_square_grid_are_refused_by_name() {
    let map = tmx(2, 1, &layer("A", "1,0"));
    assert_eq!(drawn(map.replace("orthogonal", "isometric"), "walls=A"), "#.");
    for layout in ["hexagonal", "staggered"] {
        refused(read(map.replace("orthogonal", layout), "walls=A"), &[layout]);
        refused(read(tmj(json!([])).to_string().replace("orthogonal", layout), ""), &[layout]);
    }
}

#[test]
fn a_damaged_map_is_refused_with_the_place_and_the_cause() {
    let good = tmx(3, 1, &layer("A", "1,0,0"));
    let binary = |compression, data: &str| tmx(3, 1, &packed_layer("A", compression, data));
    let zlib = packed(&[0; 12], "zlib");
    let cases: &[(&str, &[&str])] = &[
        (&good.replace("1,0,0", "1,0"), &["layer \"A\"", "truncated", "2 tiles of 3 × 1"]),
        (&good.replace("1,0,0", "1,0,0,0"), &["layer \"A\"", "more tiles"]),
        (&good.replace("1,0,0", "1,x,0"), &["tile (1, 0)", "\"x\""]),
        (&good.replace("</map>", ""), &["line 5", "truncated"]),
        (&good.replace("</data>", "</date>"), &["line 5", "XML"]),
        (&good.replace("width=\"3\"", "width=\"3.5\""), &["line 2", "width=\"3.5\""]),
        (&good.replace("tilewidth=\"16\"", ""), &["line 2", "tilewidth"]),
        (&good.replace("csv", "hex"), &["layer \"A\"", "\"hex\""]),
        (&binary("lzma", ""), &["layer \"A\"", "\"lzma\""]),
        (&binary("", "!!!!"), &["layer \"A\"", "base64"]),
        (&binary("", &packed(&[0; 11], "")), &["inside tile (2, 0)"]),
        (&binary("gzip", &zlib), &["layer \"A\"", "decompressed"]),
        (&binary("zlib", &zlib[..zlib.len() - 8]), &["layer \"A\""]),
        (SET, &["\"tileset\", not a Tiled map"]),
        ("{\n\"layers\": [", &["truncated", "line"]),
        (" \n", &["empty"]),
        ("// a note\n{}", &["line 1, column 1", "'/'"]),
        ("{\"tiles\": []}", &["neither a Tiled map nor an LDtk project"]),
    ];
    for (text, words) in cases {
        refused(read(text, "walls=A; doors=Door"), words);
    }
}

#[test]
fn a_text_map_takes_letters_for_its_options() {
    assert_eq!(drawn("<~#x\n", "price=~=4; floor=<; walls=x; transparent=#"), ".4##");
    refused(read("..\n", "walls=Collisions"), &["--walls", "text map"]);
    refused(read("..\n", "doors=Door"), &["--doors", "text map"]);
}
