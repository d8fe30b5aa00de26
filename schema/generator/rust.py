"""The library's own enums and structs, and what an agent keeps of its def."""

from __future__ import annotations

from forms import Form, form_of
from model import Declaration, Member, Schema, snake
from text import Lines, describe, numbers, spell, wrap


def doc(text: str, width: int = 92) -> list[str]:
    return wrap("///", text, width)


def declared_in(schema: Schema, kind: str, module: str) -> list[Declaration]:
    return [it for it in schema.all(kind, "rust") if it.rust_module == module]


def enums(schema: Schema, module: str = "") -> Lines:
    for enum in declared_in(schema, "enum", module):
        values = enum.members_in("rust")
        default = ", Default" if any("default" in value for value in values) else ""
        yield from doc(spell(enum.doc, "rust"), 96)
        yield f"#[derive(Clone, Copy, Debug{default}, PartialEq, Eq, Hash)]"
        yield f"#[non_exhaustive] pub enum {enum.rust_name} {{"
        for value in values:
            yield from doc(spell(value.doc, "rust"))
            yield f"{'#[default]' * ('default' in value)} {value.name},"
        yield f"}}\npersist!(enum {enum.rust_name} {{"
        yield from (f"    {number} => {value.name}," for number, value in enumerate(values))
        yield f"}});\n\nimpl {enum.rust_name} {{"
        yield f"/// Its name in scenes and their output, such as `{snake(values[-1].name)}`."
        yield "pub fn name(self) -> &'static str { match self {"
        yield from (f'Self::{value.name} => "{snake(value.name)}",' for value in values)
        yield "}}}\n"


def infos(schema: Schema, module: str = "") -> Lines:
    for info in declared_in(schema, "info", module):
        yield from struct(schema, info, info.words("derive"))


def defs(schema: Schema, module: str = "") -> Lines:
    for it in declared_in(schema, "def", module):
        fields = [(field, form_of(schema, field)) for field in it.members_in("rust")]
        required = [(field, form) for field, form in fields if "required" in field]
        yield from struct(schema, it, [])
        if all(field.is_list for field, _ in required):
            values = ", ".join(f"{field.name}: {default(field, form)}" for field, form in fields)
            yield "#[allow(clippy::derivable_impls)]"
            yield f"impl Default for {it.rust_name} {{"
            yield f"fn default() -> Self {{ Self {{ {values} }}}}}}\n"
        yield f"impl {it.rust_name} {{"
        if required:
            yield from constructor(it, fields)
        for field, form in fields:
            if "required" not in field:
                yield from setter(field, form)
        yield "}\n"


def struct(schema: Schema, it: Declaration, derives: list[str]) -> Lines:
    yield from doc(spell(it.doc, "rust"), 96)
    yield f"#[derive({', '.join(sorted(['Clone', 'Debug', 'PartialEq', *derives]))})]"
    yield f"#[non_exhaustive] pub struct {it.rust_name} {{"
    for field in it.members_in("rust"):
        form = form_of(schema, field)
        yield from doc(describe(field, form, "rust", with_default=it.kind == "def"))
        outer = "Vec<{}>" if field.is_list else "Option<{}>" if field.is_optional else "{}"
        yield f"pub {field.get('rust', field.name)}: {outer.format(form.rust)},"
    yield "}\n"


def constructor(it: Declaration, fields: list[tuple[Member, Form]]) -> Lines:
    given = {field.name: argument(field, form) for field, form in fields if "required" in field}
    values = []
    for field, form in fields:
        value = given[field.name][1] if field.name in given else default(field, form)
        values.append(value if value == field.name else f"{field.name}: {value}")
    yield f"/// One with this {' and '.join(f'`{name}`' for name in given)}, and every default."
    yield f"#[inline] {'pub(crate)' if 'rust_new' in it else 'pub'} fn {it.get('rust_new', 'new')}("
    yield ", ".join(f"{name}: {kind}" for name, (kind, _) in given.items())
    yield f") -> Self {{ Self {{ {', '.join(values)} }} }}\n"


