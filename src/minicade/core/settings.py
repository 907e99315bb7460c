"""The settings that every game has. Those that the player has not chosen follow the device."""

from minicade.core.rules import Json
from minicade.core.saves import Saves
from minicade.core.text import Language

# The names in the record. "calm" is reduced motion.
_SWITCHES = ("muted", "music", "vibration", "calm")


class Settings:
    def __init__(self, saves: Saves, device_language: str, device_reduces_motion: bool) -> None:
        self._saves = saves
        self._device_language: Language = "zh" if device_language[:2].lower() == "zh" else "en"
        self._device_reduces_motion = device_reduces_motion
        self.unshared = False  # a choice that the other games of a site have not heard of
        self.refresh()

    def chosen(self) -> dict[str, Json]:
        return _usable(self._saves.get("settings", {}))

    def choose(self, name: str, value: Json) -> None:
        # Vibration follows the sound until it has a value of its own.
        pinned = {"vibration": self.vibration} if name == "muted" else {}
        self.take_up(pinned | {name: value})
        self.unshared = True

    def take_up(self, choices: Json) -> None:
        """Choices made here, or on another page of the site."""
        if _usable(choices):
            self._saves.put("settings", self.chosen() | _usable(choices))
        self.refresh()

    def refresh(self) -> None:
        chosen = self.chosen()
        self.language: Language = chosen.get("language", self._device_language)
        self.muted: bool = chosen.get("muted", False)
        self.music: bool = chosen.get("music", True)
        self.vibration: bool = chosen.get("vibration", not self.muted)
        self.reduced_motion: bool = chosen.get("calm", self._device_reduces_motion)

    def to_json(self) -> Json:
        audio = {"muted": self.muted, "music": self.music, "vibration": self.vibration}
        return {"language": self.language, "reducedMotion": self.reduced_motion} | audio


def _usable(choices: Json) -> dict[str, Json]:
    return {
        name: value
        for name, value in (choices.items() if isinstance(choices, dict) else ())
        if (name == "language" and value in ("en", "zh"))
        or (name in _SWITCHES and isinstance(value, bool))
    }
