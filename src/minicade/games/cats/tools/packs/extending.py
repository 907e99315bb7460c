"""Read a project's cities, and add them to the built-in ones."""

from dataclasses import replace
from functools import cache
from pathlib import Path

from minicade.studio.project import NO_PROJECT, read_project
from minicade.support.problems import InputError

from ..model import BUILT_IN_CONTENT
from .survey import Survey, survey


def survey_project(path: Path, extend: bool = False) -> Survey:
    """Survey a folder as its `minicade.toml` says, if it has one."""
    try:
        project = read_project(path) or NO_PROJECT
    except InputError as error:
        return Survey(path, problems=error.problems, is_found=False)
    found = (_over_built_in if extend or project.extend else survey)(project.content or path)
    return replace(found, project=project)


def _over_built_in(path: Path) -> Survey:
    """The folder's own packs, which may name the built-in cities and continents."""
    cities, continents = _built_in_ids()
    found = survey(path, inherited=cities)
    without_continent = [
        pack for pack in found.without_continent if pack.city.continent not in continents
    ]
    return replace(found, without_continent=without_continent)


@cache
def _built_in_ids() -> tuple[frozenset[str], frozenset[str]]:
    """Of the cities and of the continents. The Studio asks several times for each edit."""
    built_in = survey(BUILT_IN_CONTENT)
    return frozenset(pack.city.id for pack in built_in.cities), frozenset(built_in.continents)


def joined_with_built_in(own: Survey) -> Survey:
    """A pack replaces the built-in one of its id. Built-in cities that it does not list lead."""
    built_in = survey(BUILT_IN_CONTENT)
    cities = {pack.city.id: pack for pack in built_in.cities + own.cities}
    continents = built_in.continents | own.continents
    for name, usual in built_in.continents.items():
        listed = continents[name].unlock_order
        members = [city for city, pack in cities.items() if pack.city.continent == name]
        before = [city for city in usual.unlock_order if city not in listed]
        order = list(dict.fromkeys(before + listed + members))
        continents[name] = replace(continents[name], unlock_order=order)
    return replace(own, cities=list(cities.values()), continents=continents)
