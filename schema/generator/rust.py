"""The library's own enums and structs, and what an agent keeps of its def."""

from __future__ import annotations

from dataclasses import dataclass, replace

from forms import Form, form_of
from model import Declaration, Member, Schema, snake
from text import Lines, describe, numbers, spell, wrap
from twins import TYPES


def doc(text: str, width: int = 92) -> list[str]:
    return wrap("///", text, width)


def declared_in(schema: Schema, kind: str, module: str) -> list[Declaration]:
    return [it for it in schema.all(kind, "rust") if it.rust_module == module and not it.on_mesh]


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
        fields = fields_of(schema, it)
        required = [field for field in fields if "required" in field.member]
        name = f"{it.rust_name}On<P>" if it.pair else it.rust_name
        generic = "<P: Location>" * bool(it.pair)
        yield from struct(schema, it, it.words("derive"))
        if all(field.member.is_list or field.ground for field in required):
            values = ", ".join(f"{field.member.name}: {field.default}" for field in fields)
            yield "#[allow(clippy::derivable_impls)]"
            yield f"impl{generic} Default for {name} {{"
            yield f"fn default() -> Self {{ Self {{ {values} }}}}}}\n"
        owners = {"": generic + " " + name, "tiles": " " + it.name, "meshes": " Mesh" + it.name}
        for ground, owner in owners.items():
            if not (own := [field for field in fields if field.ground == ground]):
                continue
            yield f"impl{owner} {{"
            if needed := [field for field in required if field in own]:
                yield from constructor(it, fields, needed)
            for field in own:
                if field not in required:
                    yield from setter(field)
            yield "}\n"


def struct(schema: Schema, it: Declaration, derives: list[str]) -> Lines:
    fields, name = fields_of(schema, it), it.rust_name
    traits = sorted({"Clone", "Debug", "PartialEq", *derives})
    if it.pair:
        # A mesh's points are floats, so only the struct for tiles can be `Eq`.
        yield f"impl Eq for {name} {{}}\n" * ("Eq" in traits)
        traits = [it for it in traits if it not in ("Debug", "Eq")]
        yield from aliases(schema, it, fields)
    else:
        yield from doc(spell(it.doc, "rust"), 96)
    yield f"#[derive({', '.join(traits)})]"
    yield f"#[non_exhaustive] pub struct {name}{'On<P: Location>' * bool(it.pair)} {{"
    for field in fields:
        yield from field.doc
        yield f"pub {field.name}: {field.type},"
    yield "}\n"


def aliases(schema: Schema, it: Declaration, fields: list[Field]) -> Lines:
    """The two names of a generic struct, under which it also prints, and the start of its doc."""
    name = it.rust_name
    for alias, place in ((name, "Tile"), (f"Mesh{name}", "Point3")):
        yield from doc(spell(schema[alias].doc, "rust"), 96)
        yield f"pub type {alias} = {name}On<{place}>;\n"
    shown = (f"{field.name}{f' on_{field.ground}' * bool(field.ground)}," for field in fields)
    yield f'debug_as!({name}On, "{name}" {{'
    yield from wrap("   ", " ".join(it.replace(" ", ":") for it in shown), 96)
    yield "});\n"
    yield f"/// [`{name}`] and [`Mesh{name}`], for code that serves both grounds."


def constructor(it: Declaration, fields: list[Field], required: list[Field]) -> Lines:
    given = {field.name: field.argument for field in required}
    # A constructor for one ground leaves the rest to `Default`.
    is_partial, values = bool(required[0].ground), []
    for field in required if is_partial else fields:
        value = given[field.name][1] if field.name in given else field.default
        values.append(value if value == field.name else f"{field.name}: {value}")
    values += ["..Self::default()"] * is_partial
    yield f"/// One with this {' and '.join(f'`{name}`' for name in given)}, and every default."
    yield f"#[inline] {'pub(crate)' if 'rust_new' in it else 'pub'} fn {it.get('rust_new', 'new')}("
    yield ", ".join(f"{name}: {kind}" for name, (kind, _) in given.items())
    yield f") -> Self {{ Self {{ {', '.join(values)} }} }}\n"


