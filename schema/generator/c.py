"""The C ABI's types, as Rust, and their conversions. cbindgen and csbindgen read the result."""

from __future__ import annotations

from forms import Form, convert, form_of
from layout import Slot, c_name, slots
from model import Declaration, Member, Schema
from rust import doc, literal
from text import Lines, describe, spell

NONE_IN_WORDS = {
    "bp_point::NONE": "infinite on both axes",
    "0": "null",
    "-1.0": "-1",
    "f64::INFINITY": "infinity",
}


def types(schema: Schema) -> Lines:
    for handle in schema.all("handle", "c"):
        yield from doc(handle.doc, 96)
        yield f"pub type {handle.c_name} = u64;"
    for enum in schema.all("enum", "c"):
        family = f"{'`BP_OK`, or one' if 'result' in enum else 'One'} of `{enum.prefix}_*`."
        yield ""
        yield from doc(f"{spell(enum.doc, 'c')} {family}", 96)
        yield f"pub type {enum.c_name} = {'i32' if 'result' in enum else 'u32'};"
        for number, value in enumerate(enum.members, "result" in enum):
            yield from doc(spell(value.doc, "c"), 96)
            yield f"pub const {enum.constant(value)}: {enum.c_name} = {number};"
    for it in schema.all("info", "c") + schema.all("def", "c"):
        yield ""
        yield from doc(spell(it.doc, "c"), 96)
        yield f"#[repr(C)] #[derive(Clone, Copy{', Default' * (it.kind == 'info')})]"
        yield f"pub struct {it.c_name} {{"
        for slot in slots(schema, it):
            yield from doc(field_doc(schema, it, slot.field) if slot.field else slot.doc)
            yield f"pub {slot.name}: {slot.type},"
        yield "}\n"
        if it.kind == "def":
            yield from defaults(schema, it)


def field_doc(schema: Schema, owner: Declaration, field: Member) -> str:
    form = form_of(schema, field)
    text = describe(field, form, "c", with_default=owner.kind == "def")
    if form.declaration and form.is_a("enum"):
        return f"{text} One of `{form.declaration.prefix}_*`."
    if not (field.is_optional or "none" in field):
        return text
    none = NONE_IN_WORDS.get(form.none, f"`{form.none}`")
    if owner.kind == "def":
        return f"{text} Default {none}: it is not set."
    return f"{text} If there is none, {none}."


def defaults(schema: Schema, it: Declaration) -> Lines:
    name, fields = it.c_name, slots(schema, it)
    values = ", ".join(f"{slot.name}: {default(schema, slot)}" for slot in fields)
    yield "#[allow(clippy::derivable_impls)]"
    yield f"impl Default for {name} {{ fn default() -> Self {{ Self {{ {values} }} }} }}\n"


def inits(schema: Schema) -> Lines:
    for it in schema.all("def", "c"):
        name, fields = it.c_name, slots(schema, it)
        # A volume begins with its pointer.
        pointing = (at for at in fields if at.type.startswith(("*", "bp_volume")))
        pointers = ", ".join(f"offset_of!(Self, {at.name})" for at in pointing)
        yield "// SAFETY: it has only numbers and the pointers listed here."
        yield f'unsafe impl Def for {name} {{ const NAME: &str = "{name}";'
        yield f"const POINTERS: &[usize] = &[{pointers}]; }}\n"
        yield "/// Fills `def` with the defaults. Pass `sizeof *def` as `struct_size`."
        yield f'#[unsafe(no_mangle)] pub unsafe extern "C" fn {name}_init('
        yield f"def: *mut {name}, struct_size: u32) -> bp_result {{"
        yield "// SAFETY: the caller keeps the rules for pointers."
        yield "unsafe { def::init(def, struct_size) } }\n"


def default(schema: Schema, slot: Slot) -> str:
    if slot.type[0] == "*" or not (field := slot.field):
        return "ptr::null()" if slot.type[0] == "*" else "0"
    form = form_of(schema, field)
    if field.is_optional or "none" in field:
        return form.none
    if form.declaration and form.is_a("enum"):
        return form.declaration.constant(form.declaration.value(field.default))
    if field.type == "bool":
        return "1" if field.default == "true" else "0"
    return literal(field, form) + ".into()" * (field.type == "point" and bool(field.default))


