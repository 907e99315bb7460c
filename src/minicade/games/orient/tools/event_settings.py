"""`event.toml`: what an organiser sets for a whole content folder."""

from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.files import parse_toml, read_text
from minicade.support.problems import InputError, Problem

from ..screens.map.settings import is_tile_address
from .courses import Options

FILE_NAME = "event.toml"

_UNKNOWN = Text(
    '"{name}" is no setting; there are: {names}', "没有“{name}”这项设置；可用的有：{names}"
)
_BAD_VALUE = Text('"{name}" is not valid: {cause}', "“{name}”的值无效：{cause}")


class EventSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)

    crs: str | None = Field(default=None, coerce_numbers_to_str=True)
    mode: Literal["classic", "score", "snake", "coins"] | None = None
    radius: float | None = Field(default=None, ge=1, le=1000)
    time_limit: float | None = Field(default=None, gt=0, le=10000)
    penalty: float | None = Field(default=None, ge=0, le=1e6)
    points: Literal["file", "flat", "down", "up"] | None = None
    background: Literal["own", "tiles", "grid"] = "own"
    tiles: str | None = None
    credit: str = ""
    gcj02: bool = False
    locked: bool = False

    @field_validator("mode", "points", "background", mode="before")
    @classmethod
    def _in_any_case(cls, value: object) -> object:
        return value.strip().lower() if isinstance(value, str) else value

    @field_validator("tiles")
    @classmethod
    def _is_address(cls, url: str | None) -> str | None:
        if url is not None and not is_tile_address(url):
            raise ValueError("https://…/{z}/{x}/{y}")
        return url

    def options(self) -> Options:
        return Options(self.mode, self.radius, self.time_limit, self.penalty, self.points)

    def tile_source(self) -> Json:
        if self.tiles is None:
            return None
        credit = self.credit or f"© {self.tiles.split('/')[2]}"
        return {"url": self.tiles, "credit": credit, "gcj02": self.gcj02}


def read_event_settings(path: Path) -> EventSettings:
    text = read_text(path)
    values = parse_toml(text, path)
    try:
        return EventSettings.model_validate({name.lower(): values[name] for name in values})
    except ValidationError as error:
        problems = []
        for fault in error.errors():
            name = str(fault["loc"][0])
            lines = enumerate(text.lower().splitlines(), 1)
            line = next((at for at, words in lines if words.strip().startswith(name)), None)
            message = _BAD_VALUE.format(name=name, cause=fault["msg"])
            if fault["type"] == "extra_forbidden":
                message = _UNKNOWN.format(name=name, names=", ".join(EventSettings.model_fields))
            problems.append(Problem(path, line, message))
        raise InputError(problems) from None
