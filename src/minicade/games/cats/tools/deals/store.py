"""The file format of baked deals, in a content folder's `baked/` and in the cache."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.support.files import MEGABYTE, read_json
from minicade.support.outputs import write_atomically
from minicade.support.problems import InputError

from ...rules import allowance
from ...rules.deal import decode, encode
from .batches import BakedDeal, Batch, BatchSpec

VERSION = 1


class Damaged(Exception):
    """The file does not hold deals as this version writes them."""


class Newer(Damaged):
    """A later version wrote the file."""


def write_batches(path: Path, batches: dict[BatchSpec, Batch]) -> None:
    """Write one deal a line, which keeps a diff readable."""
    entries = []
    for spec, batch in batches.items():
        rows = ",\n".join(
            json.dumps([deal.code, deal.pass_rate, deal.attentive_rate]) for deal in batch.deals
        )
        words = batch.complaint and {"en": batch.complaint.en, "zh": batch.complaint.zh}
        warning = json.dumps(words, ensure_ascii=False)
        entries.append(f'"{spec.key}": {{"warning": {warning}, "deals": [\n{rows}\n]}}')
    body = ",\n".join(entries)
    write_atomically(path, f'{{"version": {VERSION}, "batches": {{\n{body}\n}}}}\n')


def read_batches(path: Path, specs: list[BatchSpec]) -> dict[BatchSpec, Batch]:
    """Those of the specs that the file fills. Raises `Damaged`."""
    try:
        if not path.exists():
            return {}
        stored = read_json(path, 8 * MEGABYTE)
        if stored["version"] > VERSION:
            raise Newer
        entries = {spec: stored["batches"].get(spec.key) for spec in specs}
        return {spec: _batch(spec, entry) for spec, entry in entries.items() if entry}
    except (InputError, OSError, AttributeError, LookupError, TypeError, ValueError) as error:
        raise Damaged from error


def _batch(spec: BatchSpec, entry: Json) -> Batch:
    deals, element_ids = [], list(spec.element_ids)
    wanted = {"props": dict(spec.level.props)}
    for row, seed in zip(entry["deals"], spec.seeds, strict=True):
        deal = BakedDeal(*row)
        level = decode(deal.code, element_ids)
        pieces = Counter(piece["elementId"] for piece in level["pieces"])
        fits = level["seed"] == seed and sorted(pieces.values()) == sorted(spec.level.pieces)
        if not (fits and 0 <= deal.pass_rate <= 1 and 0 <= deal.attentive_rate <= 1):
            raise Damaged
        if allowance(level) != allowance(wanted):
            deal = replace(deal, code=encode(level | wanted, element_ids))
        deals.append(deal)
    warning = entry["warning"]
    return Batch(tuple(deals), Text(str(warning["en"]), str(warning["zh"])) if warning else None)
