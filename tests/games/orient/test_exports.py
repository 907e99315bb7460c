def test_wechat_is_refused_with_the_reason(cli, tmp_path):
    finished = cli("export", "wechat", "orient", "-o", tmp_path / "out")
    assert finished.code == 1 and "no continuous precise location" in finished.err
    assert not (tmp_path / "out").exists()
