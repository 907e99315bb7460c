import runpy

import pytest
from numba.core import caching

SOURCE = """
from minicade.support.compiling import compiled

@compiled
def double(number):
    return 2 * number
"""


@pytest.fixture
def load(tmp_path):
    (tmp_path / "kernel.py").write_text(SOURCE)
    return lambda: runpy.run_path(str(tmp_path / "kernel.py"), run_name=__name__)["double"]


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
def test_a_damaged_cache_is_mended(tmp_path, load, pattern):
    load()(1)
    (file,) = tmp_path.rglob(pattern)
    file.write_bytes(file.read_bytes()[:40])
    assert load()(2) == 4
    again = load()
    assert again(3) == 6
    assert again.stats.cache_hits


@pytest.mark.parametrize(
    ("owner", "step"),
    [(caching.IndexDataCacheFile, "_open_for_write"), (caching.os, "makedirs")],
    ids=["a full disk", "no folder"],
)
def test_a_cache_that_cannot_be_written_is_done_without(load, monkeypatch, owner, step):
    def fail(*_, **__):
        raise PermissionError

    monkeypatch.setattr(owner, step, fail)
    assert load()(2) == 4