def conversions(schema: Schema) -> Lines:
    for it in schema.values():
        if not (it.reaches("rust") and it.reaches("c")):
            continue
        if it.kind == "enum":
            yield from enum_conversions(it)
        if it.kind == "def":
            yield from reader(schema, it)
        if it.kind == "info" or "readable" in it:
            yield from writer(schema, it)


def enum_conversions(enum: Declaration) -> Lines:
    name, values = enum.get("rust", enum.name), enum.members_in("rust")
    fields = "" if enum.is_generated("rust") else " { .. }"
    yield f"impl ToC<{enum.c_name}> for {name} {{ fn to_c(&self) -> {enum.c_name} {{ match self {{"
    yield from (f"Self::{value.name}{fields} => {enum.constant(value)}," for value in values)
    yield "}}}\n"
    if enum.is_generated("rust"):
        fault = f"is {{number}}, which is none of {enum.prefix}_*"
        if values != enum.members:
            fault = f"must be {' or '.join(enum.constant(value) for value in values)}"
        yield f"impl FromC for {name} {{ fn from_c(name: &str, number: u32) -> Outcome<Self> {{"
        yield "match number {"
        yield from (f"{enum.constant(value)} => Ok(Self::{value.name})," for value in values)
        yield f'_ => refuse!(BP_ERROR_INVALID, "{{name}} {fault}"), }}}}}}\n'


def shared(schema: Schema, it: Declaration) -> list[tuple[Member, Form]]:
    """The fields that C and Rust both have, but for those that are converted by hand."""
    fields = [field for field in it.members_in("rust") if field.is_generated("c")]
    return [(field, form_of(schema, field)) for field in fields]


def reader(schema: Schema, it: Declaration) -> Lines:
    yield f"impl {it.c_name} {{"
    yield "/// Copies its fields to `def`, but for those that are converted by hand."
    yield "///\n/// # Safety\n/// Its pointers keep the rules."
    yield f"#[inline] pub(super) unsafe fn copy_to(&self, def: &mut {it.get('rust', it.name)})"
    yield "-> Outcome {"
    for field, form in shared(schema, it):
        if form.is_a("def") or (form.declaration and not form.declaration.is_generated("rust")):
            continue
        ours, theirs = f"def.{field.name}", f"self.{c_name(field)}"
        name = f"{it.get('noun', 'def')}.{c_name(field)}"
        value = convert(form.rust_from_c, "item" if field.is_list else theirs, name)
        if field.is_list:
            yield "// SAFETY: the caller vouches for the pointer."
            yield f'let items = unsafe {{ array("{name}", {theirs}, self.{field.get("count")}) }}?;'
            yield f"{ours}.clear(); for &item in items {{ {ours}.push({value}); }}"
        elif field.type == "volume":
            yield f"// SAFETY: the caller vouches for the pointer.\n{ours} = unsafe {{ {value} }};"
        elif "none" in field and not field.is_optional:
            yield f"if {theirs} != {form.none} {{ {ours} = {value}; }}"
        elif field.is_optional:
            yield f"{ours} = if {theirs} == {form.none} {{ None }} else {{ Some({value}) }};"
        else:
            yield f"{ours} = {value};"
    yield "Ok(()) }}\n"


def writer(schema: Schema, it: Declaration) -> Lines:
    """A list gives only its count. What is converted by hand is left at its default."""
    source = ("" if "Copy" in it.words("derive") else "&") + it.get("rust", it.name)
    yield f"impl From<{source}> for {it.c_name} {{ fn from(from: {source}) -> Self {{ Self {{"
    fields = shared(schema, it)
    for field, form in fields:
        ours = f"from.{field.get('rust', field.name)}"
        if field.is_list:
            yield f"{field.get('count')}: {ours}.len() as u32,"
        elif not field.is_optional:
            yield f"{c_name(field)}: {convert(form.rust_to_c, ours)},"
        elif form.rust_to_c == "$":
            yield f"{c_name(field)}: {ours}.unwrap_or({form.none}),"
        else:
            given = convert(form.rust_to_c, "it")
            yield f"{c_name(field)}: {ours}.map_or({form.none}, |it| {given}),"
    yield "..Self::default()" * (len(fields) < len(slots(schema, it))) + "}}}\n"
