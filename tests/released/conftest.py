import pytest

pytest.register_assert_rewrite(
    "tests.released.promises", "tests.released.signatures", "tests.released.stored"
)
collect_ignore_glob = ["*fixtures"]
