"""Join ES modules into one script, for a page that must work as a single file."""

import base64
import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?(?:class|const|function) (\w+))", re.MULTILINE)
_OTHER = re.compile(r"^(?:import|export)\b.*", re.MULTILINE)


@dataclass(frozen=True)
class Script:
    text: str

    @property
    def digest(self) -> str:
        """By which a page's security policy allows this script, and no other."""
        return base64.b64encode(hashlib.sha256(self.text.encode()).digest()).decode()


def inline(entry: Path) -> Script:
    """Return `entry` after all that it imports, each module in a scope of its own.

    Modules may use `import { a, b } from "./file.js";` and `export` before a declaration.
    """
    names: dict[Path, str] = {}
    parts = ['"use strict";']

    def add(path: Path) -> str:
        if path in names:
            return names[path]
        names[path] = f"module{len(names)}"

        def link(found: re.Match[str]) -> str:
            wanted = found[1].replace(" as ", ": ")
            return f"const {wanted} = {add((path.parent / found[2]).resolve())};"

        source = _IMPORT.sub(link, path.read_text("utf-8"))
        exports = ", ".join(name for _, name in _EXPORT.findall(source))
        source = _EXPORT.sub(r"\1", source)
        if left := _OTHER.search(source):
            raise ValueError(f"{path}: cannot inline `{left[0]}`")
        parts.append(f"const {names[path]} = (() => {{\n{source}return {{ {exports} }};\n}})();")
        return names[path]

    add(entry.resolve())
    return Script("\n".join(parts))