def setter(field: Field) -> Lines:
    name, (kind, value) = field.name, field.argument
    yield f"/// The same, with [`{name}`](field@Self::{name}) set."
    yield f"#[must_use] pub fn {name}(mut self, {name}: {kind}) -> Self {{"
    yield f"self.{name} = {f'Some({value})' if field.member.is_optional else value}; self }}\n"


@dataclass
class Field:
    """A field of a Rust struct, which may be generic over the ground."""

    member: Member
    form: Form
    doc: list[str]
    #: The one ground that has it, if both do not.
    ground: str = ""

    @property
    def name(self) -> str:
        return self.member.get("rust", self.member.name)

    @property
    def type(self) -> str:
        member = self.member
        outer = "Vec<{}>" if member.is_list else "Option<{}>" if member.is_optional else "{}"
        only = {"": "{}", "tiles": "P::OnTiles<{}>", "meshes": "P::OnMesh<{}>"}[self.ground]
        return only.format(outer.format(self.form.rust))

    @property
    def default(self) -> str:
        only = {"": "{}", "tiles": "P::on_tiles({})", "meshes": "P::on_mesh({})"}[self.ground]
        return only.format(default(self.member, self.form))

    @property
    def argument(self) -> tuple[str, str]:
        """The type that a call takes for it, and the way from that to its value."""
        name, rust = self.name, self.form.rust
        if self.member.type not in ("tile", "spot", "Edge"):
            return f"Vec<{rust}>" if self.member.is_list else rust, name
        if self.member.is_list:
            each = f"{name}.into_iter().map(Into::into).collect()"
            return f"impl IntoIterator<Item = impl Into<{rust}>>", each
        return f"impl Into<{rust}>", f"{name}.into()"


def fields_of(schema: Schema, it: Declaration) -> list[Field]:
    def text(member: Member) -> str:
        return describe(member, form_of(schema, member), "rust", with_default=it.kind == "def")

    if not it.pair:
        return [Field(at, form_of(schema, at), doc(text(at))) for at in it.members_in("rust")]
    fields = []
    sides = (it.members_in("rust"), schema[f"Mesh{it.name}"].members_in("rust"))
    for written in it.pair.members_in("rust"):
        both = [at for side in sides for at in side if at.place == written.place]
        form, words = form_of(schema, both[0]), [text(at) for at in both]
        if ground := written.get("on"):
            fields.append(Field(both[0], form, doc(f"On {ground} only. {words[0]}"), ground))
            continue
        if written.type in TYPES:
            form = replace(form, rust=TYPES[written.type][2])
        elif form.declaration and form.declaration.pair:
            by_hand = not form.declaration.is_generated("rust")
            form = replace(form, rust=f"P::{form.rust}" if by_hand else f"{form.rust}On<P>")
        lines = doc(words[0])
        if words[0] != words[1].replace("MeshWorld", "World"):
            lines += ["///", *doc(f"On a mesh: {words[1]}")]
        fields.append(Field(both[0], form, lines))
    return fields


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
    yield f"fn copy_of<P: Location>(def: &{name}On<P>) -> Result<Self> {{ Ok(Self {{"
    for field in fields:
        words = field.name.replace("_", " ")
        rounded = f'fixed("the {words}", def.{field.name}, 0.0, limits::RANGE as f32)? as u32'
        yield f"{field.name}: {rounded if 'fixed' in field else f'def.{field.name}'},"
    yield from (f"{derived}: 0," for derived in first if all(it.name != derived for it in fields))
    yield f"}}) }}\n\npub fn copy_to<P: Location>(&self, def: &mut {name}On<P>) {{"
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
        yield f"let usual = {record}::copy_of(&crate::rules::{name}::new((0, 0)))"
        yield '.expect("defaults are valid");'
        yield f"{record} {{ {''.join(f'{it}: usual.{it}, ' for it in names)} ..old }} }}"
