"""However a pack is written, it gives the same city."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from minicade.core.text import Text
from minicade.games.cats.tools.packs import check, read_world
from tests.games.cats.tools.packs.samples import (
    ELEMENTS,
    EUROPE,
    LEVELS,
    LISBON,
    OBJECT,
    changed,
    line_of,
    write,
)

JSON = re.sub(r",(\s*[]}])", r"\1", re.sub(r"(\w+):", r'"\1":', OBJECT).replace("'", '"'))
WITH_HELPER = changed(LEVELS, "makeLevels(11000)", text=OBJECT)
HELPER_BODY = changed(
    "id: 1, elementCount: 6", "id: 1, seed: base + 1, elementCount: 2 * 3", text=LEVELS
)
DIALECT = f"""import {{ presets }} from '../common/presets.js'
export const lisbon = {{
  id: 'lisbon', contentVersion: 1, continentId: 'europe', countryId: 'portugal', regionId: null,
  sortOrder: 1, bundle: {{ packId: 'main' }}, passport: {{ stampId: 'x' }}, continentName: 'x',
  display: {{ name: '里斯本', nameEn: 'Lisbon', nameJa: 'リスボン', bgColor: '#F2B134',
    tagline: '坐电车找猫猫', taglineEs: 'Hola', funFact: '里斯本建在七座山丘上' }},
  cover: {{ catImage: 'cats/cat_lisbon.png', catThumb: 'cats/small.png', shareAccent: '#fff' }},
  elements: {ELEMENTS.replace("category:", "rarity: 'core', tags: ['a'], category:")},
  levelPresets: presets(11000),
}}
export default lisbon
"""

FORMS = {
    "json": {"cities/lisbon.js": None, "cities/lisbon.json": JSON},
    "json with comments": {"cities/lisbon.js": None, "cities/lisbon.json": f"// hi\n{JSON}"},
    "bare object": f"{OBJECT};",
    "export default": f"export default {OBJECT};",
    "exported later": f"'use strict';\nconst city = {OBJECT}\nmodule.exports = city",
    "named export": f"export const lisbon = {OBJECT}",
    "export list": f"export {{ city as default, city }}\nvar city = {OBJECT}",
    "exports field": f"exports.lisbon = {OBJECT}",
    "chained": f"exports = module.exports = {OBJECT}",
    "guarded": f"const c = {OBJECT}\nif (typeof module !== 'undefined') {{ module.exports = c }}",
    "frozen": f"export default Object.freeze(Object.assign({{}}, ({OBJECT})))",
    "filled in later": f"const c = {changed(LEVELS, 'null', text=OBJECT)}\nc.levels = {LEVELS}\n"
    "module.exports = c",
    "comments": changed("id:", "/* it's “，” {[ */ id // don't\n: /**/", "[\n", "[ // 元素，\n"),
    "keys": "const id = 'lisbon', KEY = 'name'\n"
    + changed("id: 'lisbon'", "id", "name:", "[KEY]:", "nameEn:", "'nameEn':"),
    "templates": "const C = 'lisbon'\n" + re.sub(r"'lisbon_(\d+)'", r"`${C}_\1`", LISBON),
    "escapes": changed("'里斯本'", r"'\u91cc\u{65af}' + `本`", "'Lisbon'", r'"\x4cisbon"'),
    "members": "const T = { colours: ['#000', '#F2B134'] }, { a: [, two = 2] } = { a: [0] }\n"
    + changed(
        "'#F2B134'", "T?.no?.x ?? T['colours'][T.colours.length - 1]", "layers: 2", "layers: two"
    ),
    "numbers": changed("elementCount: 6", "elementCount: 0x10 - 1e1", "layers: 2", "layers: 8 % 3"),
    "spreads": f"const base = {OBJECT}, [first, ...rest] = base.elements\n"
    "export default { name: 'x', ...base, ...null, elements: [first, ...rest] }",
    "hoisted helper": f"module.exports = {WITH_HELPER}\n"
    f"function makeLevels(base) {{ return {HELPER_BODY} }}",
    "arrow helpers": "const el = (n, name, { category = 'food' } = {}) => {\n"
    "  const id = `lisbon_${n < 10 ? '0' + n : n}`\n"
    "  return { id, name, category, image: `elements/lisbon/${id}.png` } }\n"
    + re.sub(r"\{ id: 'lisbon_0?(\d+)', name: (\S+) (.*?), image.*\}", r"el(\1, \2 {\3})", LISBON),
    "require": {
        "cities/lisbon.js": "const { makeLevels } = require('./common')\nmodule.exports = "
        + changed(ELEMENTS, "require('..\\\\DATA\\\\Elements.json')", text=WITH_HELPER),
        "cities/common.js": f"module.exports = {{ makeLevels(base) {{ return {HELPER_BODY} }} }}",
        "data/elements.json": ELEMENTS,
    },
    "import": {
        "cities/lisbon.js": "import base, * as all from './base.js'\n"
        "import { levels as L } from '../common'\n"
        "export default { ...base, id: 'lisbon', elements: all.elements, levels: L }",
        "cities/base.js": f"export const elements = {ELEMENTS}\nexport default "
        + changed(f"elements: {ELEMENTS},", "", "'lisbon'", "'base'", text=OBJECT),
        "common/index.js": "export * from './levels.mjs'",
        "common/levels.mjs": f"export const levels = {LEVELS}",
    },
    "kept elsewhere": {"cities/lisbon.js": "module.exports = require('../a')", "a.js": LISBON},
    "indexes and constants": {
        "cities/index.js": "const all = [require('./lisbon')]\n"
        "module.exports = { all, byId: Object.fromEntries(all.map(c => [c.id, c])) }",
        "cities/all.js": "export { default as lisbon } from './lisbon.js'",
        "continents/index.js": "import europe from './europe.js'\nexport default [europe]",
        "cities/colours.js": "module.exports = { red: '#f00' }",
        "cities/levels.js": f"export const levels = {LEVELS}, first = levels[0]",
        "cities/._lisbon.js": b"\0\5\26\7",
        "cities/notes.txt": "not a pack",
    },
    "letter case": {
        "cities/lisbon.js": None,
        "continents/europe.js": None,
        "Cities/Europe/Lisbon.JS": LISBON,
        "CONTINENTS/europe.Js": EUROPE,
    },
    "dialect": {
        "cities/lisbon.js": DIALECT,
        "common/presets.js": f"export function presets(base) {{\n  return {HELPER_BODY}\n}}",
        "continents/europe.js": changed("bgColor", "themeColor", "cities", "cityIds", text=EUROPE),
    },
    "bom and crlf": LISBON.replace("\n", "\r\n").encode("utf-8-sig"),
    "gbk": LISBON.encode("gbk"),
    "utf-16": LISBON.encode("utf-16"),
    "utf-16 without bom": LISBON.encode("utf-16-be"),
    "stray characters": changed("'蛋挞'", r"' 蛋挞\0\t'", "'food'", "'Ｆood'"),
    "wide spaces": changed("  id:", "\u3000id:\u00a0"),
}


def only_city(folder):
    (city,) = read_world(folder)[0].cities
    return replace(city, file=None)


def test_the_plain_form(tmp_path):
    world, warnings = read_world(write(tmp_path))
    (europe,) = world.continents
    (city,) = europe.cities
    assert (europe.id, europe.name, europe.colour) == ("europe", Text("Europe", "欧洲"), "#6b9bff")
    assert (city.id, city.name, city.colour) == ("lisbon", Text("Lisbon", "里斯本"), "#f2b134")
    assert city.tagline == Text("坐电车找猫猫", "坐电车找猫猫")
    assert city.elements[2].name == Text("蛋挞", "蛋挞")
    assert [element.image for element in city.elements] == [None] * 12
    assert [level.pieces for level in city.levels[::5]] == [(3,) * 6, (6, 3, 3)]
    assert city.levels[4].line == line_of("id: 5")
    assert [warning.severity for warning in warnings] == ["warning"]


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_city_and_no_warning(tmp_path, form):
    files = FORMS[form] if isinstance(FORMS[form], dict) else {"cities/lisbon.js": FORMS[form]}
    folder = write(tmp_path / "form", files=files)
    assert check([folder], skip_images=True).problems == []
    assert only_city(folder) == only_city(write(tmp_path / "plain"))


@given(
    st.lists(st.sampled_from("猫🐱a '\"`\\/*${}[]:,，“”’\n\u2028"), max_size=20).map("".join),
    st.booleans(),
)
def test_any_name_stays_text(tmp_path_factory, name, escaped):
    name = f"</script>，“{name}'"
    pack = changed("'Lisbon'", json.dumps(name, ensure_ascii=escaped))
    assert only_city(write(tmp_path_factory.mktemp("name"), pack)).name.en == name


def test_a_level_made_in_another_file_points_at_the_city_s_own_line(tmp_path):
    city = only_city(write(tmp_path, files=FORMS["dialect"]))
    assert {level.line for level in city.levels} == {line_of("levelPresets", DIALECT)}
