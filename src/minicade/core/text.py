"""Text in both languages."""

from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

Language: TypeAlias = Literal["en", "zh"]


@dataclass(frozen=True)
class Text:
    """One message in English and Chinese. The reader's language is chosen when it is shown."""

    en: str
    zh: str

    def format(self, **values: object) -> "Text":
        """Fill `{name}` fields in both languages. A value may itself be a `Text`."""
        chinese = values.copy()
        for name in values:
            if isinstance(value := values[name], Text):
                values[name], chinese[name] = value.en, value.zh
        return Text(self.en.format(**values), self.zh.format(**chinese))


Words: TypeAlias = Text | str


def say(words: Words, language: Language) -> str:
    """The words in one language. A plain string, such as a number or a name, is both."""
    if isinstance(words, str):
        return words
    return words.zh if language == "zh" else words.en


def join(separator: Words, parts: list[Words]) -> Text:
    """Join texts, in each language."""
    return Text(
        say(separator, "en").join([say(part, "en") for part in parts]),
        say(separator, "zh").join([say(part, "zh") for part in parts]),
    )


def listing(*facts: Words | None) -> Words:
    """The facts that there are, with dots between."""
    present = [fact for fact in facts if fact]
    return join(" · ", present) if present else ""


def words_from(value: Any) -> Words:
    """Words as content holds them: one text, `[en, zh]`, `{"en", "zh"}`, or None for none."""
    if isinstance(value, dict):
        value = [value.get("en") or value.get("zh", ""), value.get("zh") or value.get("en", "")]
    return Text(value[0], value[1]) if isinstance(value, list) else value or ""
