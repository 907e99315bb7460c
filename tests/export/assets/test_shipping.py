import io

import pytest
from fontTools.ttLib import TTFont

from minicade.export.assets.fonts import BUILT_IN, cut_font
from minicade.export.assets.shipping import ready_to_ship
from minicade.export.bundler import bundle
from minicade.export.conformance import check_game
from minicade.export.host_files import host_file
from minicade.export.html import export_html
from minicade.export.site import export_site
from minicade.export.wechat import export_wechat
from minicade.studio.content import ContentRequest
from minicade.studio.registry import build_content, load_game
from minicade.support.problems import InputError
from tests.assets_game import hum, line_with, write_game


def shipped(folder):
    source = load_game(folder)
    return ready_to_ship(source, bundle(source), build_content(source, ContentRequest()))


@pytest.mark.parametrize("export", [export_html, export_wechat])
@pytest.mark.parametrize(
    ("right", "wrong", "likely"),
    [
        ('image("cat"', 'image("cat.png"', "cat"),
        ('image("tabby"', 'image("cat" if app.clock else "taby"', "tabby"),
        ('sound("pop"', 'sound(name="popp"', "pop"),
        ('music = "river"', 'music = "strol"', "stroll"),
        ('font="round"', 'font="Round"', "round"),
    ],
)
def test_a_misspelt_name_fails_the_export_at_its_line(tmp_path, export, right, wrong, likely):
    with pytest.raises(InputError) as raised:
        export(write_game(tmp_path, (right, wrong)), tmp_path / "out.html")
    (problem,) = raised.value.problems
    assert (problem.file.name, problem.line) == ("game.py", line_with(right))
    assert problem.message.en.endswith(f"did you mean “{likely}”?")
    assert not (tmp_path / "out.html").exists()


@pytest.mark.parametrize(
    "allowed",
    [
        'sound("tap"',
        'sound("cheer", optional=True',
        'sound("voice" if app.content["voiced"] else "pop"',
    ],
)
def test_a_sound_that_a_game_need_not_have_is_no_error(tmp_path, allowed):
    assert shipped(write_game(tmp_path, ('sound("pop"', allowed))).warnings == []


def test_check_reports_a_missing_name_once_and_a_tune_that_clips(tmp_path):
    changes = ('image("cat"', 'image("cot"'), ("Tune(120,", "Tune(120, volume=10,")
    result = check_game(write_game(tmp_path, *changes))
    said = [(problem.line, problem.describe()) for problem in result.problems]
    assert [line for line, words in said if "“cot”" in words] == [line_with('image("cat"')]
    assert [line for line, words in said if "clips" in words] == [line_with("Tune(120")]


def test_check_warns_of_recorded_music_that_clicks(tmp_path):
    folder = write_game(tmp_path)
    (folder / "assets/river.ogg").unlink()
    hum(folder / "assets/river.wav", 1, hz=100.25)
    clicks = [each for each in check_game(folder).problems if "clicks" in each.describe()]
    assert [(each.file.name, each.severity) for each in clicks] == [("river.wav", "warning")]


def test_the_font_keeps_the_characters_of_headings_and_not_of_sentences(tmp_path):
    folder = write_game(tmp_path, ('font="round"', 'font="round", font_characters="鲸"'))
    data = shipped(folder).main.files["font/display.ttf"]
    kept = set(map(chr, TTFont(io.BytesIO(data)).getBestCmap()))
    assert kept >= set("小花园鲸Az09") and "听" not in kept
    assert len(data) < 60_000


def test_a_font_can_keep_just_the_title_and_chosen_characters(tmp_path):
    chosen = 'font="round", font_characters="鲸", font_scans_texts=False'
    data = shipped(write_game(tmp_path, ('font="round"', chosen))).main.files["font/display.ttf"]
    kept = map(chr, TTFont(io.BytesIO(data)).getBestCmap())
    assert {letter for letter in kept if "一" <= letter <= "鿿"} == set("花园鲸")


@pytest.mark.parametrize("name", BUILT_IN)
def test_each_built_in_font_has_chinese_latin_and_its_licence(name):
    font = cut_font(name, [], "开始Play\U0001f431")
    assert set(font.characters) == set("开始Play")
    assert "SIL OPEN FONT LICENSE" in font.notice and "Copyright" in font.notice


def test_every_export_carries_the_licence_of_a_games_own_font(tmp_path):
    folder = write_game(tmp_path, ('font="round"', 'font="title"'))
    (folder / "assets/title.ttf").write_bytes(host_file("font-round.ttf"))
    (folder / "assets/LICENSE.txt").write_text("Free for gardens </template>")
    export_site([folder], tmp_path / "site")
    export_wechat(folder, tmp_path / "wechat")
    for file in ("site/licences.txt", "wechat/licences.txt"):
        assert "Free for gardens" in (tmp_path / file).read_text("utf-8")
    page = export_html(folder, tmp_path / "game.html").path.read_text("utf-8")
    assert "Free for gardens &lt;/template&gt;" in page


def test_a_broken_font_is_named(tmp_path):
    folder = write_game(tmp_path, ('font="round"', 'font="title"'))
    (folder / "assets/title.ttf").write_bytes(host_file("font-round.ttf")[:3000])
    with pytest.raises(InputError, match=r"title\.ttf: error: this is not a TTF"):
        shipped(folder)


def test_a_paired_font_is_the_same_whenever_it_is_cut(tmp_path, monkeypatch):
    cuts = []
    for day in (1, 2):
        monkeypatch.setenv("MINICADE_CACHE", str(tmp_path / str(day)))
        monkeypatch.setenv("SOURCE_DATE_EPOCH", str(day * 86_400))
        cuts.append(cut_font("round", [], "开始Play"))
    assert cuts[0] == cuts[1]
    assert "KuaiLe" in cuts[0].notice and "Fredoka" in cuts[0].notice
