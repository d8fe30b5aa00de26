"""A scene file's keys. Those that name something in the scene, or a tile, are written by hand."""

from __future__ import annotations

from forms import Form, convert, form_of
from model import Member, Schema
from text import Lines


def in_scenes(schema: Schema, name: str) -> list[tuple[Member, Form]]:
    fields = [it for it in schema[name].members_in("rust") if it.reaches("scene")]
    forms = [(field, form_of(schema, field)) for field in fields if not field.is_list]
    return [(field, form) for field, form in forms if form.scene and "required" not in field]


def keys(schema: Schema, name: str) -> Lines:
    for field, form in in_scenes(schema, name):
        yield f"pub {field.name}: Option<{form.scene}>,"


def conversions(schema: Schema, *pairs: str) -> Lines:
    """Each pair is `Table=Def`."""
    enums = set()
    for table, name in (pair.split("=") for pair in pairs):
        yield f"impl Keys<beliefpath::{name}> for {table} {{"
        yield f"fn copy_to(&self, def: &mut beliefpath::{name}) {{"
        for field, form in in_scenes(schema, name):
            value = convert(form.rust_from_scene, "given")
            value = f"Some({value})" if field.is_optional else value
            yield f"if let Some(given) = self.{field.name} {{ def.{field.name} = {value}; }}"
            enums |= {field.type} if form.is_a("enum") else set()
        yield "}}\n"
    for name in sorted(enums):
        values = [value.name for value in schema[name].members_in("rust")]
        yield '#[derive(Clone, Copy, PartialEq, Deserialize)] #[serde(rename_all = "snake_case")]'
        yield f"pub enum {name} {{ {', '.join(values)} }}\n"
        yield f"impl From<{name}> for beliefpath::{name} {{ fn from(word: {name}) -> Self {{"
        yield f"match word {{ {' '.join(f'{name}::{it} => Self::{it},' for it in values)} }}}}}}\n"
