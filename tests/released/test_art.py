"""The first release's art manifest and lock keep working."""

import shutil

import pytest

from minicade.art.manifest.verify import verify_art
from minicade.art.manifest.writing import write_art
from tests.released.stored import FOLDER, assert_keeps, read


@pytest.fixture
def art(tmp_path):
    return shutil.copytree(FOLDER / "fixtures/art", tmp_path / "art")


def test_the_lock_still_vouches_for_its_build(art):
    assert verify_art(art / "art.toml") == []
    (art / "built/sprites.json").write_text("{}")
    assert [problem.file.name for problem in verify_art(art / "art.toml")] == ["sprites.json"]


def test_the_manifest_builds_the_same_frames_over_its_old_build(art):
    frames, files = read(art / "built/sprites.json")["frames"], set(art.rglob("*"))
    write_art(art / "art.toml", art / "built", "en")
    assert_keeps(read(art / "built/sprites.json")["frames"], frames)
    assert set(art.rglob("*")) == files
    assert verify_art(art / "art.toml") == []
