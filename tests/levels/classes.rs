//! Tiled's custom classes and lists, and their defaults in the project file.

use crate::objects::{door, properties, room};
use crate::saved::{picture, refused, ways_to_save};
use crate::{layer, options, read, read_with, tmx};
use beliefpath::Result;
use beliefpath::formats::Level;
use serde_json::{Value, json};
use std::path::Path;

fn project(folders: &[&str], key: &str) -> String {
    let member = |name, sort, value: Value| json!({"name": name, "type": sort, "value": value});
    let class = |name, members: Value| json!({"name": name, "type": "class", "members": members});
    let types = json!([
        {"name": "Colour", "type": "enum", "values": ["None", "Red"]},
        class("Door", json!([member("key", "string", key.into()), member("closes_behind", "bool", true.into())])),
        class("Lock", json!([member("name", "string", "iron".into()), member("wear", "int", 3.into())])),
        class("Ward", json!([member("item", "object", 0.into())])),
        class("Loop", json!([{"name": "key", "type": "class", "propertyType": "Loop", "value": {}}])),
        class("Rock", json!([member("solid", "bool", true.into())])),
        class("Mud", json!([member("price", "float", 3.into())])),
    ]);
    format!("{:#}\n", json!({"folders": folders, "propertyTypes": types}))
}

fn key_of(map: &str, has_project: bool) -> Result<Option<String>> {
    let flags = if has_project { "doors=Door; project=p" } else { "doors=Door" };
    let door = read_with(map, flags, &[("p", &project(&[], ""))])?.doors.remove(0);
    assert_eq!(door.open, door.key.is_none());
    Ok(door.key)
}

/// A door with one property, as XML and as JSON. The object 9 is called `ruby`.
fn both(xml: &str, json: Value) -> [String; 2] {
    let things = door("x='8' y='8'", &format!("<properties>{xml}</properties>"))
        + "<object id='9' name='ruby'/>";
    let things_json =
        json!([{"type": "Door", "x": 8, "y": 8, "properties": [json]}, {"id": 9, "name": "ruby"}]);
    let map = json!({"width": 1, "height": 1, "tilewidth": 16, "tileheight": 16, "layers": [
        {"type": "tilelayer", "name": "Walls", "data": [0]}, {"type": "objectgroup", "objects": things_json}]});
    [room("", &things), map.to_string()]
}

fn of_class(name: &str, class: &str, members: &[(&str, &str)]) -> [String; 2] {
    let xml = format!(
        "<property name='{name}' type='class' propertytype='{class}'>{}</property>",
        properties(members)
    );
    let value: Value = members.iter().copied().collect();
    both(&xml, json!({"name": name, "type": "class", "propertytype": class, "value": value}))
}

fn listed(keys: &[&str]) -> [String; 2] {
    let items: String = keys.iter().map(|key| format!("<item value='{key}'/>")).collect();
    let value: Value = keys.iter().map(|key| json!({"type": "string", "value": key})).collect();
    both(
        &format!("<property name='key' type='list'>{items}</property>"),
        json!({"name": "key", "type": "list", "value": value}),
    )
}

#[test]
fn a_key_in_a_class_or_a_list_locks_its_door() {
    let item = "<property name='item' type='object' value='9'/>";
    let ward = both(
        &format!(
            "<property name='key' type='class' propertytype='Ward'><properties>{item}</properties></property>"
        ),
        json!({"name": "key", "type": "class", "propertytype": "Ward", "value": {"item": 9}}),
    );
    for (maps, has_project, key) in [
        (of_class("key", "Lock", &[("colour", "red")]), false, Some("red")),
        (of_class("key", "Lock", &[("colour", "red"), ("name", "brass")]), false, Some("brass")),
        (of_class("key", "Lock", &[("wear", "5")]), true, Some("iron")),
        (of_class("key", "Lock", &[]), true, Some("iron")),
        (of_class("lock", "Other", &[("key", "gold")]), false, Some("gold")),
        (of_class("sound", "Lock", &[]), true, None),
        (ward, true, Some("ruby")),
        (listed(&["brass"]), false, Some("brass")),
        (listed(&["brass", "brass"]), false, Some("brass")),
        (listed(&[]), false, None),
    ] {
        for map in maps {
            assert_eq!(key_of(&map, has_project).unwrap().as_deref(), key, "{map}");
        }
    }
}

