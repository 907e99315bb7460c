"""A Numba type that holds one yes or no for each of 512 playouts, which are its lanes.

It has `&`, `|`, `^` and `~`. LLVM lowers these to the widest vectors that the processor has, so
results are the same on every machine. A `Number` is a tuple of lanes, lowest bit first: one
whole number for each playout, added the way a circuit does it.

Numba does not watch this file: after changing it, touch `kernel.py` to have that compiled again.
"""

# Numba's compiler interface has no type annotations.
# mypy: disable-error-code="attr-defined, import-untyped, no-untyped-call"

import inspect
import operator
from collections.abc import Callable
from typing import Any, TypeAlias, cast

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.datamodel import default_manager
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable
from numpy.typing import NDArray

Lanes: TypeAlias = Any
Number: TypeAlias = Any
Rows: TypeAlias = NDArray[np.uint64]  # lanes in memory, `WORDS` words a row

WORDS = 8
LANES = 64 * WORDS
NUMBER_BITS = 11

_WORD = ir.IntType(64)
_VECTOR = ir.VectorType(_WORD, WORDS)
_NONE = ir.Constant(_VECTOR, None)
_ALL = ir.Constant(_VECTOR, [_WORD(-1)] * WORDS)


class LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__("Lanes")


@register_model(LanesType)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, numba_type: Any) -> None:
        super().__init__(manager, numba_type, _VECTOR)


_LANES = LanesType()
_NUMBER = types.UniTuple(_LANES, NUMBER_BITS)
_ROWS = types.Array(types.uint64, 1, "C")


def _instruction(result: Any, *operands: Any) -> Callable[[Any], Callable[..., Any]]:
    """Turn `emit(builder, *operands)`, which writes LLVM instructions, into a Numba function."""

    def define(emit: Callable[..., Any]) -> Callable[..., Any]:
        def typed(context: Any, *given: Any) -> Any:
            return result(*operands), lambda _, builder, __, values: emit(builder, *values)

        typed.__name__ = emit.__name__
        typed.__signature__ = inspect.signature(emit)
        return cast(Callable[..., Any], intrinsic(typed))

    return define


def _operator(symbol: Any, arity: int, emit: Callable[..., Any]) -> None:
    @type_callable(symbol)
    def typer(context: Any) -> Any:
        if arity == 1:
            return lambda a: _LANES if a == _LANES else None
        return lambda a, b: _LANES if a == b == _LANES else None

    lower_builtin(symbol, *[_LANES] * arity)(lambda _, builder, __, values: emit(builder, *values))


for _symbols, _emit in (
    ((operator.and_, operator.iand), ir.IRBuilder.and_),
    ((operator.or_, operator.ior), ir.IRBuilder.or_),
    ((operator.xor, operator.ixor), ir.IRBuilder.xor),
):
    for _symbol in _symbols:
        _operator(_symbol, 2, _emit)
_operator(operator.invert, 1, lambda builder, lanes: builder.xor(lanes, _ALL))


@_instruction(_LANES)
def no_lanes(builder: Any) -> Lanes:
    return _NONE


@_instruction(_LANES, _ROWS, types.int64)
def load(builder: Any, rows: Any, row: Any) -> Lanes:
    return builder.load(_address(builder, rows, row), align=8)


@_instruction(_LANES, _ROWS, types.int64, _LANES)
def store(builder: Any, rows: Any, row: Any, lanes: Lanes) -> Lanes:
    builder.store(lanes, _address(builder, rows, row), align=8)
    return lanes


@_instruction(types.boolean, _LANES)
def any_lane(builder: Any, lanes: Lanes) -> Any:
    words = builder.bitcast(builder.icmp_unsigned("!=", lanes, _NONE), ir.IntType(WORDS))
    return builder.icmp_unsigned("!=", words, words.type(0))


@_instruction(types.int64, _LANES)
def count_lanes(builder: Any, lanes: Lanes) -> Any:
    return builder.trunc(builder.ctpop(builder.bitcast(lanes, ir.IntType(LANES))), _WORD)


@_instruction(_NUMBER)
def zero(builder: Any) -> Number:
    return cgutils.pack_array(builder, [_NONE] * NUMBER_BITS)


@_instruction(_NUMBER, _NUMBER, _LANES)
def plus_one(builder: Any, number: Number, where: Lanes) -> Number:
    bits, carry = [], where
    for bit in cgutils.unpack_tuple(builder, number):
        bits.append(builder.xor(bit, carry))
        carry = builder.and_(bit, carry)
    return cgutils.pack_array(builder, bits)


@_instruction(types.Tuple((_NUMBER, _LANES)), _NUMBER, _LANES)
def minus_one(builder: Any, number: Number, where: Lanes) -> Any:
    """The new number, and the lanes where it passed zero."""
    bits, borrow = [], where
    for bit in cgutils.unpack_tuple(builder, number):
        bits.append(builder.xor(bit, borrow))
        borrow = builder.and_(builder.xor(bit, _ALL), borrow)
    return cgutils.make_anonymous_struct(builder, [cgutils.pack_array(builder, bits), borrow])


@_instruction(_NUMBER, _NUMBER, _NUMBER, _LANES)
def half_sum(builder: Any, number: Number, other: Number, where: Lanes) -> Number:
    """`(number + other) // 2` in the given lanes, and `number // 2` in the rest."""
    bits, carry = [], _NONE
    for a, b in zip(cgutils.unpack_tuple(builder, number), cgutils.unpack_tuple(builder, other)):
        added = builder.and_(b, where)
        either = builder.xor(a, added)
        bits.append(builder.xor(either, carry))
        carry = builder.or_(builder.and_(a, added), builder.and_(either, carry))
    return cgutils.pack_array(builder, [*bits[1:], carry])


def _address(builder: Any, rows: Any, row: Any) -> Any:
    data = default_manager[_ROWS].get(builder, rows, "data")
    return builder.gep(builder.bitcast(data, _VECTOR.as_pointer()), [row])
