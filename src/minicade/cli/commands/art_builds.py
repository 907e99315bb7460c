"""`minicade art build`, `verify` and `tokens`."""

from pathlib import Path
from typing import Annotated

import typer

from minicade.cli.groups import art
from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.studio.command.options import FolderOption, JsonOption, LangOption
from minicade.studio.command.output import (
    language,
    print_json,
    print_problems,
    print_text,
    print_written,
    problems_json,
    progress_bar,
)
from minicade.support.problems import Problem, has_errors

_BUILDING = Text("Building sprites", "正在构建精灵")
_VERIFIED = Text("{path} is verified.", "{path} 校验通过。")
Manifest = Annotated[Path, typer.Argument(help="A TOML manifest.")]


@art.command()
def build(
    manifest: Manifest, output: FolderOption, as_json: JsonOption = False, lang: LangOption = None
) -> None:
    """Build a manifest's atlases, for PixiJS and Cocos, and a preview page.

    Example: minicade art build art.toml -o built
    """
    from minicade.art.manifest.writing import PREVIEW, write_art

    with progress_bar(_BUILDING) as progress:
        built = write_art(manifest, output, language(), progress)
    files = [str(output / name) for name in built.files]
    _report(built.warnings, as_json, files=files)
    if not as_json:
        print_written([output / PREVIEW])


@art.command()
def verify(
    manifest: Manifest,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="DIR", help="The built files, if moved."),
    ] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Fail if a source has changed, a built file is stale, or a retired version is in use.

    Example: minicade art verify art.toml
    """
    from minicade.art.manifest.verify import verify_art

    _report(verify_art(manifest, output), as_json)
    if not as_json:
        print_text(_VERIFIED.format(path=manifest))


@art.command()
def tokens(
    file: Annotated[Path, typer.Argument(help="A JSON or TOML map of colours, or DTCG tokens.")],
    output: FolderOption,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Turn semantic colours into a strip of swatches, its rectangles and CSS variables.

    Example: minicade art tokens colours.json -o built
    """
    from minicade.art.tokens.strip import write_tokens

    strip = write_tokens(file, output)
    swatches = [
        {"name": frame.name, "color": strip.colours[frame.name], "rect": list(frame.rect)}
        for frame in strip.page.frames
    ]
    files = [str(output / name) for name in strip.files]
    _report(strip.warnings, as_json, size=strip.page.size, tokens=swatches, files=files)
    if not as_json:
        print_written(output / name for name in strip.files)


def _report(problems: list[Problem], as_json: bool, **fields: Json) -> None:
    print_problems(problems)
    if as_json:
        print_json({"ok": not has_errors(problems), **fields, "problems": problems_json(problems)})
    if has_errors(problems):
        raise typer.Exit(1)
