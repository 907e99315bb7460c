"""`minicade art inspect` and `slice`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from minicade.art.sheets.options import Align, Holes
from minicade.cli.groups import art
from minicade.core.text import Text
from minicade.studio.command.options import JsonOption, LangOption
from minicade.studio.command.output import (
    language,
    print_json,
    print_problems,
    print_table,
    print_text,
    print_written,
)
from minicade.support.problems import InputError, Problem, collecting

_NO_DEFECTS = Text("  no defects", "  没有缺陷")
_DEFECT = Text(
    "  {kind} at {where}: {message}\n    {advice}", "  {kind} 位于 {where}：{message}\n    {advice}"
)
_HEADINGS = (Text("name", "名称"), "x", "y", Text("width", "宽"), Text("height", "高"))
_FOUND = Text("Sprites found: {count}", "找到 {count} 个精灵")

GridOption = Annotated[str | None, typer.Option(metavar="RxC", help="Rows and columns, as 4x4.")]


def _pair(text: str, least: int = 1, most: int = 64_000) -> tuple[int, int]:
    numbers = re.fullmatch(r"\s*(\d{1,6})\s*[xX×*,，]\s*(\d{1,6})\s*", text)
    if not numbers or not all(least <= int(number) <= most for number in numbers.groups()):
        raise typer.BadParameter(f"{text} is not two numbers from {least} to {most}, such as 4x4")
    return int(numbers[1]), int(numbers[2])


def _grid(text: str | None) -> tuple[int, int] | None:
    return None if text is None else _pair(text, most=256)


def _align(text: str) -> Align:
    choices: dict[str, Align] = {"cell": "cell", "feet": "feet", "centre": "centre"}
    chosen = choices.get(text.lower().replace("center", "centre").removesuffix("s"))
    if chosen is None:
        raise typer.BadParameter(f"{text} is not one of {', '.join(choices)}", param_hint="--align")
    return chosen


@art.command()
def inspect(
    images: Annotated[list[Path], typer.Argument(help="Pictures, or a manifest for its sources.")],
    size: Annotated[str | None, typer.Option(metavar="WxH", help="The size asked for.")] = None,
    grid: GridOption = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Name each picture's defects: where, how much, and what to do.

    Example: minicade art inspect sheet.png --size 1024x1024 --grid 4x4
    """
    from minicade.art.manifest.verify import inspect_sources
    from minicade.art.sheets.defects import inspect_image

    asked = None if size is None else _pair(size), _grid(grid)
    found = []
    problems: list[Problem] = []
    for path in images:
        with collecting(problems):
            is_manifest = path.suffix.lower() == ".toml"
            found += inspect_sources(path) if is_manifest else [inspect_image(path, *asked)]
    if not found and problems:
        raise InputError(problems)
    print_problems(problems)
    if as_json:
        print_json([inspection.to_json(language()) for inspection in found])
    else:
        for inspection in found:
            print_text("{} ({}×{})".format(inspection.file, *inspection.size))
            for defect in inspection.defects:
                print_text(_DEFECT.format(**defect.to_json(language())))
            if not inspection.defects:
                print_text(_NO_DEFECTS)
            if note := inspection.to_json(language()).get("pixel_art"):
                print_text("  {message}\n    {advice}".format(**note))
    raise typer.Exit(int(bool(problems)))


@art.command("slice", context_settings={"allow_extra_args": True})
def slice_command(
    context: typer.Context,
    sheet: Annotated[Path, typer.Argument(help="A PNG, JPEG or WebP picture.")],
    grid: GridOption = None,
    names: Annotated[
        list[str] | None, typer.Option(metavar="A,B,…", help="Names, in reading order.")
    ] = None,
    square: Annotated[bool, typer.Option("--square", help="Centre a square on each.")] = False,
    frames: Annotated[
        bool, typer.Option("--frames", help="An animation: frames of one size that keep offsets.")
    ] = False,
    align: Annotated[
        str | None,
        typer.Option(metavar="cell|feet|centre", help="What the frames line up. Implies --frames."),
    ] = None,
    fps: Annotated[
        float, typer.Option(min=0.1, max=120, help="The frame rate, for --manifest.")
    ] = 12,
    output: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="DIR", help="Write cleaned PNG files here."),
    ] = None,
    manifest: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Start a manifest in this new file.")
    ] = None,
    holes: Annotated[
        Holes, typer.Option(help="Enclosed patches in the background's colour.")
    ] = "auto",
    clear_at: Annotated[
        list[str] | None, typer.Option(metavar="X,Y", help="Clear the patch or glow at this point.")
    ] = None,
    keep_at: Annotated[
        list[str] | None, typer.Option(metavar="X,Y", help="Keep the patch or glow at this point.")
    ] = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Measure a sheet's sprites, and write them as cleaned PNG files or start a manifest.

    Example: minicade art slice sheet.png --grid 2x2 --names duck,fan,gate,kite -o icons
    """
    from minicade.art.sheets.slicing import slice_sheet
    from minicade.support.outputs import write_outputs

    if context.args and not names:
        raise typer.BadParameter(f"give one sheet at a time, without {context.args[0]}")
    listed = re.split("[,，、]", ",".join([*(names or []), *context.args]))
    frames = frames or align is not None
    if frames and square:
        raise typer.BadParameter("give --frames or --square, not both")
    named = [name.strip() for name in listed if name.strip()]
    sliced = slice_sheet(
        sheet,
        _grid(grid),
        named,
        square,
        frames=frames,
        align=_align(align or "cell"),
        holes=holes,
        clear_at=[_pair(point, least=0) for point in clear_at or []],
        keep_at=[_pair(point, least=0) for point in keep_at or []],
    )
    files = {}
    if manifest:
        from minicade.art.manifest.starter import starter_manifest

        files[manifest] = starter_manifest(sliced, manifest, fps).encode()
    if output:
        files |= {output / name: data for name, data in sliced.png_files().items()}
    write_outputs(files, [sheet])
    print_problems(sliced.warnings)
    if as_json:
        print_json(sliced.to_json(language()))
        return
    print_table(_HEADINGS, ([one.name, *map(str, one.rect)] for one in sliced.sprites))
    print_text(_FOUND.format(count=len(sliced.sprites)))
    print_written([output if sliced.sprites else None, manifest])
