import json
import os
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

from minicade.cli.main import main

pytest_plugins = ["tests.browser.fixtures", "tests.browser.wechat.fixtures"]
pytest.register_assert_rewrite(
    "tests.released.promises", "tests.released.signatures", "tests.released.stored"
)

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def _isolated_environment(tmp_path_factory):
    # The workers of one run share a cache, so that each font, sound and deal is made once.
    base = tmp_path_factory.getbasetemp()
    run = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    os.environ["MINICADE_CACHE"] = str(run / "cache")
    os.environ["LC_ALL"] = "C.UTF-8"


@dataclass
class Finished:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys):
    """Run `minicade` in this process: `cli("check", game, "--json").json`."""

    def run(*arguments):
        capsys.readouterr()
        with pytest.raises(SystemExit) as exit_info:
            main([str(argument) for argument in arguments])
        return Finished(exit_info.value.code, *capsys.readouterr())

    return run
