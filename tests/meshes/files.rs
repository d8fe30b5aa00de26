//! Polyanya, `.queries`, OBJ and glTF files: what they hold, and why they are refused.

use crate::support::{assert_near, assert_refused, data, data_path};
use beliefpath::formats::mesh::{
    Faces, MeshFormat, read_gltf, read_obj, read_polyanya, read_queries,
};
use beliefpath::{ErrorKind, MeshWorld, Point3, Result};
use std::path::Path;

const OLD: &str = "mesh\n2\n4 2\n0 0 3 0 1 -1\n4 0 2 0 -1\n4 3 3 0 1 -1\n0 3 2 1 -1\n3 0 1 2 1 -1 -1\n3 0 2 3 -1 0 -1\n";
const NEW: &str = "mesh\n3\n4 2\n0 0\n4 0\n4 3\n0 3\n1 3 1 2 3 -2 0 0\n0 3 1 3 4 0 1 0\n";
const OBJ: &str = "v 0 0 0\nv 0 0 2\nv 3 0 2\nv 3 0 0\nf 1 2 3 4\n";

/// Four corners of a unit square, then the indices 0 1 2 0 2 3 as bytes.
fn buffer() -> Vec<u8> {
    let corners = [[0_f32, 0.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 1.0], [1.0, 0.0, 0.0]];
    corners
        .as_flattened()
        .iter()
        .flat_map(|it| it.to_le_bytes())
        .chain([0, 1, 2, 0, 2, 3, 0, 0])
        .collect()
}

const GLTF: &str = r#"{"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"mesh":0}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0},"indices":1}]}],
"accessors":[{"bufferView":0,"componentType":5126,"count":4,"type":"VEC3"},
{"bufferView":1,"componentType":5121,"count":6,"type":"SCALAR"}],
"bufferViews":[{"buffer":0,"byteLength":48},{"buffer":0,"byteOffset":48,"byteLength":8}],
"buffers":[{"byteLength":56}]}"#;

fn glb(json: &str, buffer: &[u8]) -> Vec<u8> {
    let json = format!("{json:<0$}", json.len().next_multiple_of(4));
    let [total, first, second] = [28 + json.len() + buffer.len(), json.len(), buffer.len()]
        .map(|it| (it as u32).to_le_bytes());
    [&b"glTF\x02\0\0\0"[..], &total, &first, b"JSON", json.as_bytes(), &second, b"BIN\0", buffer]
        .concat()
}

#[track_caller]
fn edited(text: &str, edits: &[(&str, &str)]) -> String {
    edits.iter().fold(text.to_owned(), |text, (old, new)| {
        assert!(text.contains(old), "there is no {old}");
        text.replacen(old, new, 1)
    })
}

fn gltf(edits: &[(&str, &str)]) -> Result<Faces> {
    read_gltf(&glb(&edited(GLTF, edits), &buffer()), None)
}