#[test]
fn a_key_that_cannot_be_told_is_refused_with_the_cause() {
    for (maps, has_project, words) in [
        (of_class("key", "Lock", &[]), false, ["class Lock", "--project"]),
        (of_class("key", "Ward", &[]), true, ["class Ward", "none of its members"]),
        (of_class("key", "Loop", &[]), true, ["class Loop", "none of its members"]),
        (of_class("key", "Lock", &[("a", "x"), ("b", "y")]), false, ["\"key\"", "several"]),
        (listed(&["brass", "iron"]), false, ["\"key\"", "a list of 2 keys"]),
        (of_class("open", "Lock", &[]), false, ["\"open\"", "true or false"]),
    ] {
        maps.iter().for_each(|map| _ = refused(key_of(map, has_project), &words));
    }
    let nested = "<item type='list'>".repeat(100) + &"</item>".repeat(100);
    let [deep, _] = both(&format!("<property type='list'>{nested}</property>"), json!({}));
    refused(read(deep, ""), &["deep"]);
}

#[test]
fn objects_and_tiles_have_the_defaults_of_their_class() {
    let set = format!(
        "<tileset firstgid='1'><tile id='0' type='Rock'/><tile id='1' type='Rock'>{}</tile><tile id='2' class='Mud'/></tileset>",
        properties(&[("solid", "false")])
    );
    let doors = door("x='56' y='8'", "") + &door("x='72' y='8'", &properties(&[("key", "None")]));
    let map = tmx(5, 1, &(set + &layer("Land", "1,2,3,0,0") + &crate::objects("Things", &doors)));
    for (way, bytes) in ways_to_save(&project(&[], "brass")) {
        let options = options("doors=Door; project=game.tiled-project");
        let level = Level::read(map.as_bytes(), &options, |_| Ok(bytes.clone())).expect(way);
        assert_eq!(picture(&level.terrain), "#.3..");
        let rules: Vec<_> =
            level.doors.iter().map(|it| (it.key.as_deref(), it.closes_behind)).collect();
        assert_eq!(rules, [(Some("brass"), true), (None, true)]);
    }
}

#[test]
fn the_project_is_found_beside_the_map_or_above_it() {
    let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("projects");
    _ = std::fs::remove_dir_all(&root);
    std::fs::create_dir_all(root.join("maps/town")).unwrap();
    let write = |name, text: &str| std::fs::write(root.join(name), text).unwrap();
    let path = root.join("maps/town/inn.tmx");
    write("maps/town/inn.tmx", &room("", &door("x='8' y='8'", "")));
    let key = |flags| Level::open(&path, &options(flags)).map(|mut it| it.doors.remove(0).key);

    write("game.tiled-project", &project(&["art"], "far"));
    assert_eq!(key("doors=Door"), Ok(None));
    write("game.tiled-project", &project(&["maps"], "far"));
    assert_eq!(key("doors=Door"), Ok(Some("far".into())));
    write("maps/town/a.tiled-project", &project(&[], "near"));
    assert_eq!(key("doors=Door"), Ok(Some("near".into())));
    assert_eq!(key("doors=Door; project="), Ok(None));

    write("maps/town/b.tiled-project", &project(&[], "other"));
    refused(key("doors=Door"), &["a.tiled-project", "b.tiled-project", "--project"]);
    let advice = Level::suggest(&path, &options("doors=Door"));
    assert_eq!(advice, Some(options("doors=Door; project=a.tiled-project")));
    write("maps/town/b.tiled-project", "{");
    refused(key("doors=Door"), &["b.tiled-project", "truncated"]);
    let notes = Level::open(&path, &options("")).unwrap().notes;
    assert!(notes.iter().any(|note| note.contains("b.tiled-project")), "{notes:?}");
}
