"""WeChat's limits on size, and the table of what takes the room."""

from dataclasses import dataclass

from minicade.core.rules import Json
from minicade.core.text import Text
from minicade.export.result import kilobytes
from minicade.export.wechat.packing import MAIN, WeChatPackage
from minicade.support.problems import InputError, Problem

MEGABYTE = 1_000_000  # a little under WeChat's own, which leaves room for what DevTools adds

_LONGEST_TABLE = 15
_MAIN_OVER = Text(
    "the main package is {size}, over its budget of {budget}; "
    "make its largest parts smaller, or give packages a group:",
    "主包为 {size}，超过了 {budget} 的上限；请缩小其中最大的部分，或给内容包指定分组：",
)
_SUBPACKAGE_OVER = Text(
    "subpackage {name} is {size}, over its budget of {budget}, and cannot be split further; "
    "make it smaller, or raise --subpackage-mb:",
    "分包 {name} 为 {size}，超过了 {budget} 的上限，且无法再拆分；"
    "请缩小它，或调高 --subpackage-mb：",
)
_TOTAL_OVER = Text(
    "all packages together are {size}, over the budget of {budget}:",
    "所有包合计 {size}，超过了 {budget} 的上限：",
)
_OTHERS = Text("{count} more", "其余 {count} 项")
_WITH_ROW = Text("{above}\n{size:>12}  {name}", "{above}\n{size:>12}  {name}")


@dataclass(frozen=True)
class Budgets:
    """In bytes."""

    main: int = 4 * MEGABYTE
    subpackage: int = 2 * MEGABYTE
    total: int = 30 * MEGABYTE


@dataclass(frozen=True)
class PackageSize:
    name: str
    budget: int
    parts: dict[str, int]  # bytes for each thing that takes room

    @property
    def size(self) -> int:
        return sum(self.parts.values())

    def to_json(self) -> Json:
        return {"name": self.name, "bytes": self.size, "budget": self.budget, "parts": self.parts}


class OverBudget(InputError):
    """Each problem has its table, and `packages` has every figure."""

    def __init__(self, problems: list[Problem], packages: list[PackageSize]) -> None:
        super().__init__(problems)
        self.packages = packages


def check_budgets(packed: list[WeChatPackage], budgets: Budgets) -> list[PackageSize]:
    """The size of each package. Raises `OverBudget`."""
    sizes = [
        PackageSize(
            each.name, budgets.main if each.name == MAIN else budgets.subpackage, each.parts
        )
        for each in packed
    ]
    whole = PackageSize("", budgets.total, {package.name: package.size for package in sizes})
    checks = [(size, _MAIN_OVER if size.name == MAIN else _SUBPACKAGE_OVER) for size in sizes]
    problems = [
        Problem(None, None, _with_table(complaint, package))
        for package, complaint in [*checks, (whole, _TOTAL_OVER)]
        if package.size > package.budget
    ]
    if problems:
        raise OverBudget(problems, sizes)
    return sizes


def _with_table(complaint: Text, package: PackageSize) -> Text:
    size, budget = kilobytes(package.size), kilobytes(package.budget)
    message = complaint.format(name=package.name, size=size, budget=budget)
    largest_first = sorted(package.parts.items(), key=lambda part: -part[1])
    for name, used in largest_first[:_LONGEST_TABLE]:
        message = _WITH_ROW.format(above=message, size=kilobytes(used), name=name)
    if rest := [used for _, used in largest_first[_LONGEST_TABLE:]]:
        others = _OTHERS.format(count=len(rest))
        message = _WITH_ROW.format(above=message, size=kilobytes(sum(rest)), name=others)
    return message
