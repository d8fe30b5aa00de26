"""What the generator makes of a field that is added, and the mistakes that it refuses."""

import unittest
from pathlib import Path

import c
import calls
import cpp
import csharp
import engines
import mirror
import rust
import scenes
from layout import slots
from model import Schema, SchemaError, parse
from twins import paired, parse_all


def grown(owner: str, *fields: str) -> Schema:
    """The project's schema, with more fields at the end of `owner`."""
    written = parse_all(Path(__file__).resolve().parents[1])
    text = "/// More.\ndef More\n" + "".join(f"    /// New.\n    {field}\n" for field in fields)
    next(it for it in written if it.name == owner).members += parse(text, "test")[0].members
    return paired(written)


def names(schema: Schema, owner: str) -> list[str]:
    return [slot.name for slot in slots(schema, schema[owner])]


class Growth(unittest.TestCase):
    def test_a_field_of_an_agent_reaches_every_target(self) -> None:
        schema = grown("AgentDef", "test_girth: f32 = 0.5 [fixed; since 9; group Crowd]")
        for lines, wanted in [
            (rust.defs(schema), "test_girth: 0.5"),
            (rust.kept(schema, "AgentDef", "Traits"), "test_girth: usual.test_girth"),
            (c.types(schema), "pub test_girth: f32"),
            (c.conversions(schema), "def.test_girth = self.test_girth"),
            (cpp.defs(schema), "float test_girth = 0.5f"),
            (csharp.types(schema), "public float? TestGirth"),
            (engines.godot_options(schema, "AgentDef"), '"test_girth"'),
            (engines.godot_properties(schema, "AgentDef", "Crowd"), "var test_girth := 0.5"),
            (engines.unity_fields(schema, "AgentDef", "Crowd"), "float testGirth = 0.5f"),
            (scenes.keys(schema, "AgentDef"), "test_girth: Option<f32>"),
        ]:
            self.assertIn(wanted, "\n".join(lines))

    def test_a_field_lies_on_both_grounds_unless_it_says_otherwise(self) -> None:
        schema = grown("LinkDef", "middle: tile", "slack: distance", "sag: f32 [on meshes]")
        for owner, wanted in [
            ("LinkDef", ["bp_tile", "u32"]),
            ("MeshLinkDef", ["bp_point3", "f32", "f32"]),
        ]:
            added = [
                it for it in slots(schema, schema[owner]) if it.name in ("middle", "slack", "sag")
            ]
            self.assertEqual([it.type for it in added], wanted)
        for line in ("pub middle: P,", "pub slack: P::Distance,", "pub sag: P::OnMesh<f32>,"):
            self.assertIn(line, list(rust.defs(schema)))

    def test_a_call_reaches_every_language(self) -> None:
        schema = grown("AgentDef")
        line = "hop(agent: AgentId, to: tile) -> landed: bool [changes]"
        schema["More"] = parse(f"/// More\ncalls More\n    /// New.\n    {line}\n", "test")[0]
        for lines, wanted in [
            (
                calls.c(schema, "tiles"),
                "bp_world_hop(world: bp_world, agent: bp_agent, x: i32, y: i32, ",
            ),
            (calls.cpp(schema, "tiles"), "Result<bool> hop(AgentId agent, Tile to) {"),
            (calls.cs(schema, "tiles"), "public bool Hop(AgentId agent, Tile to)"),
            (calls.c(schema, "meshes"), "bp_mesh_world_hop(world: bp_world, agent: bp_agent, x: f"),
            (calls.cpp(schema, "meshes"), "Result<bool> hop(AgentId agent, Point3 to) {"),
            (calls.cs(schema, "meshes"), "public bool Hop(AgentId agent, Vector3 to)"),
            (calls.godot(schema), "fn hop(&mut self, agent: i64, to: Vector2i) -> bool"),
        ]:
            self.assertIn(wanted, "\n".join(lines))

    def test_code_for_tiles_gets_a_twin_that_differs_only_in_its_names(self) -> None:
        code = "\n".join(mirror.of(grown("AgentDef"), "World.cs"))
        self.assertIn("public MeshAgentDef AgentDef(AgentId agent)", code)
        self.assertIn("bp_mesh_query_price(Handle, &def, point.X, point.Y, point.Z, &price)", code)
        self.assertNotIn("Tile", code)

    def test_a_field_of_an_agent_must_say_whether_it_is_saved(self) -> None:
        with self.assertRaisesRegex(SchemaError, "test:3: forgotten: .*since"):
            list(rust.kept(grown("AgentDef", "forgotten: bool"), "AgentDef", "Traits"))

    def test_a_def_grows_at_its_end_with_no_unnamed_padding(self) -> None:
        before = names(grown("LinkDef"), "LinkDef")
        after = names(grown("LinkDef", "narrow: u32", "wide: u64", "last: bool"), "LinkDef")
        self.assertEqual(after, [*before, "narrow", "reserved", "wide", "last", "reserved_2"])

    def test_an_info_grows_into_its_reserved_room_and_no_further(self) -> None:
        self.assertEqual(names(grown("Reached", "wide: u64"), "Reached"), ["tile", "cost", "wide"])
        with self.assertRaisesRegex(SchemaError, "past its size"):
            names(grown("Reached", "wide: u64", "more: bool"), "Reached")
        with self.assertRaisesRegex(SchemaError, "not aligned"):
            names(grown("Event", "narrow: u32", "wide: u64"), "Event")

    def test_a_slip_is_refused_with_its_place(self) -> None:
        for text, cause in [
            ("/// A.\nenum A\n    Undocumented\n", "test:3: expected a ///"),
            ("/// A.\nenum A [prefx BP_A]\n", "test:1: there is no option prefx"),
            ("/// A.\nenum A [not csharp]\n", "test:1: there is no target csharp"),
            ("/// A.\ncalls A\n    /// B.\n    b(u32)\n", "test:3: expected NAME: TYPE"),
        ]:
            with self.assertRaisesRegex(SchemaError, cause):
                parse(text, "test")
