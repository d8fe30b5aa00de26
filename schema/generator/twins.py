"""Reads the schema, and makes two declarations of each `twin`: one for tiles and one for meshes."""

from __future__ import annotations

import re
from dataclasses import replace
from pathlib import Path

from model import Declaration, Item, Member, Schema, parse

#: `<tile|point>` in a doc is its wording on tiles, and on a mesh.
WORDING = re.compile(r"<([^<>|]*)\|([^<>|]*)>")
#: The types that depend on the ground: what each is on tiles, on a mesh, and in generic Rust.
TYPES = {
    "tile": ("tile", "spot", "P"),
    "position": ("point", "spot", "P::Position"),
    "distance": ("u32", "f32", "P::Distance"),
}
MESH_UNIT = ["the", "mesh's", "units"]


def read(folder: Path) -> Schema:
    paths = sorted(folder.glob("*.schema"))
    written = [it for path in paths for it in parse(path.read_text("utf-8"), f"schema/{path.name}")]
    twins = {it.name for it in written if "twin" in it}
    schema = Schema()
    for it in written:
        sides = [side(it, twins, on_mesh) for on_mesh in (False, True)] if "twin" in it else [it]
        for declaration in sides:
            if schema.setdefault(declaration.name, declaration) is not declaration:
                raise declaration.error("it is declared twice")
    return schema


def worded(doc: str, on_mesh: bool) -> str:
    return " ".join(WORDING.sub(lambda it: it[1 + on_mesh], doc).split())


def lies_on(item: Item, on_mesh: bool) -> bool:
    ground = item.get("on")
    if ground not in ("", "tiles", "meshes"):
        raise item.error("it can be `on tiles` or `on meshes`")
    return ground in ("", "meshes" if on_mesh else "tiles")


def side(it: Declaration, twins: set[str], on_mesh: bool) -> Declaration:
    """What `it` is on one ground."""
    members = [member(field, twins, on_mesh) for field in it.members if lies_on(field, on_mesh)]
    one = replace(it, doc=worded(it.doc, on_mesh), members=members, pair=it, on_mesh=on_mesh)
    if not on_mesh:
        return one
    options = {key: words for key, words in it.options.items() if key not in ("layout", "size")}
    options["only"] = ["rust", "scene"]
    return replace(one, name=f"Mesh{it.name}", options=options)


def member(field: Member, twins: set[str], on_mesh: bool) -> Member:
    kind, options = field.type, dict(field.options)
    if kind in TYPES:
        kind = TYPES[kind][on_mesh]
    elif on_mesh and kind in twins:
        kind = f"Mesh{kind}"
    if on_mesh and field.get("unit") == "tiles":
        options["unit"] = MESH_UNIT
    return replace(field, type=kind, doc=worded(field.doc, on_mesh), options=options)
