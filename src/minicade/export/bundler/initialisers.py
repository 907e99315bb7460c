"""Write a dataclass's `__init__` as source, because the device has no compiler."""

import ast


def has_plain_fields(cls: ast.ClassDef, fields: list[ast.AnnAssign]) -> bool:
    """Whether its own text says all there is to know. Others get a slower, general `__init__`."""
    defaults = [field.value is not None for field in fields]
    # A call may be `field(...)`, under any name.
    has_call = any(isinstance(field.value, ast.Call) for field in fields)
    return not cls.bases and not has_call and defaults == sorted(defaults)


def initialiser_maker(name: str, cls: ast.ClassDef, fields: list[ast.AnnAssign]) -> str:
    """A function that takes the fields' defaults, and gives the `__init__`."""
    names = [ast.unparse(field.target) for field in fields]
    parameters = [
        f"{names[at]}=defaults[{at}]" if field.value else names[at]
        for at, field in enumerate(fields)
    ]
    body = [f"_self.{field} = {field}" for field in names]
    if any(isinstance(line, ast.FunctionDef) and line.name == "__post_init__" for line in cls.body):
        body.append("_self.__post_init__()")
    return (
        f"def {name}(defaults):\n"
        f" def __init__({', '.join(['_self', *parameters])}): {'; '.join(body or ['pass'])}\n"
        " return __init__"
    )
