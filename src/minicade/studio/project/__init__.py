"""`minicade.toml`, which makes a folder a project."""

from minicade.studio.project.model import FILE_NAME, NO_PROJECT, Project
from minicade.studio.project.reading import read_project

__all__ = ["FILE_NAME", "NO_PROJECT", "Project", "read_project"]
