"""Take typed fields from a pack's objects, reporting whatever is wrong and carrying on."""

import re
import unicodedata

from minicade.core.text import Text
from minicade.support.problems import Problem
from minicade.support.spelling import likely_word

from .js.values import Place, Special, Value, as_string, quote

MAX_TEXT = 300
ID_PATTERN = "[a-z0-9_]{1,40}"

_MISSING = Text("{field} is missing", "缺少 {field}")
_MUST_BE = Text("{field} must be {expected}, not {found}", "{field} 应为{expected}，现在是 {found}")
_TOO_LONG = Text(
    "{field} has {length} characters; the most is {limit}",
    "{field} 有 {length} 个字，最多 {limit} 个",
)
_MISSPELT = Text(
    "unknown field {key}; did you mean {likely}?", "不认识字段 {key}，是不是 {likely}？"
)
_NO_EFFECT = Text(
    "the field {key} has no effect: City Cats has no such setting",
    "字段 {key} 不起作用：城市抓猫猫没有这项设置",
)
# A field with one of these words in its name was meant to change how the game plays.
_PLAY_WORDS = {
    *("difficulty", "hardness", "timer", "timeout", "countdown", "seconds", "duration", "limit"),
    *("move", "live", "tray", "slot", "prop", "hint", "undo", "shuffle", "revive", "star", "score"),
    *("rate", "tile", "piece", "layer", "layout", "locked", "unlocked", "music", "bgm", "sound"),
}
_TEXT = Text("text that is not empty", "非空的文字")
_OBJECT = Text("an object, {…}", "对象 {…}")
_LIST = Text("a list, […]", "列表 […]")
_COLOUR = Text("a hex colour such as '#F2B134'", "十六进制颜色（例如 '#F2B134'）")
_ID = Text(
    "up to 40 lower-case letters (digits and _ are allowed)",
    "不超过 40 个小写字母（可含数字和 _）",
)
_WHOLE = Text("a whole number from {low} to {high}", " {low} 到 {high} 的整数")


class Field:
    """One value of a pack. Each reading gives None if it is absent or has a reported problem."""

    def __init__(self, name: str, value: Value, problems: list[Problem]) -> None:
        self.name = name
        self.value = value
        self.problems = problems

    @property
    def place(self) -> Place:
        return self.value.place

    @property
    def given(self) -> bool:
        return not (self.value.absent or self.value.unknown)

    def error(self, message: Text) -> None:
        self.problems.append(self.place.problem(message))

    def warn(self, message: Text) -> None:
        self.problems.append(self.place.problem(message, "warning"))

    def must_be(self, expected: Text) -> None:
        if not self.value.unknown:
            self.error(_MUST_BE.format(field=self.name, expected=expected, found=self._shown()))

    def text(self, limit: int = MAX_TEXT) -> str | None:
        if not self.given:
            return None
        text = clean(self.value.data) if isinstance(self.value.data, str) else ""
        if not text:
            self.must_be(_TEXT)
            return None
        length = len(unicodedata.normalize("NFC", text) if len(text) < MAX_TEXT else text)
        if length > limit:
            self.error(_TOO_LONG.format(field=self.name, length=length, limit=limit))
            return None
        return text

    def optional_text(self) -> str | None:
        """Text for which '' means that it is not written yet."""
        return None if self.value.data == "" else self.text()

    def matching(self, pattern: str, expected: Text) -> str | None:
        if isinstance(self.value.data, str) and re.fullmatch(pattern, self.value.data):
            return self.value.data
        if self.given:
            self.must_be(expected)
        return None

    def identifier(self) -> str | None:
        return self.matching(ID_PATTERN, _ID)

    def colour(self) -> str | None:
        """As `#rrggbb`."""
        colour = self.matching("#(?:[0-9a-fA-F]{3}){1,2}", _COLOUR)
        if colour and len(colour) == len("#rgb"):
            colour = "#" + "".join(digit * 2 for digit in colour[1:])
        return colour and colour.lower()

    def whole(self, low: int, high: int) -> int | None:
        data = self.value.data
        if isinstance(data, float) and data.is_integer() and low <= data <= high:
            return int(data)
        if self.given:
            self.must_be(_WHOLE.format(low=low, high=high))
        return None

    def items(self, most: int = 1000) -> "list[Field] | None":
        """A list's items, up to `most`; the caller refuses a list anywhere near that long."""
        if not isinstance(self.value.data, list):
            if self.given:
                self.must_be(_LIST)
            return None
        items = []
        for index, value in enumerate(self.value.data[:most]):
            items.append(Field(f"{self.name}[{index}]", value, self.problems))
            if value.absent:
                items[-1].error(_MISSING.format(field=items[-1].name))
        return items

    def record(self) -> "Record":
        if self.given and not isinstance(self.value.data, dict):
            self.must_be(_OBJECT)
            return Record(self.name, Value(Special.UNKNOWN, self.place), self.problems)
        return Record(self.name, self.value, self.problems)

    def _shown(self) -> str:
        data = self.value.data
        if isinstance(data, str):
            return quote(data)
        if isinstance(data, list | dict):
            return "[…]" if isinstance(data, list) else "{…}"
        return (as_string(data) or ("null" if self.value.absent else "function"))[:20]


