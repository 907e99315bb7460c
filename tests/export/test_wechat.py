import json

import pytest

from minicade.export.wechat import Budgets, OverBudget, export_wechat
from minicade.studio.content import Content, Package
from minicade.support.problems import InputError
from tests.export.wechat_files import MB, export_with, files_in, sizes_on_disk
from tests.starter import edit


def picture(name, size):
    return {f"{name}.png": name.encode().ljust(size, b".")}


def test_a_subpackage_may_fill_its_budget_to_the_byte(folder, tmp_path):
    content = Content(packages={n: Package(None, picture(n, 1000), "g") for n in "ab"})
    full = export_with(content, tmp_path / "out", folder).packages[1].size
    for budget, count in ((full, 1), (full - 1, 2)):
        export_with(content, tmp_path / "out", folder, budgets=Budgets(subpackage=budget))
        assert len(sizes_on_disk(tmp_path / "out")) == 1 + count


def test_any_group_gets_a_safe_name_of_its_own(folder, tmp_path):
    groups = ["Asia", "asia", "asia-2", "亚洲", "欧洲", "../up"]
    content = Content(packages={group: Package(1, {"猫.PNG": b"x"}, group) for group in groups})
    export_with(content, tmp_path / "out", folder)
    names = ["asia", "asia-2", "asia-2-2", "group", "group-2", "up"]
    assert list(sizes_on_disk(tmp_path / "out")) == ["main"] + [f"sub-{name}" for name in names]
    assert all(path.isascii() for path in files_in(tmp_path / "out"))


@pytest.mark.parametrize(
    ("content", "complaint", "largest"),
    [
        (
            Content(Package(None, picture("art/big", 3 * MB) | picture("art/too", MB))),
            "over its budget of 4,000 KB",
            "4,000 KB  art/",
        ),
        (
            Content(packages={"big": Package(None, picture("big", 3 * MB), "far")}),
            "subpackage sub-far is 3,000 KB, over its budget of 2,000 KB",
            "3,000 KB  package big",
        ),
        (
            Content(packages={n: Package(1, picture(n, 1_900_000), n) for n in "abcdefghijklmnop"}),
            "over the budget of 30,000 KB",
            "1,900 KB  sub-a",
        ),
    ],
    ids=["main", "subpackage", "total"],
)
def test_content_over_budget_fails_with_the_table(folder, tmp_path, content, complaint, largest):
    with pytest.raises(OverBudget) as raised:
        export_with(content, tmp_path / "out", folder)
    heading, first_row, *_ = str(raised.value).splitlines()
    assert complaint in heading and first_row.strip() == largest
    assert not (tmp_path / "out").exists()


def test_the_command_reports_sizes_and_budgets(cli, folder, tmp_path):
    more = 'packages={n: Package(n * 600_000, group="far") for n in "ab"}, levels=by_id'
    edit(folder / "tools.py", "levels=by_id", more)
    command = ("export", "wechat", folder, "-o", tmp_path / "out")
    report = cli(*command, "--json", "--appid", "WX0123456789ABCDEF").json
    assert {p["name"]: p["bytes"] for p in report["packages"]} == sizes_on_disk(tmp_path / "out")
    config = json.loads((tmp_path / "out" / "project.config.json").read_text())
    assert (config["appid"], config["compileType"]) == ("wx0123456789abcdef", "game")
    assert "sub-far-2" in cli(*command, "--subpackage-mb", 1).out
    before = files_in(tmp_path / "out")
    over = cli(*command, "--subpackage-mb", 0.5, "--lang", "zh")
    assert over.code == 1 and "超过了 500 KB" in over.err and "600 KB  package b" in over.err
    assert files_in(tmp_path / "out") == before
    assert [cli(*command, "--subpackage-mb", bad).code for bad in (0, "nan", 31)] == [2, 2, 2]
    assert "not an AppID" in cli(*command, "--appid", "wx123").err


def test_a_picture_that_wechat_cannot_show_is_refused(folder, tmp_path):
    with pytest.raises(InputError, match=r"logo\.svg: error: WeChat can use only PNG"):
        export_with(Content(Package(None, {"logo.svg": b"<svg/>"})), tmp_path / "out", folder)


def test_a_later_export_removes_only_its_own_files(folder, tmp_path):
    out = tmp_path / "out"
    export_with(Content(packages={"a": Package(1, picture("a", 9), "far")}), out, folder)
    mine = {"project.private.config.json": b"{}", "sub-far/notes.txt": b"mine"}
    for name, data in mine.items():
        (out / name).write_bytes(data)
    export_wechat(folder, out)
    assert files_in(out) == files_in(export_wechat(folder, tmp_path / "fresh").path) | mine


def test_another_project_is_not_overwritten(folder, tmp_path):
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / "game.js").write_bytes(b"mine")
    with pytest.raises(InputError, match="did not write this file"):
        export_wechat(folder, tmp_path / "out")
    assert files_in(tmp_path / "out") == {"game.js": b"mine"}