fn with_uri(uri: &str, folder: Option<&Path>) -> Result<Faces> {
    let buffer = format!(r#"{{"uri":{uri:?},"byteLength":56}}"#);
    read_gltf(edited(GLTF, &[(r#"{"byteLength":56}"#, &buffer)]).as_bytes(), folder)
}

/// The area of the triangles that look up, less that of those that look down.
fn upward_area(faces: &Faces) -> f32 {
    let area = |it: &[u32]| {
        let [a, b, c] = [0, 1, 2].map(|nth| faces.vertices[it[nth] as usize]);
        ((b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z)) / 2.0
    };
    faces.corners.chunks(3).map(area).sum()
}

#[test]
fn both_versions_of_polyanya_give_their_walkable_polygons() {
    assert_eq!(read_polyanya(OLD.as_bytes()).unwrap().area(), 12.0);
    let mesh = read_polyanya(NEW.as_bytes()).unwrap();
    assert_eq!((mesh.area(), mesh.is_flat()), (6.0, true));
    assert_eq!(mesh.bounds()[1], Point3::from([4.0, 0.0, 3.0]));
}

#[test]
fn polygons_that_a_polyanya_mesh_parts_stay_parted() {
    let is_joined = |text: &str| {
        let world = MeshWorld::new(read_polyanya(text.as_bytes()).unwrap());
        world.path([3.0, 1.0], [1.0, 2.0]).unwrap().cost().is_some()
    };
    let walled = edited(NEW, &[("0 3 1 3 4 0 1", "1 3 1 3 4 0 -1")]);
    assert!(is_joined(OLD) && !is_joined(&walled));
    assert!(is_joined(&edited(&walled, &[("-2", "2"), ("-1", "1")])));
}

#[test]
fn a_fault_in_a_polyanya_mesh_is_named_with_its_line() {
    for (old, new, words) in [
        ("mesh", "mash", "must begin with the word `mesh`"),
        ("3\n", "4\n", "line 2: the version must be from 2 to 3"),
        ("4 2", "99999999999 2", "line 3: the count of vertices"),
        ("4 2", "2000000000 2", "of 2000000000: the file ends"),
        ("4 2", "4 1", "line 8: polygon 1 of 1: a neighbour"),
        ("4 0", "NaN 0", "line 5: vertex 2 of 4: a coordinate must be a finite number"),
        ("1 2 3", "1 2 5", "line 8: polygon 1 of 2: a corner must be from 1 to 4, but it is 5"),
        ("\n1 3", "\n0 3", "no walkable polygon"),
        ("0 1 0\n", "0 1 0\n7", "line 10: \"7\" follows the last"),
    ] {
        assert_refused(read_polyanya(edited(NEW, &[(old, new)]).as_bytes()), words);
    }
}

#[test]
fn queries_are_flat_or_in_space() {
    let trips = read_queries(b"# from, to\r\n1 2 3 4 5\r\n\r\n0 0 1e1 0 10\r\n").unwrap();
    assert_eq!((trips[0].to, trips[1].length, trips[1].line), ([3.0, 0.0, 4.0].into(), 10.0, 4));
    assert_eq!(read_queries(b"1 2 3 4 5 6 7").unwrap()[0].to, [4.0, 5.0, 6.0].into());
    assert_refused(read_queries(b"1 2 3 4 5 6 7\n1 2 3 4 5"), "line 2: the first query has 7");
    assert_refused(read_queries(b"1 2 3 4"), "line 1: a query is 5 numbers");
    assert_refused(read_queries(b"1 2 inf 4 5"), "line 1: a coordinate must be a finite");
    assert_refused(read_queries(b"1 2 3 4 -5"), "negative");
}

#[test]
fn an_obj_is_read_however_its_exporter_spells_it() {
    let plain = read_obj(OBJ.as_bytes()).unwrap();
    assert_eq!((plain.count(), plain.walkable().unwrap().area()), (1, 6.0));
    for (old, new) in [
        ("f 1 2 3 4", "f -4 -3 -2 -1"),
        ("f 1 2 3 4", "vt 0\nf 1/9 2//9 3/1/1 4 # a floor"),
        ("f 1 2 3 4", "g a b\nusemtl\nl 1 2\np 3\nf 1 2 \\\n\t3 4"),
        ("v 0 0 0", "\u{feff}mtllib C:\\gone\\\nv 0 0 0 0.5 0.5 0.5 1"),
        ("\n", "\r"),
    ] {
        assert_eq!(read_obj(edited(OBJ, &[(old, new)]).as_bytes()).unwrap(), plain, "{new}");
    }
    let wide: Vec<_> =
        "\u{feff}".encode_utf16().chain(OBJ.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    assert_eq!(read_obj(&wide).unwrap(), plain);
}

#[test]
fn a_fault_in_an_obj_is_named_with_its_line() {
    for (old, new, words) in [
        ("3 0 2", "3 nan 2", "line 3: a coordinate must be a finite number"),
        ("3 0 2", "3 1e39 2", "line 3: a coordinate must be a finite number"),
        ("3 0 2", "3,5 0 2", "but it is \"3,5\""),
        ("3 0 2", "3 0", "line 3: a vertex needs 3 numbers"),
        ("3 4", "3 5", "line 5: a face names vertex 5, but there are 4"),
        ("3 4", "3 0", "line 5: a face names vertex 0"),
        ("3 4", "3 -5", "line 5: a face names vertex -5"),
        ("3 4", "3 -9223372036854775807", "line 5: a face names vertex"),
        ("3 4", "3 -9223372036854775808", "line 5: a face names vertex"),
        ("3 4", "3 4/x", "line 5: a face's corner must be like"),
        ("3 4", "3 /4", "line 5: a face's corner"),
        (" 3 4", "", "line 5: a face needs 3 corners"),
        ("f 1 2 3 4", "", "no faces"),
    ] {
        assert_refused(read_obj(edited(OBJ, &[(old, new)]).as_bytes()), words);
    }
}

#[test]
fn nodes_move_turn_scale_share_and_mirror_their_meshes() {
    let nodes = r#"[{"children":[1,2],"translation":[10,1,0],"rotation":[0,0.70710678,0,0.70710678]},
        {"mesh":0,"scale":[2,1,3]},{"mesh":0,"matrix":[-1,0,0,0,0,1,0,0,0,0,1,0,0,5,0,1]},{"mesh":0}]"#;
    let faces = gltf(&[(r#"[{"mesh":0}]"#, nodes)]).unwrap();
    assert_eq!((faces.count(), upward_area(&faces).round()), (4, 7.0));
    assert_eq!(faces.vertices[2], [13.0, 1.0, -2.0].into());
    assert_eq!(faces.vertices[6], [11.0, 6.0, 1.0].into());
}

#[test]
fn strips_fans_copies_and_sparse_accessors_give_triangles() {
    let fan = gltf(&[(r#""indices":1"#, r#""mode":6"#)]).unwrap();
    assert_eq!(fan, gltf(&[]).unwrap());
    let strip = gltf(&[(r#""indices":1"#, r#""mode":5"#)]).unwrap();
    assert_eq!(strip.corners, [0, 1, 2, 1, 3, 2]);
    assert_refused(gltf(&[(r#""indices":1"#, r#""mode":1"#)]), "no triangles");

    let copies =
        r#"{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}}"#;
    assert_eq!(gltf(&[(r#"{"mesh":0}"#, copies)]).unwrap().walkable().unwrap().area(), 4.0);
    let sparse = r#""VEC3","sparse":{"count":1,"indices":{"bufferView":1,"componentType":5121},
        "values":{"bufferView":0,"byteOffset":24}}"#;
    assert_eq!(gltf(&[(r#""VEC3""#, sparse)]).unwrap().vertices[0], [1.0, 0.0, 1.0].into());
}

#[test]
fn what_bears_only_on_looks_is_ignored() {
    let more = r#"{"extensionsRequired":["KHR_texture_basisu"],"materials":7,"images":[{"uri":"gone.png"}],"#;
    assert_eq!(gltf(&[("{", more)]), gltf(&[]));
    assert_eq!(gltf(&[(r#"[{"nodes":[0]}]"#, "[{}]")]), gltf(&[]));
}

#[test]
fn a_fault_in_a_gltf_is_named() {
    for (old, new, words) in [
        ("{", r#"{"extensionsRequired":["KHR_draco_mesh_compression"],"#, "compressed with Draco"),
        ("{", r#"{"extensionsRequired":["EXT_meshopt_compression"],"#, "compressed with meshopt"),
        ("{", r#"{"extensionsRequired":["ACME_shapes"],"#, "ACME_shapes"),
        ("2.0", "1.0", "only glTF 2"),
        ("asset", "assets", "no glTF"),
        (r#""mesh":0"#, r#""mesh":3"#, "there is no mesh 3"),
        (r#""mesh":0"#, r#""mesh":0,"children":[0]"#, "its own ancestor"),
        (r#""mesh":0"#, r#""mesh":0,"scale":[3e38,1,1],"translation":[3e38,0,0]"#, "not finite"),
        (r#""POSITION":0"#, r#""POSITION":9"#, "there is no accessor 9"),
        (r#""count":4"#, r#""count":3"#, "names vertex 3, but there are 3"),
        (r#""count":4"#, r#""count":5"#, "need 60 bytes"),
        (r#""count":4"#, r#""count":18446744073709551615"#, "limit"),
        (r#""count":4"#, r#""count":-1"#, "not valid glTF"),
        (r#""count":6"#, r#""count":5"#, "no whole number of triangles"),
        (r#""byteOffset":48"#, r#""byteOffset":18446744073709551615"#, "but its buffer has 56"),
        ("VEC3", "VEC2", "must have 3 numbers"),
    ] {
        assert_refused(gltf(&[(old, new)]), words);
    }
    let mut buffer = buffer();
    buffer[12..16].copy_from_slice(&f32::NAN.to_le_bytes());
    assert_refused(read_gltf(&glb(GLTF, &buffer), None), "accessor 0: element 1 must be finite");
}

#[test]
fn a_small_gltf_cannot_ask_for_a_huge_level() {
    let nodes = format!("[{}]", [r#"{"mesh":0}"#; 5000].join(","));
    let edits = [
        (r#""scenes":[{"nodes":[0]}],"#, ""),
        (r#"[{"mesh":0}]"#, &nodes),
        (r#""count":6"#, r#""count":6000"#),
    ];
    assert_eq!(gltf(&edits).unwrap_err().kind(), ErrorKind::Limit);
}

#[test]
fn buffers_are_embedded_or_in_the_files_own_folder() {
    let embedded = "data:application/octet-stream;base64,\
        AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAIA/AACAPwAAAAAAAAAAAAECAAIDAAA=";
    assert_eq!(with_uri(embedded, None), gltf(&[]));
    assert_refused(with_uri("data:;base64,AAAA", None), "it has 3 of its 56 bytes");

    let top = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("gltf-{}", std::process::id()));
    let (folder, outside) = (top.join("level"), top.join("outside.bin"));
    std::fs::create_dir_all(folder.join("parts")).unwrap();
    std::fs::write(folder.join("parts/a b.bin"), buffer()).unwrap();
    std::fs::write(&outside, buffer()).unwrap();
    assert_eq!(with_uri("parts/a%20b.bin", Some(&folder)), gltf(&[]));
    assert_refused(with_uri("parts/a%20b.bin", None), "no folder was given");
    assert_refused(with_uri("gone.bin", Some(&folder)), "buffer 0: \"gone.bin\"");
    assert_refused(with_uri("parts", Some(&folder)), "not a regular file");
    for uri in
        ["../outside.bin", "%2E%2E/outside.bin", "..\\outside.bin", outside.to_str().unwrap()]
    {
        assert_refused(with_uri(uri, Some(&folder)), "own folder");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, folder.join("link.bin")).unwrap();
        assert_refused(with_uri("link.bin", Some(&folder)), "own folder");
    }
    std::fs::remove_dir_all(top).unwrap();
}

fn all_readers(bytes: &[u8]) -> [Result<()>; 4] {
    [
        read_polyanya(bytes).map(drop),
        read_obj(bytes).map(drop),
        read_gltf(bytes, None).map(drop),
        read_queries(bytes).map(drop),
    ]
}

#[test]
fn what_stands_in_for_a_file_is_named() {
    for (bytes, words) in [
        (&b"\x1f\x8b\x08\0\0"[..], "compressed with gzip"),
        (b"PK\x03\x04\x14\0", "compressed with zip"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n", "Git LFS pointer"),
        (b" \n", "empty"),
    ] {
        all_readers(bytes).into_iter().for_each(|read| assert_refused(read, words));
    }
    assert_refused(read_obj(OLD.as_bytes()), "this is a Polyanya mesh, not an OBJ file");
    assert_refused(read_polyanya(GLTF.as_bytes()), "this is a glTF file");
    assert_refused(read_gltf(OBJ.as_bytes(), None), "this is an OBJ file");
}

#[test]
fn a_format_is_told_from_its_content() {
    for (text, format) in [
        (OLD, Some(MeshFormat::Polyanya)),
        (OBJ, Some(MeshFormat::Obj)),
        (GLTF, Some(MeshFormat::Gltf)),
        ("###\nv..\n", None),
        (r#"{"layers":[{"asset":1}]}"#, None),
    ] {
        assert_eq!(MeshFormat::of(text.as_bytes()), format);
    }
}

#[test]
fn a_cut_file_is_refused_and_a_damaged_one_never_panics() {
    let binary = glb(GLTF, &buffer());
    for length in 4..binary.len() {
        assert_refused(read_gltf(&binary[..length], None), "cut short");
    }
    for text in [OLD, NEW] {
        let whole = text.trim_end().as_bytes();
        assert!((0..whole.len()).all(|length| read_polyanya(&whole[..length]).is_err()));
    }
    for file in [&binary[..], OLD.as_bytes(), NEW.as_bytes(), OBJ.as_bytes()] {
        for (at, byte) in (0..file.len()).flat_map(|at| [b'0', b'9', b'-', 0xff].map(|it| (at, it)))
        {
            let mut damaged = file.to_vec();
            damaged[at] = byte;
            _ = all_readers(&damaged);
        }
    }
}

#[test]
#[ignore = "needs BELIEFPATH_DATA"]
fn the_shared_files_are_read() {
    let area = |name: &str| read_polyanya(&data(&format!("flat/{name}.mesh"))).unwrap().area();
    assert_near(area("arena"), area("arena-merged"), 1e-6);
    assert_eq!(read_polyanya(&data("flat/den312d.mesh")).unwrap().polygon_count(), 368);
    for (name, count) in [("tower", 12_826), ("proto-level", 26_773), ("zdm2", 58_772)] {
        let file = data(&format!("levels/{name}.glb"));
        assert_eq!(read_gltf(&file, Some(&data_path("levels"))).unwrap().count(), count);
    }
    assert_eq!(read_obj(&data("levels/dutility.obj")).unwrap().count(), 8115);
    assert_eq!(read_queries(&data("baked/tower.queries")).unwrap().len(), 250);
}
