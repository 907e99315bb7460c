"""A sound pack to vary."""

CATEGORIES = ["landmark"] * 2 + ["food"] * 4 + ["culture", "item", "nature"] * 2
NAMES = "贝伦塔 城堡 蛋挞 沙丁鱼 樱桃酒 鳕鱼 法朵 瓷砖 电车 软木 蓝花楹 海浪"

ELEMENTS = "[\n{}  ]".format(
    "".join(
        f"    {{ id: 'lisbon_{n:02}', name: '{name}', category: '{category}', "
        f"image: 'elements/lisbon/lisbon_{n:02}.png' }},\n"
        for n, (name, category) in enumerate(zip(NAMES.split(), CATEGORIES), start=1)
    )
)
LEVELS = """[
    { id: 1, elementCount: 6, piecesPerElement: 3, layers: 2, density: 'low' },
    { id: 2, elementCount: 7, piecesPerElement: 3, layers: 2, density: 'low' },
    { id: 3, elementCount: 8, piecesPerElement: 3, layers: 3, density: 'medium' },
    { id: 4, elementCount: 9, piecesPerElement: 3, layers: 3, density: 'medium' },
    { id: 5, elementCount: 10, piecesPerElement: 3, layers: 4, density: 'medium_high' },
    { id: 6, elementCount: 3, piecesPerElement: [6, 3, 3], layers: 4, density: 'high' },
  ]"""
OBJECT = f"""{{
  id: 'lisbon', name: '里斯本', nameEn: 'Lisbon', continent: 'europe',
  cover: {{ catImage: 'images/cats/cat_lisbon.png', bgColor: '#F2B134' }},
  culture: {{ tagline: '坐电车找猫猫', funFact: '里斯本建在七座山丘上' }},
  elements: {ELEMENTS},
  levels: {LEVELS},
}}"""
LISBON = f"module.exports = {OBJECT}\n"
EUROPE = """module.exports = { id: 'europe', name: '欧洲', nameEn: 'Europe', bgColor: '#6B9BFF',
  cities: ['lisbon'],
  unlockOrder: ['lisbon'] }
"""


def write(folder, pack=LISBON, files=None):
    """A content folder with Lisbon and Europe. In `files`, None leaves a file out."""
    everything = {"cities/lisbon.js": pack, "continents/europe.js": EUROPE, **(files or {})}
    for name, content in everything.items():
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return folder


def changed(*pairs, text=LISBON):
    """The text with the first of each `old` replaced by its `new`: old, new, old, new…"""
    for old, new in zip(pairs[::2], pairs[1::2]):
        assert old in text
        text = text.replace(old, new, 1)
    return text


def line_of(fragment, text=LISBON):
    return text[: text.index(fragment)].count("\n") + 1


def said(problems, severity="error"):
    """Each problem of that severity as (file name, line, English message)."""
    return [(p.file.name, p.line, p.message.en) for p in problems if p.severity == severity]
