"""What a game gets without writing it: a saved state, and a theme."""

import json
from copy import deepcopy
from dataclasses import dataclass

import pytest
from coloraide import Color
from hypothesis import given
from hypothesis import strategies as st

from minicade.kit.plain_rules import PlainRules
from minicade.kit.themes import theme_from


def containers(inner):
    return st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=2), inner, max_size=3)


STATES = containers(st.recursive(st.none() | st.booleans() | st.integers(), containers))


@dataclass
class Box:
    held: object


class AsJson(PlainRules):
    def start(self, level):
        return deepcopy(level)


class Boxed(PlainRules):
    def start(self, level):
        return Box(deepcopy(level))


def empty(value):
    """Clear every list and dictionary, the innermost first."""
    if isinstance(value, Box):
        empty(value.held)
    elif isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            empty(each)
        value.clear()


@pytest.mark.parametrize("rules", [AsJson(), Boxed()])
@given(level=STATES, later=STATES)
def test_a_plain_state_is_saved_whole_and_shares_nothing(rules, level, later):
    state = rules.start(later)
    data, copy = rules.dump(state), rules.search_copy(level, state)
    empty(state)
    assert json.loads(json.dumps(data)) == data
    loaded = rules.load(level, data)
    empty(data)
    assert loaded == copy == rules.start(later)


def colours(low, high):
    return st.tuples(*[st.integers(low, high)] * 3).map(lambda rgb: "#" + bytes(rgb).hex())


@given(ground=colours(0, 80) | colours(200, 255), accent=colours(0, 255))
def test_a_theme_from_two_colours_can_be_read(ground, accent):
    theme = theme_from(ground, accent)
    for under in (theme.ground, theme.panel, theme.button):
        assert Color(theme.ink).contrast(under) >= 4.5
    for under in (theme.ground, theme.panel):
        assert Color(theme.soft_ink).contrast(under) >= 4
    assert Color(theme.on_accent).contrast(accent) >= 3
