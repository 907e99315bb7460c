from minicade.support.folders import files_under


def test_only_what_people_wrote_is_listed_and_a_link_loop_ends(tmp_path):
    own = ["a.py", "levels/1.json"]
    others = [".git/HEAD", ".DS_Store", "__pycache__/a.pyc", "__MACOSX/1.json", "env/pyvenv.cfg"]
    for name in [*own, *others, "env/lib/b.py", "node_modules/c/c.js"]:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    (tmp_path / "levels/up").symlink_to(tmp_path)
    for follow_links in (False, True):
        assert list(files_under(tmp_path, follow_links)) == [tmp_path / name for name in own]
