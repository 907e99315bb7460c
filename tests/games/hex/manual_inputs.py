"""The files that Hex Trails' page expects its reader to have."""

from tests.docs.pages import ROOT, blocks


def level_file(path):
    [example] = [block for block in blocks(ROOT / "docs/hex.md", "json") if '"cells"' in block]
    path.write_text(example, encoding="utf-8")


INPUTS = {"level.json": level_file}
