"""Two cities as a team keeps them: deep in a source tree, among other code."""

from .samples import CATEGORIES

_CITY = """import {{ ladder }} from '../lib/ladder.js'
import {{ souvenirs }} from '../lib/souvenirs.js'

export const loadedAt = new Date().toISOString()
export default {{
  id: '{id}', name: '{zh}', nameEn: '{en}', continent: 'asia',
  cover: {{ catImage: 'images/cats/cat_{id}.png', bgColor: '#3377AA' }},
  culture: {{ tagline: '港口有猫', funFact: '这里的码头很长' }},
  elements: souvenirs('{id}', '甲乙丙丁戊己庚辛壬癸子丑'),
  levels: ladder,
}}
"""
FILES = {
    "package.json": '{"name": "port-cats", "type": "module"}',
    "jsconfig.json": '{"compilerOptions": {}, // for the editor\n}',
    "game.js": "import Main from './src/main.js'\nnew Main().start()\n",
    ".vscode/settings.json": "{}",
    "node_modules/atlas/cities/paris.js": "module.exports = { id: 'paris', elements: [] }",
    "tests/cities/broken.js": "export default { id: 'Broken', elements: 0 }",
    "src/data/lib/souvenirs.js": f"""const KINDS = {CATEGORIES}
export const souvenirs = (city, names) => Array.from(names, (name, at) => {{
  const id = [city, String(at + 1).padStart(2, '0')].join('_')
  return {{ id, name, category: KINDS[at], image: `elements/${{city}}/${{id}}.png` }}
}})
export class Shelf {{ count = 0 }}
""",
    "src/data/lib/ladder.js": """export const ladder = Array.from({ length: 6 }, (_, step) => ({
  id: step + 1, elementCount: 4 + step, piecesPerElement: 3, layers: 2, density: 'low',
}))
export const cache = {}
for (let n = 0; n < 3; n++) cache[n] = Math.random()
""",
    "src/data/cities/qingdao.js": _CITY.format(id="qingdao", zh="青岛", en="Qingdao"),
    "src/data/cities/yantai.js": _CITY.format(id="yantai", zh="烟台", en="Yantai"),
    "src/data/cities/yantai.test.js": "test('it loads', () => { elements: 1 })",
    "src/data/cities/index.js": "export default new Set([await import('./yantai.js')])",
    "src/data/continents/coast.js": "export const ports = [{ id: 'a', name: '甲' }].sort()",
}


def write_team_folder(folder, more=None):
    for name, text in (FILES | (more or {})).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder
