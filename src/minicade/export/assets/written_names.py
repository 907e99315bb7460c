"""Check the names of pictures, sounds and music that are written out in a game's source."""

import ast
from collections.abc import Iterator

from minicade.export.bundler import Program
from minicade.studio.assets.names import Kind, Names
from minicade.studio.content import Content
from minicade.studio.registry import GameSource
from minicade.support.problems import Problem


def missing_names(source: GameSource, program: Program, content: Content) -> list[Problem]:
    names = Names(source.game, content)
    for package in content.packages.values():
        names.add_pictures(package)
    prefix, problems = source.package.replace(".", "/") + "/", []
    for path, text in program.files.items():
        if not path.startswith(prefix):
            continue
        file = source.folder / path.removeprefix(prefix)
        for kind, name, line in _Module(text).written_names():
            if names.lacks(kind, name):
                certain = kind != "music" or names.uses_music
                message = names.explain(kind, name)
                problems.append(Problem(file, line, message, "error" if certain else "warning"))
    return problems


class _Module:
    def __init__(self, text: str) -> None:
        self._tree = ast.parse(text)
        self._image_calls = set(self._spellings_of_image())
        self._constants = {
            target.id: node.value
            for node in self._tree.body
            if isinstance(node, ast.Assign) and isinstance(node.value, ast.Constant)
            for target in node.targets
            if isinstance(target, ast.Name) and target.id.isupper()
        }

    def written_names(self) -> Iterator[tuple[Kind, str, int]]:
        return self._search(self._tree, "")

    def _search(self, node: ast.AST, conditions: str) -> Iterator[tuple[Kind, str, int]]:
        for kind, argument in self._uses(node):
            for name, line in self._strings(argument):
                # A game may first ask whether this content has the file. The driver checks those.
                if not any(word in conditions for word in (repr(name), ".content", ".packages")):
                    yield kind, name, line
        if isinstance(node, ast.If | ast.IfExp):
            conditions += ast.unparse(node.test)
        for child in ast.iter_child_nodes(node):
            yield from self._search(child, conditions)

    def _uses(self, node: ast.AST) -> Iterator[tuple[Kind, ast.expr]]:
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name | ast.Attribute):
            called, keywords = ast.unparse(node.func), {k.arg: k.value for k in node.keywords}
            first = node.args[0] if node.args else keywords.get("file") or keywords.get("name")
            is_optional = "optional" in keywords or len(node.args) > 3
            if first and called in self._image_calls:
                yield "picture", first
            elif first and called.endswith("effects.sound") and not is_optional:
                yield "sound", first
        elif isinstance(node, ast.ClassDef) and node.bases:
            for field in node.body:
                if isinstance(field, ast.Assign) and ast.unparse(field.targets[0]) == "music":
                    yield "music", field.value

    def _strings(self, node: ast.expr) -> Iterator[tuple[str, int]]:
        if isinstance(node, ast.IfExp) and ".content" not in ast.unparse(node.test):
            yield from self._strings(node.body)
            yield from self._strings(node.orelse)
        value = self._constants.get(node.id) if isinstance(node, ast.Name) else node
        if isinstance(value, ast.Constant) and isinstance(value.value, str):
            yield value.value, value.lineno

    def _spellings_of_image(self) -> Iterator[str]:
        yield "minicade.core.scene.image"
        for node in ast.walk(self._tree):
            if isinstance(node, ast.Import | ast.ImportFrom):
                package = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                for alias in node.names:
                    if package + alias.name == "minicade.core.scene.image":
                        yield alias.asname or alias.name
                    elif package + alias.name == "minicade.core.scene":
                        yield f"{alias.asname or alias.name}.image"