def setter(field: Member, form: Form) -> Lines:
    name, (kind, value) = field.name, argument(field, form)
    yield f"/// The same, with [`{name}`](field@Self::{name}) set."
    yield f"#[must_use] pub fn {name}(mut self, {name}: {kind}) -> Self {{"
    yield f"self.{name} = {f'Some({value})' if field.is_optional else value}; self }}\n"


def argument(field: Member, form: Form) -> tuple[str, str]:
    """The type that a call takes for a field, and the way from that to the field's value."""
    if field.type not in ("tile", "Edge"):
        return f"Vec<{form.rust}>" if field.is_list else form.rust, field.name
    one = f"impl Into<{form.rust}>"
    if field.is_list:
        each = f"{field.name}.into_iter().map(Into::into).collect()"
        return f"impl IntoIterator<Item = {one}>", each
    return one, f"{field.name}.into()"


def default(field: Member, form: Form) -> str:
    if "rust_default" in field:
        return field.get("rust_default")
    if field.is_list or field.is_optional:
        return "Vec::new()" if field.is_list else "None"
    if form.declaration and form.is_a("enum"):
        return f"{form.rust}::{form.declaration.value(field.default).name}"
    return literal(field, form)


def literal(field: Member, form: Form) -> str:
    """The default of a field that holds a flag or numbers."""
    if not field.default:
        zeros = {"bool": "false", "u32": "0", "u64": "0", "f32": "0.0"}
        return zeros.get(form.rust, "Default::default()")
    parts = numbers(field, form, "")
    if field.type == "factors":
        return f"[{parts[0]}; limits::KINDS]"
    return f"[{', '.join(parts)}]" if field.type == "point" else parts[0]


def kept(schema: Schema, name: str, record: str) -> Lines:
    """Copies the def `name` to and from `record`, the state that keeps it, and saves that."""
    it = schema[name]
    fields = [field for field in it.members_in("rust") if field.reaches("saves")]
    first, versions = it.words("saved"), sorted({field.get("since") for field in fields} - {""})
    for field in fields:
        if (field.name in first) == ("since" in field):
            raise field.error("a new field needs `since` and the version of saves, or `not saves`")

    yield f"impl {record} {{\n/// What `def` gives. The fields that follow from it are left 0."
    yield f"fn copy_of(def: &{name}) -> Result<Self> {{ Ok(Self {{"
    for field in fields:
        words = field.name.replace("_", " ")
        rounded = f'fixed("the {words}", def.{field.name}, 0.0, limits::RANGE as f32)? as u32'
        yield f"{field.name}: {rounded if 'fixed' in field else f'def.{field.name}'},"
    yield from (f"{derived}: 0," for derived in first if all(it.name != derived for it in fields))
    yield f"}}) }}\n\npub fn copy_to(&self, def: &mut {name}) {{"
    for field in fields:
        value = f"self.{field.name}"
        yield f"def.{field.name} = {f'float({value}.into())' if 'fixed' in field else value};"
    yield f"}}}}\n\npersist!(struct {record} {{"
    yield from wrap("   ", ", ".join(first) + ",", 96)
    added = {it: [field.name for field in fields if field.get("since") == it] for it in versions}
    for version, names in added.items():
        yield f"}} since {version} {{"
        yield from wrap("   ", ", ".join(names) + ",", 96)
    migrations = "".join(f"migrate {it} => before_{it}, " for it in versions)
    yield f"}} {migrations}where |it| it.is_sound());"
    for version, names in added.items():
        yield f"\n/// Gives the fields that version {version} added their defaults."
        yield f"fn before_{version}(old: {record}) -> {record} {{"
        yield f'let usual = {record}::copy_of(&{name}::new((0, 0))).expect("defaults are valid");'
        yield f"{record} {{ {''.join(f'{it}: usual.{it}, ' for it in names)} ..old }} }}"
