"""Reading and writing records, so that a record outlives the release that wrote it.

A missing field has its default. An unknown field, or a value that a field cannot take, is carried
along untouched and spoils nothing beside it.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, dataclass, field, fields
from datetime import date
from functools import cache
from types import NoneType
from typing import Annotated, Any, Literal, TypeVar, cast, get_args, get_origin, get_type_hints

Json = dict[str, Any]

# Larger than any count, or any time in milliseconds, that the calendar can hold.
_TOO_LARGE = 2**47


def _is_day(text: str) -> bool:
    return not text or date.fromisoformat(text).isoformat() == text


ID = "[0-9a-f]{1,32}"
Id = Annotated[str, re.compile(ID).fullmatch]
Day = Annotated[str, _is_day]  # A local date, or "".


class DamagedError(ValueError):
    """Too little of a record can be read for it to be of use."""


@dataclass(frozen=True, kw_only=True)
class Record:
    carried: Mapping[str, object] = field(default_factory=dict, hash=False)


R = TypeVar("R", bound=Record)
_Reader = Callable[[Any], Any]


def read_record(kind: type[R], data: object) -> R:
    """Raises DamagedError if a field that has no default cannot be read."""
    if not isinstance(data, dict):
        raise DamagedError
    readers, values, carried = _readers(cast("type", kind)), {}, {}
    for name, value in data.items():
        try:
            values[name] = readers[name](value)
        except (KeyError, ValueError):
            carried[name] = value
    try:
        return kind(**values, carried=carried)
    except TypeError:
        raise DamagedError from None


def write_record(record: Record) -> Json:
    """Fields at their defaults are left out."""
    data = dict(record.carried)
    for name, default in _defaults(cast("type", type(record))).items():
        if (value := getattr(record, name)) != default:
            data[name] = _written(value)
    return data


def with_fields(record: R, changes: Mapping[str, object]) -> R:
    """The record with these values, as they would be stored, in place of its own."""
    return read_record(type(record), {**write_record(record), **changes})


def _written(value: object) -> object:
    if isinstance(value, Record):
        return write_record(value)
    if isinstance(value, tuple):
        return [_written(item) for item in value]
    if isinstance(value, dict):
        return {name: _written(item) for name, item in value.items()}
    return value


@cache
def _defaults(kind: type) -> dict[str, object]:
    return {
        one.name: one.default if one.default_factory is MISSING else one.default_factory()
        for one in fields(kind)
        if one.name != "carried"
    }


@cache
def _readers(kind: type) -> dict[str, _Reader]:
    types = get_type_hints(kind, include_extras=True)
    return {name: _reader(types[name]) for name in _defaults(kind)}


def _reader(kind: Any) -> _Reader:
    """A function that gives a stored value as this type, or raises ValueError."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _checked(parts[0], parts[1])
    if origin is Literal:
        return _checked(str, parts.__contains__)
    if origin is tuple:
        item, items = _reader(parts[0]), _checked(list)
        return lambda value: tuple(map(item, items(value)))
    if origin is dict:
        item, items = _reader(parts[1]), _checked(dict)
        return lambda value: {name: item(one) for name, one in items(value).items()}
    if NoneType in parts:
        item = _reader(parts[0])
        return lambda value: None if value is None else item(value)
    if issubclass(kind, Record):
        return lambda value: read_record(kind, value)
    return _checked(int, range(_TOO_LARGE).__contains__) if kind is int else _checked(kind)


def _checked(kind: type, allows: Callable[[Any], object] = lambda _: True) -> _Reader:
    def read(value: object) -> object:
        if type(value) is not kind or not allows(value):
            raise ValueError(value)
        return value

    return read