class Record:
    """An object of a pack. Fields that nobody asks for are ignored, unless meant for the game."""

    def __init__(self, name: str, value: Value, problems: list[Problem]) -> None:
        self.value = value
        self._prefix = f"{name}." if name else ""
        self._problems = problems
        self._known: set[str] = set()
        self._absent: list[str] = []

    def has(self, key: str) -> bool:
        return key in self.value.entries and not self.value.entries[key].absent

    def optional(self, *keys: str) -> Field:
        """The field under the first of these names that is there."""
        self._known.update(keys)
        for key in keys:
            if self.has(key):
                return Field(self._prefix + key, self.value.entries[key], self._problems)
        self._absent += keys
        nothing = Special.UNKNOWN if self.value.unknown or self.value.damaged else None
        return Field(self._prefix + keys[0], Value(nothing, self.value.place), self._problems)

    def required(self, *keys: str) -> Field:
        field = self.optional(*keys)
        if not field.value.absent:
            return field
        place = self.value.key_places.get(keys[0], self.value.place)
        self._problems.append(place.problem(_MISSING.format(field=field.name)))
        return Field(field.name, Value(Special.UNKNOWN, place), self._problems)

    def warn_of_misspellings(self) -> None:
        """Call once every field has been asked for."""
        for key in list(self.value.entries)[:200]:
            absent = (word for word in self._absent if not _is_translation(key, word))
            if key not in self._known and (
                (likely := likely_word(key, absent)) or _is_about_play(key)
            ):
                message = (_MISSPELT if likely else _NO_EFFECT).format(
                    key=quote(key), likely=likely
                )
                self._problems.append(self.value.key_places[key].problem(message, "warning"))


def clean(text: str) -> str:
    """Text without the control characters that a terminal, XML or a font would trip on."""
    return re.sub(r"[\0-\t\v-\x1f\x7f-\x9f]", " ", text).strip()


def _is_about_play(key: str) -> bool:
    words = [word.lower() for word in re.findall("[A-Z]?[a-z]+|[A-Z]+(?![a-z])", key[:100])]
    is_time = "".join(words) in ("time", "timelimit", "maxtime")  # but not `createTime`
    return is_time or any({word, word.removesuffix("s")} & _PLAY_WORDS for word in words)


def _is_translation(written: str, word: str) -> bool:
    """Whether it is, say, `taglineEs` or `taglineKey` beside `taglineEn`."""
    stem = word.removesuffix("En")
    return stem != word and bool(re.fullmatch(f"{stem}(?!En)[A-Z][a-z]+", written))
