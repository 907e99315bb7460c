"""The starter game as a project with services."""

import shutil

from minicade.export.new_game import STARTER

EVERY_SERVICE = """
[wechat]
rewarded_ad = "adunit-00aa"
interstitial_ad = "adunit-00bb"
ranking = true
events = true
"""


def project_with(folder, settings, **files):
    """A copy of the starter with this `minicade.toml`, and with `bridge="…"` as bridge.js."""
    shutil.copytree(STARTER, folder, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "minicade.toml").write_text(settings, encoding="utf-8")
    for name, text in files.items():
        (folder / f"{name}.js").write_text(text, encoding="utf-8")
    return folder
