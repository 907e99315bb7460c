"""Broken JavaScript, and JavaScript that would need running."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from minicade.games.cats.tools.packs import check
from tests.games.cats.tools.packs.samples import LEVELS, LISBON, changed, line_of, said, write
from tests.games.cats.tools.packs.test_forms import FORMS

OTHER_FAULTS = ("'#F2B134'", "'gold'", "density: 'high'", "density: 'thick'")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("'蛋挞',", "'蛋挞'，", "， is a Chinese comma"),
        ("[6, 3, 3]", "[6、3, 3]", "、 is a Chinese comma"),
        ("name: '蛋挞'", "name：'蛋挞'", "： is Chinese (full-width) punctuation"),
        ("'蛋挞'", "“蛋挞”", "“ is a Chinese quotation mark"),
        ("'蛋挞'", "‘蛋挞’", "‘ is a Chinese quotation mark"),
        ("'蛋挞'", "'蛋挞’", "’ is a Chinese quotation mark"),
        ("'蛋挞'", "‘蛋挞'", "‘ is a Chinese quotation mark"),
        ("'蛋挞'", "'蛋挞", "has no partner"),
        ("'蛋挞'", "蛋挞'", "has no partner"),
        ("'蛋挞'", "'蛋挞\"", "has no partner"),
        ("'Lisbon'", "'Xi'an'", "has no partner"),
        ("'蛋挞',", "'蛋挞'", "a comma is missing"),
        ("'europe',", "'europe'", "a comma is missing"),
        ("03.png' },", "03.png' }", "a comma is missing"),
        ("'蛋挞',", "'蛋挞',,", "one comma too many"),
        ("name: '蛋挞'", "name '蛋挞'", "a colon is missing"),
        ("03.png' },", "03.png',", "the { on this line is never closed"),
        ("03.png' },", "03.png' }},", "this } closes nothing"),
        ("{ id: 'lisbon_03'", "id: 'lisbon_03'", "a { is missing"),
        ("[6, 3, 3]", "[6, 3, 3", "the [ on this line is never closed"),
        ("name: '蛋挞'", "name: ", "syntax error"),
        ("name: '蛋挞'", "name = '蛋挞'", "syntax error"),
        ("'蛋挞',", "'蛋挞';", "syntax error"),
        ("'蛋挞'", "蛋挞", "put it in quotes"),
        ("'蛋挞'", "process.env.NAME", "would need running"),
        ("'蛋挞'", "`${Math.random()}`", "would need running"),
        ("'蛋挞'", "['a'].sort()[0]", "would need running"),
        ("'蛋挞'", "new Date()", "would need running"),
        ("'蛋挞'", "eval('1')", "would need running"),
        ("'蛋挞'", "require('fs')", "cannot be imported"),
        ("'蛋挞'", "require('./gone')", "does not exist"),
        ("name: '蛋挞'", "get name() { return 'a' }", "would need running"),
        ("layers: 3", "layers: 1 / 0", "no usable number"),
        ("layers: 3", "layers: 9 ** 9 ** 9", "no usable number"),
    ],
)
def test_a_fault_is_named_once_and_hides_no_other(tmp_path, old, new, words):
    problems = check([write(tmp_path, changed(old, new, *OTHER_FAULTS))], True).problems
    lines = sorted(map(line_of, (old, "'#F2B134'", "density: 'high'")))
    assert [problem.line for problem in problems] == lines
    assert any(words in text for _, line, text in said(problems) if line == line_of(old))


@pytest.mark.parametrize(("old", "opener"), [("  ],\n  levels", "elements: ["), ("\n}", "module")])
def test_an_unclosed_bracket_is_reported_where_it_opens(tmp_path, old, opener):
    pack = changed(old, "\n  levels" * ("levels" in old), *OTHER_FAULTS)
    problems = check([write(tmp_path, pack)], True).problems
    assert len(problems) == 3
    assert [line for _, line, text in said(problems) if "never closed" in text] == [line_of(opener)]


@pytest.mark.parametrize(
    "code",
    [
        "for (let i = 0; i < 6; i++) {}",
        "while (true) {}",
        "console.log('hi')",
        "module.exports.elements.push({})",
        "module.exports.levels[0].layers += 1",
        "module.exports.name = (() => { if (1) return 1 })()",
    ],
)
def test_a_statement_that_would_need_running(tmp_path, code):
    ((_, line, text),) = said(check([write(tmp_path, LISBON + code)], True).problems)
    assert line == LISBON.count("\n") + 1
    assert "would need running" in text


def test_a_fault_in_an_imported_file_is_reported_there_once(tmp_path):
    pack = changed(LEVELS, "require('./shared')")
    files = {
        "cities/shared.js": "module.exports =\n" + changed("layers: 2,", "layers: 2，", text=LEVELS)
    }
    problems = check([write(tmp_path, pack, files)], True).problems
    assert [fault[:2] for fault in said(problems)] == [("shared.js", 3)]


@pytest.mark.parametrize(
    "pack", ["", "// soon", LISBON.replace("module.exports", "const city"), "<html>", b"\xff\0\0\1"]
)
def test_a_file_without_a_pack_gets_one_error(tmp_path, pack):
    problems = check([write(tmp_path, pack)], True).problems
    assert [fault[:2] for fault in said(problems)] == [("lisbon.js", 1)]


SCRAPS = [
    *"{}[](),:;'\"`\\/.=，“\n",
    "...",
    "=>",
    "${",
    "/*",
    "null",
    "export ",
    "import ",
    "1e999",
]


@settings(max_examples=150)
@given(
    st.sampled_from([form for form in FORMS.values() if isinstance(form, str)]),
    st.lists(st.tuples(st.floats(0, 1), st.integers(0, 9), st.sampled_from(SCRAPS)), max_size=4),
)
def test_any_damage_gives_problems_with_real_lines(tmp_path_factory, pack, edits):
    for where, length, scrap in edits:
        start = int(where**3 * len(pack))
        pack = pack[:start] + scrap + pack[start + length :]
    for problem in check([write(tmp_path_factory.mktemp("damage"), pack)], True).problems:
        assert 1 <= problem.line <= pack.count("\n") + 1
