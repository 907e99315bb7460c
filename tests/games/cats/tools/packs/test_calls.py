import pytest

from minicade.games.cats.tools.packs import check
from minicade.games.cats.tools.packs.folder import Folder
from minicade.games.cats.tools.packs.js.modules import read_module
from minicade.games.cats.tools.packs.js.syntax import parse_file

from .samples import ELEMENTS, LISBON, OBJECT, changed, said, write

UNREADABLE = [
    "Date.now()",
    "new Map([[1, 2]])",
    "[1, 2].reduce((a, b) => a + b)",
    "require('fs').readFileSync('x')",
    "Array.from({ length: 1e12 })",
    "'x'.padStart(1e12)",
    "((f) => f(f))((f) => f(f))",
    "[1].map((n) => { for (;;) {} })[0]",
    "[1].filter(() => Math.random())",
    "[1].concat(window.more).length",
    "[{}].join()",
]


def plain(value):
    return [plain(item) for item in value.items] if isinstance(value.data, list) else value.data


def errors(folder, pack, files=None):
    return said(check([write(folder, pack, files)], skip_images=True).problems)


@pytest.mark.parametrize(
    ("code", "result"),
    [
        ("[5, 6].map((n, at, all) => n * at + all.length)", [2, 8]),
        ("[[1, 'a']].map(function ([n, s]) { return s + n })", ["a1"]),
        ("[1, 2, 3, 4].slice(1, -1)", [2, 3]),
        ("[1, 2, 3].slice(-9).slice()", [1, 2, 3]),
        ("[1].concat([2, [3]], 4)", [1, 2, [3], 4]),
        ("[0, 1, '', 'a', null].filter((x) => x)", [1, "a"]),
        ("[0, 1, '', 'a', null].filter(Boolean).map(String)", ["1", "a"]),
        ("[1, null, 'a', true].join() + [1.5, 2].join(' ')", "1,,a,true1.5 2"),
        ("Array.from({ length: 3 }, (_, n) => n).length", 3),
        ("Array.from('猫狗').flatMap((x) => [x, x])", ["猫", "猫", "狗", "狗"]),
        ("String(7).padStart(4, 'ab') + 'long'.padStart(2) + 'x'.padEnd(2)", "aba7longx "),
        ("('0' + (7).toString()).slice(-2).concat('a', 1)", "07a1"),
        ("[1, 2].includes(2) && !['1'].includes(1)", True),
    ],
)
def test_a_pure_call_gives_what_javascript_gives(tmp_path, code, result):
    (tmp_path / "x.js").write_text(f"module.exports = {code}", encoding="utf-8")
    module = read_module(tmp_path / "x.js", Folder(tmp_path), parse_file)
    assert (plain(module.exports), module.problems_of([module.exports])) == (result, [])


@pytest.mark.parametrize("code", UNREADABLE)
def test_what_cannot_be_read_is_an_error_only_where_a_pack_needs_it(tmp_path, code):
    lines = ["const other = Date.now()", f"const bad = {code}", "const name = 'x'"]
    shared = {"lib.js": "".join(f"export {line}\n" for line in lines)}
    unused = f"import {{ name, bad }} from '../lib.js'\nexport const spare = {code}\n"
    unused += f"export default {OBJECT}"
    assert errors(tmp_path, changed("name: '里斯本'", "name", text=unused), shared) == []
    used = changed("name: '里斯本'", "name: bad", text=unused)
    assert [problem[:2] for problem in errors(tmp_path, used, shared)] == [("lib.js", 2)]


def test_an_unused_field_of_a_shared_object_may_hold_anything(tmp_path):
    shared = {"lib.js": f"module.exports = {{ at: Date.now(), things: {ELEMENTS} }}"}
    assert errors(tmp_path, changed(ELEMENTS, "require('../lib').things"), shared) == []


@pytest.mark.parametrize(
    "statement",
    ["things.pop()", "for (const x of things) x.id = 1", "trim()", "const x = things.sort()"],
)
def test_a_statement_that_might_change_what_a_pack_uses_is_an_error(tmp_path, statement):
    start = f"{statement}\nfunction trim() {{ things.length = 1 }}"
    shared = {"lib.js": f"export const things = {' '.join(ELEMENTS.split())}\n{start}"}
    pack = changed(ELEMENTS, "require('../lib').things", text=LISBON)
    assert {problem[0] for problem in errors(tmp_path, pack, shared)} == {"lib.js"}


@pytest.mark.parametrize("pack", ["export default build()", "export const lisbon = [build()]"])
def test_a_city_that_cannot_be_read_is_never_passed_over(tmp_path, pack):
    assert [problem[:2] for problem in errors(tmp_path, pack)] == [("lisbon.js", 1)]


def test_an_export_that_may_be_a_city_gets_a_warning(tmp_path):
    write(tmp_path, files={"cities/porto.js": "export const CITY = build()"})
    problems = check([tmp_path], skip_images=True).problems
    assert [problem[:2] for problem in said(problems, "warning")] == [("porto.js", 1)]
