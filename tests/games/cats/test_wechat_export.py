import os
import subprocess
import sys

from tests.export.wechat_files import MB, export_with, files_in, sizes_on_disk
from tests.games.cats.wechat_cities import SIXTY, many_cities, six_cities


def test_city_cats_has_a_small_main_package_and_five_cities_in_asia(tmp_path):
    exported = export_with(six_cities(), tmp_path, "cats")
    main, asia = exported.packages
    assert sizes_on_disk(tmp_path) == {"main": main.size, "sub-asia": asia.size}
    assert exported.total == main.size + asia.size
    assert main.size < 1.5 * MB and "package beijing" in main.parts
    others = ["tokyo", "bangkok", "seoul", "singapore", "istanbul"]
    assert list(asia.parts) == [f"package {city}" for city in others]
    assert max(asia.parts.values()) < 190_000
    suffixes = {path.rpartition(".")[2] for path in files_in(tmp_path)}
    assert suffixes == {"js", "json", "png", "mp3", "txt", "ttf", "wasm"}
    notices = (tmp_path / "licences.txt").read_text()
    assert "MicroPython" in notices and "svgpath" in notices


def test_sixty_cities_split_into_subpackages_within_budget(tmp_path):
    content = many_cities(SIXTY)
    exported = export_with(content, tmp_path, "cats")
    sizes = sizes_on_disk(tmp_path)
    assert sizes.pop("main") <= 4 * MB and max(sizes.values()) <= 2 * MB
    assert {"sub-asia", "sub-asia-2", "sub-europe", "sub-europe-2", "sub-africa"} <= set(sizes)
    placed = [(p.name, part[8:]) for p in exported.packages for part in p.parts if " " in part]
    assert [city for _, city in placed] == list(content.packages)
    assert all(home.startswith("sub-" + city.rstrip("0123456789")) for home, city in placed[1:])


def test_another_process_writes_the_same_bytes(tmp_path):
    export_with(six_cities(), tmp_path / "here", "cats")
    program = "from minicade.cli.main import main; main()"
    command = [sys.executable, "-c", program, "export", "wechat", "cats", "-o", tmp_path / "there"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert files_in(tmp_path / "there") == files_in(tmp_path / "here")
