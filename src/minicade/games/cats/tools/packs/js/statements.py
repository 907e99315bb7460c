"""Tell the kinds of top-level statement apart."""

import re

from tree_sitter import Node

from .helpers import DECLARATIONS
from .syntax import part, parts, source

NAMED_DECLARATIONS = ("function_declaration", "generator_function_declaration", "class_declaration")


def reading_order(statement: Node) -> int:
    declaration = statement.child_by_field_name("declaration") or statement
    if declaration.type in ("import_statement", "function_declaration"):
        return 0
    return 2 if any(child.type == "export_clause" for child in statement.children) else 1


def only_defines(statement: Node) -> bool:
    """Whether what cannot be read in it stays in the value that it names."""
    if statement.type != "expression_statement":
        return statement.type in (
            *DECLARATIONS,
            *NAMED_DECLARATIONS,
            "import_statement",
            "export_statement",
        )
    return bool(re.match(r"(module\.exports|exports)(\.\w+)?\s*=[^=]", source(statement)))


def guards_export(statement: Node) -> bool:
    """Whether this is the usual `if (typeof module !== 'undefined') module.exports = …`."""
    condition = "".join(source(part(statement, "condition")).split()).replace('"', "'")
    return condition.startswith(("(typeofmodule!=", "(typeofmodule==='object'"))


def specifiers(clause: Node) -> list[tuple[str, str]]:
    """Each `name as alias` of an import or export list."""
    names = [source(item).split() for item in parts(clause) if not item.has_error]
    return [(words[0].strip("'\""), words[-1].strip("'\"")) for words in names]
