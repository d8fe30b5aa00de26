"""A scene file's keys. Those that name something in the scene, or a tile, are written by hand."""

from __future__ import annotations

from dataclasses import replace

from forms import Form, convert, form_of
from model import Member, Schema
from text import Lines


def in_scenes(schema: Schema, name: str) -> list[tuple[Member, Form]]:
    """A def with a twin has the keys of both grounds."""
    twins = [schema[name], schema[f"Mesh{name}"]] if schema[name].pair else [schema[name]]
    by_name = {it.name: it for twin in twins for it in twin.members_in("rust")}
    fields = [it for it in by_name.values() if it.reaches("scene") and not it.is_list]
    forms = [(field, form_of(schema, field)) for field in fields]
    if pair := schema[name].pair:
        distances = {it.name for it in pair.members if it.type == "distance"}
        either = {"scene": "f64", "rust_from_scene": "P::distance($)"}
        forms = [(it, replace(form, **either) if it.name in distances else form) for it, form in forms]
    return [(field, form) for field, form in forms if form.scene and "required" not in field]


def keys(schema: Schema, name: str) -> Lines:
    for field, form in in_scenes(schema, name):
        yield f"pub {field.name}: Option<{form.scene}>,"


def conversions(schema: Schema, *pairs: str) -> Lines:
    """Each pair is `Table=Def`."""
    enums = set()
    for table, name in (pair.split("=") for pair in pairs):
        generic, rust = ("<P: Spot>", f"{name}On<P>") if schema[name].pair else ("", name)
        yield f"impl{generic} Keys<beliefpath::{rust}> for {table} {{"
        yield f"fn copy_to(&self, def: &mut beliefpath::{rust}) {{"
        for field, form in in_scenes(schema, name):
            value = convert(form.rust_from_scene, "given")
            value = f"Some({value})" if field.is_optional else value
            only = {"": "{}", "tiles": "P::on_tiles({})", "meshes": "P::on_mesh({})"}
            value = only[field.get("on")].format(value)
            yield f"if let Some(given) = self.{field.name} {{ def.{field.name} = {value}; }}"
            enums |= {field.type} if form.is_a("enum") else set()
        yield "}}\n"
    for name in sorted(enums):
        values = [value.name for value in schema[name].members_in("rust")]
        yield '#[derive(Clone, Copy, PartialEq, Deserialize)] #[serde(rename_all = "snake_case")]'
        yield f"pub enum {name} {{ {', '.join(values)} }}\n"
        yield f"impl From<{name}> for beliefpath::{name} {{ fn from(word: {name}) -> Self {{"
        yield f"match word {{ {' '.join(f'{name}::{it} => Self::{it},' for it in values)} }}}}}}\n"
