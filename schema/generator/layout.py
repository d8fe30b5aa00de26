"""Where each field lies in its C struct. No struct has padding that is not named."""

from __future__ import annotations

from dataclasses import dataclass

from forms import form_of
from model import Declaration, Member, Schema


@dataclass(frozen=True)
class Slot:
    """A field of a C struct: a declared one, or else a size, a count or reserved room."""

    name: str
    type: str
    size: int = 4
    align: int = 4
    doc: str = ""
    field: Member | None = None


def c_name(field: Member) -> str:
    return field.get("c", field.name)


def slots(schema: Schema, struct: Declaration) -> list[Slot]:
    """Those that `layout` lists come first, in its order, and then the rest."""
    named = {slot.name: slot for field in struct.members_in("c") for slot in of(schema, field)}
    order = struct.words("layout")
    if unknown := [name for name in order if name not in named and "reserved" not in name]:
        raise struct.error(f"its layout names {unknown[0]}, which it does not have")
    rest = [name for name in named if name not in order]
    if struct.kind == "def":
        return pad(struct, [named.get(name) or spare(name) for name in order + rest])

    # A result never changes its size, so a new field takes the start of its reserved room.
    cut = order.index("reserved") if "reserved" in order else len(order)
    before, after = ([named[name] for name in it] for it in (order[:cut] + rest, order[cut + 1 :]))
    if struct.on_mesh:
        before = aligned(before)
    used = sum(slot.size for slot in before + after)
    words = (int(struct.get("size", str(used))) - used) // 4
    if words < 0:
        raise struct.error(f"its fields take {used} bytes, which is past its size")
    kind = "u32" if words == 1 else f"[u32; {words}]"
    room = [Slot("reserved", kind, 4 * words, doc="0 in this version.")] if words else []
    offset = 0
    for slot in before + room + after:
        if offset % slot.align:
            raise struct.error(f"{slot.name} is not aligned: put a field of 4 bytes before it")
        offset += slot.size
    return before + room + after


def aligned(fields: list[Slot]) -> list[Slot]:
    """A point has 12 bytes, so what follows it in a twin may need a word before it."""
    padded: list[Slot] = []
    for slot in fields:
        if sum(it.size for it in padded) % slot.align:
            padded.append(Slot(f"reserved_before_{slot.name}", "u32", doc="0 in this version."))
        padded.append(slot)
    return padded


def of(schema: Schema, field: Member) -> list[Slot]:
    form, name = form_of(schema, field), c_name(field)
    if form.is_a("info") and not field.is_list:
        inner = slots(schema, schema[field.type])
        size, align = sum(slot.size for slot in inner), max(slot.align for slot in inner)
        return [Slot(name, form.c, size, align, field=field)]
    if not field.is_list:
        return [Slot(name, form.c, form.size, form.align, field=field)]
    items = Slot(name, f"*const {form.c}", 8, 8, field=field)
    if "count" not in field:
        return [items]
    if field.type == "char":
        return [items, Slot(field.get("count"), "u64", 8, 8, f"The number of bytes in `{name}`.")]
    return [items, Slot(field.get("count"), "u32", doc=f"The number of items in `{name}`.")]


def spare(name: str) -> Slot:
    return Slot(name, "u32", doc="Leave it 0.")


def pad(struct: Declaration, fields: list[Slot]) -> list[Slot]:
    """A def: its size, and then its fields, with reserved words where alignment asks for them."""
    padded = [Slot("struct_size", "u32", doc=f"Set by `{struct.c_name}_init`.")]

    def align(to: int) -> None:
        if sum(slot.size for slot in padded) % to:
            taken = len({slot.name for slot in padded + fields if "reserved" in slot.name})
            padded.append(spare(f"reserved_{taken + 1}" if taken else "reserved"))

    for slot in fields:
        align(slot.align)
        padded.append(slot)
    align(max(slot.align for slot in padded))
    return padded
