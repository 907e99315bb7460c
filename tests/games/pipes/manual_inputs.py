"""The files that Pipe Rotate's page expects its reader to have."""

from tests.docs.pages import ROOT, blocks


def content(folder):
    for name, field in [("levels/1.json", '"grid"'), ("skins/lava.json", '"water"')]:
        [example] = [block for block in blocks(ROOT / "docs/pipes.md", "json") if field in block]
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(example, encoding="utf-8")


INPUTS = {"my-pipes": content}
