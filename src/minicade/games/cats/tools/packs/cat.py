"""Read a city's cat: its cover picture and its optional `cat` block."""

from dataclasses import dataclass
from pathlib import Path

from minicade.core.text import Text
from minicade.support.problems import InputError

from ..art.cat import FEATURES, CatLook
from .fields import Field, Record
from .js.values import Value
from .pictures import Pictures

_LEFT_OUT = Text("{fault} (a drawn cat goes without it)", "{fault}（生成猫头像时会忽略它）")
_SYNONYMS = {
    "pattern": {
        "纯色": "solid",
        "虎斑": "tabby",
        "三花": "calico",
        "奶牛": "cow",
        "重点色": "point",
        "siamese": "point",
    },
    "accessory": {
        "虎头帽": "tiger_hat",
        "铃铛": "bell",
        "花环": "garland",
        "韩服小帽": "hanbok_hat",
        "小狮鬃": "lion_mane",
        "恶魔之眼项圈": "evil_eye",
        "蝴蝶结": "bow",
        "围巾": "scarf",
    },
    "expression": {"微笑": "smile", "眯眼": "squint", "吐舌": "tongue"},
}


@dataclass(frozen=True)
class Cat:
    name: Text | None
    image: Path | None
    look: dict[str, str]


def read_cat(block: Field, cover: Record, city: str | None, pictures: Pictures) -> Cat:
    record = block.record()
    name = record.optional("name").optional_text()
    english = record.optional("nameEn").optional_text()
    look = {key: _read_feature(key, record.optional(key), pictures) for key in FEATURES}
    record.warn_of_misspellings()
    image = _read_cover(cover, city, pictures, can_be_drawn=not block.value.absent)
    either = name or english
    return Cat(
        Text(english or either, either) if either else None,
        image,
        {key: value for key, value in look.items() if value},
    )


def _read_cover(
    cover: Record, city: str | None, pictures: Pictures, can_be_drawn: bool
) -> Path | None:
    field, thumb = cover.required("catImage"), cover.optional("catThumb")
    listed = len(pictures.named)
    image = pictures.find(field, "cat", city and f"cat_{city}")
    written = field.value.data
    if image and isinstance(written, str) and image.suffix.lower() != ".svg" and not thumb.given:
        stem, dot, suffix = written.strip().rpartition(".")
        thumb = Field(thumb.name, Value(f"{stem}_thumb{dot}{suffix}", field.place), field.problems)
    pictures.find(thumb, "thumb")
    if image is None:
        del pictures.named[listed + (not can_be_drawn) :]
    return image


def _read_feature(key: str, field: Field, pictures: Pictures) -> str | None:
    """A value that the cat can be drawn with. Any other only warns, as packs put prose here."""
    written = field.optional_text()
    if written is None:
        return None
    if key == "accessory" and written.lower().endswith(".svg"):
        path = pictures.find(field, "accessory")
        return str(path) if path else None
    written = _SYNONYMS.get(key, {}).get(written.lower(), written)
    try:
        CatLook.from_block({key: written})
    except InputError as error:
        field.warn(_LEFT_OUT.format(fault=error.problems[0].message))
        return None
    return written
