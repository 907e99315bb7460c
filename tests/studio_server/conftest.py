import pytest

from tests.studio_server.client import studio_in


@pytest.fixture
def studio(tmp_path):
    with studio_in(tmp_path / "project") as client:
        yield client
