"""`minicade art cat`, `magnet`, `sounds` and `prompt`: City Cats' assets."""

from pathlib import Path
from typing import Annotated

import typer

from minicade.core.text import say
from minicade.studio.command.options import ContentOption, FolderOption, JsonOption, LangOption
from minicade.studio.command.output import language, print_json, print_text, print_written

from . import art_group

BaseColour = Annotated[
    str | None, typer.Option("--base-color", metavar="COLOR", help="The fur, such as '#FFA53D'.")
]
Pattern = Annotated[
    str | None,
    typer.Option("--pattern", metavar="NAME", help="solid, tabby, calico, cow or point."),
]
PatternColour = Annotated[
    str | None, typer.Option("--pattern-color", metavar="COLOR", help="The markings.")
]
Accessory = Annotated[
    str | None,
    typer.Option(
        "--accessory",
        metavar="NAME|FILE.svg",
        help="none, tiger_hat, bell, garland, hanbok_hat, lion_mane, evil_eye, bow, scarf, "
        "or your own SVG.",
    ),
]
Expression = Annotated[
    str | None, typer.Option("--expression", metavar="NAME", help="smile, squint or tongue.")
]


@art_group.command("cat")
def draw_cat(
    city: Annotated[str, typer.Argument(help="A city's id, which names the files.")],
    output: FolderOption = Path(),
    content: ContentOption = None,
    base_colour: BaseColour = None,
    pattern: Pattern = None,
    pattern_colour: PatternColour = None,
    accessory: Accessory = None,
    expression: Expression = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Draw a city's cat and its thumbnail. Options override the pack's cat block.

    Example: minicade art cat lisbon --pattern tabby --accessory scarf -o images/cats
    """
    from ..art.cat import write_cat
    from ..looks import cat_look

    look = cat_look(city, content, base_colour, pattern, pattern_colour, accessory, expression)
    print_written(write_cat(look, city.lower(), output), as_json)


@art_group.command("magnet")
def make_magnets(
    icons: Annotated[
        list[Path],
        typer.Argument(metavar="ICON...", help="SVG, PNG, JPEG or WebP files, or folders of them."),
    ],
    output: Annotated[
        Path,
        typer.Option(
            "--output", "-o", metavar="DIR|FILE.png", help="A folder, or a file for one icon."
        ),
    ],
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Turn icons into 128x128 fridge magnets, keeping their names.

    Example: minicade art magnet sprites -o images/elements/lisbon
    """
    from ..art.magnet import write_magnets

    print_written(write_magnets(icons, output), as_json)


@art_group.command("sounds")
def make_sounds(
    output: FolderOption = Path(), as_json: JsonOption = False, lang: LangOption = None
) -> None:
    """Synthesise City Cats' eight sounds as MP3.

    Example: minicade art sounds -o audio
    """
    from ..art.sounds import write_sounds

    print_written(write_sounds(output), as_json)


@art_group.command("prompt")
def print_prompt(
    city: Annotated[str | None, typer.Argument(help="A city whose pack to read.")] = None,
    sheet: Annotated[
        bool, typer.Option("--sheet", help="Ask for a sheet of the city's elements, not its cat.")
    ] = False,
    content: ContentOption = None,
    base_colour: BaseColour = None,
    pattern: Pattern = None,
    pattern_colour: PatternColour = None,
    accessory: Accessory = None,
    expression: Expression = None,
    as_json: JsonOption = False,
    lang: LangOption = None,
) -> None:
    """Print an image generator's prompt for a cat, or for a sheet of a city's elements.

    Example: minicade art prompt lisbon --sheet --content my-content
    """
    from ..art.prompt import cat_prompt, sheet_grid, sheet_prompt
    from ..looks import cat_look
    from ..packs import read_world

    details: dict[str, object] = {}
    if city is None and (sheet or content):
        raise typer.BadParameter("--sheet and --content need a city", param_hint="CITY")
    if city is not None and sheet:
        pack = read_world(content)[0].city(city)
        prompt = sheet_prompt(pack.name, [element.name for element in pack.elements])
        rows, columns = sheet_grid(len(pack.elements))
        details = {"grid": f"{rows}x{columns}", "names": [each.id for each in pack.elements]}
    else:
        look = cat_look(city, content, base_colour, pattern, pattern_colour, accessory, expression)
        prompt = cat_prompt(look)
    if as_json:
        print_json({"prompt": say(prompt, language()), **details})
    else:
        print_text(prompt)
