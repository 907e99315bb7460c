"""The parameters of a cat, as a pack's `cat` block gives them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from minicade.art.colours import parse_colour
from minicade.core.text import Text
from minicade.support.problems import InputError, Problem

FEATURES = ("baseColor", "pattern", "patternColor", "accessory", "expression")
# Each choice, with its words in a prompt. `{colour}` is the pattern's colour.
PATTERNS = {
    "solid": Text("no markings", "纯色无花纹"),
    "tabby": Text("{colour} tabby stripes", "{colour} 虎斑条纹"),
    "calico": Text("calico patches of {colour} and charcoal", "{colour} 与炭黑色的三花斑块"),
    "cow": Text("large {colour} cow patches", "大块的 {colour} 奶牛斑"),
    "point": Text("a {colour} Siamese mask and ears", "{colour} 的暹罗重点色面部和耳朵"),
}
EXPRESSIONS = {
    "smile": Text("smiling, with big round eyes", "圆圆的大眼睛，面带微笑"),
    "squint": Text("squinting happily", "开心地眯着眼"),
    "tongue": Text("sticking out the tip of its tongue", "吐着小舌头"),
}
ACCESSORIES = {
    "none": Text("no accessory", "不戴配饰"),
    "tiger_hat": Text("a red Chinese tiger hat", "戴红色虎头帽"),
    "bell": Text("a lucky-cat bell collar and one raised paw", "戴招财猫铃铛项圈，举起一只爪子"),
    "garland": Text("a Thai garland of jasmine and marigolds", "戴茉莉与万寿菊编成的泰式花环"),
    "hanbok_hat": Text("a Korean gat hat with a string of beads", "戴系着珠链的韩式黑笠"),
    "lion_mane": Text("a little lion's mane", "围着一圈小狮子鬃毛"),
    "evil_eye": Text("fluffy cheeks and a blue evil-eye collar", "两颊毛发蓬松，戴恶魔之眼项圈"),
    "bow": Text("a pink bow by one ear", "耳边系粉色蝴蝶结"),
    "scarf": Text("a striped scarf", "围条纹围巾"),
}

_NOT_A_COLOUR = Text(
    "the cat's {key} is “{value}”, not a colour such as #FFA53D",
    "猫的 {key} 是“{value}”，不是 #FFA53D 这样的颜色",
)
_NOT_A_CHOICE = Text(
    "the cat's {key} is “{value}”; use one of: {choices}",
    "猫的 {key} 是“{value}”，请从这些里面选：{choices}",
)


@dataclass(frozen=True)
class CatLook:
    """A cat's coat, accessory and expression."""

    base_colour: str = "#ffa53d"
    pattern: str = "solid"
    pattern_colour: str = "#8a5a3c"
    accessory: str | Path = "none"  # a built-in name, or the user's SVG
    expression: str = "smile"

    @classmethod
    def from_block(cls, block: Mapping[str, str]) -> "CatLook":
        """Read a `cat` block, whose keys are all optional. An `InputError` lists every fault."""
        faults: list[Text] = []

        def colour(key: str, default: str) -> str:
            value = block.get(key, "").strip() or default
            parsed = _hex_colour(value) or _hex_colour(f"#{value}")
            if parsed is None:
                faults.append(_NOT_A_COLOUR.format(key=key, value=value))
            return parsed or default

        def choice(key: str, default: str, choices: Collection[str], other: str = "") -> str:
            value = block.get(key, "").strip() or default
            name = value.lower().replace("-", "_").replace(" ", "_")
            if name not in choices:
                listed = ", ".join(choices) + other
                faults.append(_NOT_A_CHOICE.format(key=key, value=value, choices=listed))
            return name

        accessory = block.get("accessory", "").strip()
        look = cls(
            colour("baseColor", cls.base_colour),
            choice("pattern", cls.pattern, PATTERNS),
            colour("patternColor", cls.pattern_colour),
            Path(accessory)
            if accessory.lower().endswith(".svg")
            else choice("accessory", "none", ACCESSORIES, other=", FILE.svg"),
            choice("expression", cls.expression, EXPRESSIONS),
        )
        if faults:
            raise InputError(Problem(None, None, fault) for fault in faults)
        return look


def _hex_colour(text: str) -> str | None:
    colour = parse_colour(text)
    return colour._replace(alpha=255).css if colour and colour.alpha else None
