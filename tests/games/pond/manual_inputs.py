"""The files that Pond's page expects its reader to have."""

from tests.docs.pages import DOCS, blocks


def ponds(folder):
    (example,) = [block for block in blocks(DOCS / "pond.md", "json") if '"goals"' in block]
    folder.mkdir()
    (folder / "drought.json").write_text(example, encoding="utf-8")


INPUTS = {"my-ponds": ponds}
