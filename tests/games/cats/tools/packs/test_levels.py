"""Later levels, props, side stacks and hand-made piles, from the pack to the deal."""

import json
from collections import Counter

import pytest

from minicade.games.cats.rules import CatsRules
from minicade.games.cats.tools.deals import level_deal
from minicade.games.cats.tools.packs import check, read_world
from minicade.support.problems import InputError
from tests.games.cats.tools.deals.piles import replay
from tests.games.cats.tools.packs.samples import changed, line_of, said, write

HEAPED = "elementCount: 10, piecesPerElement: 6, layers: 5, density: 'high'"
AIM = "targetPassRate: 0.55"
PLACES = [
    {"x": 1.5 * column + layer % 2 / 2 - 3, "y": 0.5, "layer": layer}
    for layer in range(6)
    for column in range(5)
]


def with_seventh(fields):
    return changed("'high' },\n", f"'high' }},\n    {{ id: 7, {fields} }},\n")


def seventh(folder, fields, attempt=1):
    world, warnings = read_world(write(folder, with_seventh(fields)))
    assert len(warnings) == 1  # that the pictures are not drawn
    return level_deal(world, "lisbon", 7, attempt)[0]


def own(pieces):
    return f"pile: {json.dumps({'tile': {'width': 1, 'height': 1}, 'pieces': pieces})}"


def tower(kinds):
    return own([{"x": 0, "y": 0, "layer": -n, "elementId": k} for n, k in enumerate(kinds)])


def test_side_stacks_lie_face_down_beside_the_pile(tmp_path):
    deal = seventh(tmp_path, f"{HEAPED}, {AIM}, sideStacks: [6, 5, 4]")
    table = CatsRules().start(deal.level)
    columns = Counter(table.pile.places[tile][0] for tile in table.face_down)
    heap = [x for tile, (x, _, _) in enumerate(table.pile.places) if tile not in table.face_down]
    assert [columns[min(columns)], columns[max(columns)], len(heap)] == [10, 5, 45]
    assert min(columns) + 60 < min(heap) and max(heap) < max(columns) - 60
    assert sum(map(table.pile.is_free, table.face_down)) == 3
    assert 0.5 < deal.pass_rate < 0.6 and replay(deal.level, deal.solution).is_cleared()


def test_props_change_the_casual_rate_but_not_the_pile(tmp_path):
    usual = seventh(tmp_path, f"{HEAPED}, {AIM}")
    bare = seventh(tmp_path, f"{HEAPED}, {AIM}, props: {{ remove: 0, shuffle: 0 }}")
    assert bare.level == usual.level | {"props": {"undo": 3, "remove": 0, "shuffle": 0}}
    assert bare.casual_rate < usual.casual_rate - 0.1


def test_kinds_are_dealt_onto_a_hand_made_pile(tmp_path):
    first, second = (seventh(tmp_path, f"{own(PLACES)}, elementCount: 8, {AIM}", n) for n in (1, 2))
    placed = CatsRules().start(first.level)
    drawn = {"tile": {"width": 1, "height": 1}, "pieces": [p | {"elementId": 0} for p in PLACES]}
    assert placed.pile.beneath == CatsRules().start(drawn).pile.beneath
    assert sorted(Counter(placed.kinds).values()) == [3] * 6 + [6] * 2
    assert first.level["pieces"] != second.level["pieces"]
    assert 0.5 < first.pass_rate < 0.6 and replay(first.level, first.solution).is_cleared()


def test_a_printed_deal_is_a_hand_made_pile(tmp_path):
    printed = seventh(tmp_path, f"{HEAPED}, {AIM}, sideStacks: 4").to_json()
    again = seventh(tmp_path, f"pile: {json.dumps(printed)}, {AIM}", attempt=5)
    assert again.level["pieces"] == printed["pieces"]


def test_other_names_stand_for_any_of_the_elements(tmp_path):
    deal = seventh(tmp_path, f"{tower('aabbab')}, targetPassRate: 1")
    kinds = [piece["elementId"] for piece in deal.level["pieces"]]
    assert [kind == kinds[0] for kind in kinds] == [name == "a" for name in "aabbab"]


@pytest.mark.parametrize(
    ("kinds", "complaint"),
    [
        ("aabbccddabcd", "no order of picks was found"),
        ("aaabbb", r"measures 100.0% \(casual, with props: 100%\).*Set targetPassRate to 1.0"),
    ],
)
def test_a_pile_with_its_own_kinds_is_certified_too(tmp_path, kinds, complaint):
    with pytest.raises(InputError, match=f"level 7: .*{complaint}"):
        seventh(tmp_path, f"{tower(kinds)}, {AIM}")


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        (HEAPED, "must set targetPassRate"),
        (f"{HEAPED}, {AIM}, props: {{ hint: 1 }}", 'no prop "hint"'),
        (f"{HEAPED}, {AIM}, props: {{ undo: 10 }}", "from 0 to 9"),
        (f"{HEAPED}, {AIM}, props: 2", "an object"),
        (f"{HEAPED}, {AIM}, sideStacks: true", "from 2 to 20"),
        (f"{HEAPED}, {AIM}, sideStacks: [20, 20, 20]", "60 in side stacks"),
        (f"{AIM}, pile: 'heart'", "an object"),
        (f"{AIM}, pile: []", "has 0 pieces"),
        (f"{AIM}, {tower('aaab')}", "has 4 pieces"),
        (f"{AIM}, {tower('aab')}", '2 of "a"'),
        (f"{AIM}, {tower(['lisbon_01'] * 3 + ['lisbon_99'] * 3)}", 'no element "lisbon_99"'),
        (f"{AIM}, {tower(['a', 'a', None])}", "has no elementId"),
        (f"{AIM}, {tower('abcdefghijklm' * 3)}", "13 kinds"),
        (f"{AIM}, {own(PLACES)}", "elementCount is missing"),
        (f"{AIM}, {own(PLACES)}, elementCount: 8, piecesPerElement: 3", "30 places"),
        (f"{AIM}, {own([PLACES[0] | {'x': 'left'}] + PLACES[1:])}", "x must be a number"),
        (f"{AIM}, {own([PLACES[0] | {'x': 99}] + PLACES[1:])}", "may span 30 tiles"),
        (f"{AIM}, pile: {json.dumps(PLACES)}, elementCount: 8", "a tile is 60 by 60"),
    ],
)
def test_a_mistake_is_named_at_its_line(tmp_path, fields, message):
    pack = with_seventh(fields)
    _, line, first = said(check([write(tmp_path, pack)], skip_images=True).problems)[0]
    assert line == line_of("id: 7", pack)
    assert message in first


@pytest.mark.parametrize(("later", "ok"), [(24, True), (25, False)])
def test_a_pack_has_up_to_thirty_levels(tmp_path, later, ok):
    more = "".join(f"{{ id: {7 + n}, {HEAPED}, {AIM} }},\n" for n in range(later))
    pack = changed("'high' },\n", "'high' },\n" + more)
    assert check([write(tmp_path, pack)], skip_images=True).ok is ok
