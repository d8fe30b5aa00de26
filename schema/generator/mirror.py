"""The mesh's version of code that is written by hand for tiles. It differs only in its names.

Such code lies between the comments `<twin NAME>` and `</twin>`, and `<generated mirror.of NAME>`
asks for it. Sections that share a name follow each other.
"""

from __future__ import annotations

import re
import textwrap
from functools import cache
from pathlib import Path

from model import Schema, SchemaError
from twins import calls_on, mesh_c_name, pointed

ROOT = Path(__file__).resolve().parents[2]
SOURCES = ("src/ffi/*.rs", "bindings/cpp/*.hpp", "bindings/csharp/Beliefpath/*.cs")
SECTION = re.compile(r"^ *// <twin (\S+)>\n(.*?)^ *// </twin>$", re.MULTILINE | re.DOTALL)

#: The types that the schema does not declare, but that have a twin.
BY_HAND = ("World", "Plan", "Search", "Batch")
WORDS = {"bp_tile": "bp_point3", "bp_point": "bp_point3", "bp_search": "bp_mesh_search"}
WORDS |= {"SEARCH_KIND": "MESH_SEARCH_KIND"}
PLACES = {
    ".rs": {"Tile": "Point3"},
    ".hpp": {"Tile": "Point3", "Point": "Point3"},
    ".cs": {"Tile": "Vector3", "Vector2": "Vector3"},
}
PHRASES = [
    (r"Target::Tile\b", "Target::Point"),
    (r"\[f32; 2\]", "Point3"),
    (r"\.Tile\(\)", ".Vector()"),
    (r"\b(\w+)\.x, \1\.y\b", r"\g<0>, \1.z"),
    (r"\b(\w+)\.X, \1\.Y\b", r"\g<0>, \1.Z"),
]


@cache
def sections() -> list[tuple[str, str, str]]:
    """The name, the file's suffix and the code of each."""
    paths = [path for pattern in SOURCES for path in sorted(ROOT.glob(pattern))]
    found = ((path, SECTION.findall(path.read_text(encoding="utf-8"))) for path in paths)
    return [(name, path.suffix, code) for path, each in found for name, code in each]


def c_names(schema: Schema) -> dict[str, str]:
    """Each function, type and constant of C that has a twin on meshes, and that twin."""
    names = ["bp_world_path"]
    names += [it for _, _, code in sections() for it in re.findall(r'"C" fn (bp_\w+)', code)]
    on_meshes = {
        call.c_name for group in schema.values() for call in calls_on(schema, group, "meshes")
    }
    for group in schema.values():
        on_tiles = (call.c_name for call in calls_on(schema, group, "tiles"))
        names += [name for name in on_tiles if mesh_c_name(name) in on_meshes]
    found = {name: mesh_c_name(name) for name in names}
    for it in schema.values():
        if it.pair and it.on_mesh and it.c_name != it.pair.c_name:
            own = schema[it.pair.name]
            found |= {own.c_name: it.c_name, f"{own.c_name}_init": f"{it.c_name}_init"}
            if it.kind == "enum":
                found[own.prefix + "_"] = it.prefix + "_"
                pairs = zip(own.members, it.members, strict=True)
                found |= {own.constant(a): it.constant(b) for a, b in pairs}
    return found


def twinned(schema: Schema) -> list[str]:
    """For refusals: the functions for tiles that have a twin, each beside it."""
    pairs = (f'("{a}", "{b}"),' for a, b in sorted(c_names(schema).items()) if is_call(schema, a))
    return ["const TWINS: &[(&str, &str)] = &[", *pairs, "];"]


def is_call(schema: Schema, name: str) -> bool:
    return name.islower() and all(it.c_name != name.removesuffix("_init") for it in schema.values())


def of(schema: Schema, name: str) -> list[str]:
    if not (found := [(suffix, code) for own, suffix, code in sections() if own == name]):
        raise SchemaError(f"no code is marked as <twin {name}>")
    suffix = found[0][0]
    target = {".rs": "rust", ".hpp": "cpp", ".cs": "cs"}[suffix]
    types = {it: f"Mesh{it}" for it in BY_HAND} | PLACES[suffix]
    for it in schema.values():
        if it.pair and it.on_mesh:
            types[it.pair.get(target, it.pair.name)] = it.get(target, it.name)
            types.setdefault(it.pair.name, it.name)
    words = WORDS | c_names(schema)

    def rename(word: re.Match[str]) -> str:
        before, after = word.string[: word.start()], word.string[word.end() :]
        # In C#, a method may have the name of a type. A constructor follows no return type.
        is_method = after.startswith("(") and not re.search(
            r"(new|public|internal| ) $|\n$", before
        )
        if word[0] in types and not before.endswith(("Target::", "Deref<")):
            return word[0] if is_method and target == "cs" else types[word[0]]
        return words.get(word[0]) or (word[0] if word[0][:3] == "bp_" else pointed(word[0]))

    code = "\n".join(textwrap.dedent(code) for _, code in found)
    for pattern, replacement in PHRASES:
        code = re.sub(pattern, replacement, code)
    return re.sub(r"\w+", rename, code).splitlines()
