"""Fills every generated region of the checkout. With --check, fails if one is not current.

A region lies between two comments. `<generated rust.kept AgentDef Traits>` asks for the function
`kept` of `rust.py` with these arguments, and `</generated>` ends it.
"""

from __future__ import annotations

import difflib
import re
import subprocess
import sys
import textwrap
from pathlib import Path

import c
import calls
import cpp
import csharp
import engines
import mirror
import rust
import scenes
from model import Schema, SchemaError
from twins import paired, parse_all

ROOT = Path(__file__).resolve().parents[2]
WRITERS = {it.__name__: it for it in (c, calls, cpp, csharp, engines, mirror, rust, scenes)}
REGION = re.compile(
    r"^(?P<margin>[ \t]*)(?P<comment>//|#) <generated (?P<request>[^>\n]+)>.*\n"
    r"(?s:.*?)^[ \t]*(?P=comment) </generated>\n",
    re.MULTILINE,
)


def run(*command: str, given: str = "") -> str:
    done = subprocess.run(
        command, input=given, stdout=subprocess.PIPE, encoding="utf-8", cwd=ROOT, check=True
    )
    return done.stdout


def fill(schema: Schema, region: re.Match[str]) -> str:
    request, comment = region["request"], region["comment"]
    writer, *arguments = request.split()
    module, _, function = writer.partition(".")
    if not hasattr(WRITERS.get(module), function):
        raise SchemaError(f"schema/generator has no {writer}")
    code = "\n".join(getattr(WRITERS[module], function)(schema, *arguments)).strip("\n")
    whole = f"{comment} <generated {request}>\n{code}\n{comment} </generated>\n"
    return textwrap.indent(whole, region["margin"])


def main(check: bool) -> int:
    schema, stale = paired(parse_all(ROOT / "schema")), 0
    sources = ("*.rs", "*.hpp", "*.cs", "*.gd")
    for name in run("git", "grep", "-l", "--untracked", "<generated ", "--", *sources).splitlines():
        old = (ROOT / name).read_text(encoding="utf-8")
        new = REGION.sub(lambda region: fill(schema, region), old)
        if name.endswith(".rs"):
            new = run("rustfmt", "--edition", "2024", given=new)
        if new != old and check:
            stale += 1
            before, after = (text.splitlines(keepends=True) for text in (old, new))
            sys.stderr.writelines(difflib.unified_diff(before, after, name, name))
        elif new != old:
            (ROOT / name).write_text(new, encoding="utf-8")
    if stale:
        print("The generated code above is not current: run scripts/generate.", file=sys.stderr)
    return 1 if stale else 0


if __name__ == "__main__":
    try:
        sys.exit(main(check=sys.argv[1:] == ["--check"]))
    except SchemaError as error:
        sys.exit(str(error))
