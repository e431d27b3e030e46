"""Type annotations to JSON Schema, together with the way from a valid JSON value back to the annotated type."""

import dataclasses
import datetime
import decimal
import enum
import inspect
import types
import typing
import uuid
from collections import abc
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

import docstring_parser

from hammer_edge.errors import SchemaError
from hammer_edge.schema.formats import LOCAL_TIME
from hammer_edge.schema.normalization import plain_json
from hammer_edge.schema.structure import walk
from hammer_edge.schema.type_names import union_of
from hammer_edge.schema.validation import first_fault, json_type, same_value

Convert = Callable[[Any], Any]
NO_DEFAULT = inspect.Parameter.empty


class Shape(NamedTuple):
    schema: dict[str, Any]
    convert: Convert


class Field(NamedTuple):
    name: str
    annotation: Any
    required: bool
    default: Any = NO_DEFAULT


def _unchanged(value: Any) -> Any:
    return value


def _as_float(value: float) -> float:
    """An integer too large for a float stays as it is, so that no digit is lost."""
    return float(value) if abs(value) <= 2**53 else value


_SCALARS: dict[Any, Shape] = {
    str: Shape({"type": "string"}, _unchanged),
    int: Shape({"type": "integer"}, int),
    float: Shape({"type": "number"}, _as_float),
    bool: Shape({"type": "boolean"}, _unchanged),
    None: Shape({"type": "null"}, _unchanged),
    types.NoneType: Shape({"type": "null"}, _unchanged),
    Any: Shape({}, _unchanged),
    object: Shape({}, _unchanged),
    Path: Shape({"type": "string"}, Path),
    decimal.Decimal: Shape({"type": "number"}, lambda value: decimal.Decimal(str(value))),
    uuid.UUID: Shape({"type": "string", "format": "uuid"}, uuid.UUID),
    datetime.date: Shape({"type": "string", "format": "date"}, datetime.date.fromisoformat),
    datetime.time: Shape({"type": "string", "format": "time", LOCAL_TIME: True}, datetime.time.fromisoformat),
    datetime.datetime: Shape(
        {"type": "string", "format": "date-time", LOCAL_TIME: True}, datetime.datetime.fromisoformat
    ),
}
_LISTS = (list, abc.Sequence, abc.MutableSequence, abc.Iterable, abc.Collection)
_SETS = (set, frozenset, abc.Set, abc.MutableSet)
_MAPS = (dict, abc.Mapping, abc.MutableMapping)
# The attribute names that annotated-types and pydantic's Field use.
_CONSTRAINTS = {
    "ge": "minimum",
    "le": "maximum",
    "gt": "exclusiveMinimum",
    "lt": "exclusiveMaximum",
    "multiple_of": "multipleOf",
    "pattern": "pattern",
    "description": "description",
}


class ShapeReader:
    """Reads the annotations of one tool, and gathers the `$defs` that they need."""

    def __init__(self) -> None:
        self.definitions: dict[str, Any] = {}
        self._records: dict[type, Shape] = {}

    def members(self, fields: list[Field], docstring: str | None) -> Shape:
        """An object with these fields, described by the docstring. It converts to keyword arguments."""
        described = {item.arg_name: item.description for item in docstring_parser.parse(docstring or "").params}
        properties, converters, faults = {}, {}, []
        for field in fields:
            try:
                schema, converters[field.name] = self.shape(field.annotation)
            except SchemaError as error:
                faults.append(f"'{field.name}' {error}")
                continue
            properties[field.name] = schema = schema | _default_keyword(field.default)
            if description := described.get(field.name):
                schema.setdefault("description", " ".join(description.split()))
        if faults:
            raise SchemaError("; ".join(faults))

        def convert(value: dict[str, Any]) -> dict[str, Any]:
            if unknown := value.keys() - converters.keys():
                raise ValueError(f"there is no parameter '{min(unknown)}'")
            return {name: converters[name](member) for name, member in value.items()}

        required = [field.name for field in fields if field.required]
        schema = {"type": "object", "properties": properties, "required": required}
        return Shape(schema, convert)

    def shape(self, annotation: Any) -> Shape:
        origin, arguments = typing.get_origin(annotation) or annotation, typing.get_args(annotation)
        if annotation is NO_DEFAULT:
            raise SchemaError("has no type; annotate it, with Any if anything goes")
        if origin is Annotated:
            schema, convert = self.shape(arguments[0])
            return Shape(schema | _keywords(arguments[1:], schema), convert)
        if origin in (typing.Required, typing.NotRequired):
            return self.shape(arguments[0])
        if origin is Literal:
            return _choice(arguments)
        if origin in (typing.Union, types.UnionType):
            return self._union([self.shape(argument) for argument in arguments])
        if isinstance(origin, abc.Hashable) and origin in _SCALARS:
            return _SCALARS[origin]
        if origin is tuple and arguments and arguments[-1] is not ...:
            return _fixed_tuple([self.shape(argument) for argument in arguments])
        if origin is tuple or origin in _LISTS or origin in _SETS:
            return _array(origin, self.shape(arguments[0] if arguments else Any))
        if origin in _MAPS:
            return _mapping(*(self.shape(argument) for argument in arguments or (str, Any)))
        if isinstance(origin, type):
            return self._class(origin)
        for wrapped in ("__supertype__", "__value__"):  # NewType, and the `type` statement
            if hasattr(origin, wrapped):
                return self.shape(getattr(origin, wrapped))
        raise _unsupported(annotation)

    def _union(self, options: list[Shape]) -> Shape:
        def convert(value: Any) -> Any:
            root = {"$defs": self.definitions}
            fitting = [option for option in options if first_fault(value, option.schema, root) is None]
            # A record takes any object that has its required keys, so the first that fits may lack the others.
            for option in fitting[:-1]:
                try:
                    return option.convert(value)
                except ValueError:
                    continue
            return fitting[-1].convert(value)

        return Shape(union_of([option.schema for option in options]), convert)

    def _class(self, kind: type) -> Shape:
        if issubclass(kind, enum.Enum):
            return _choice(tuple(kind))
        if kind in self._records:
            return self._records[kind]
        name = kind.__name__
        while name in self.definitions:
            name += "_"
        # The reference exists before the fields are read, because a field may refer to the class itself.
        self.definitions[name] = {}
        self._records[kind] = Shape({"$ref": f"#/$defs/{name}"}, lambda value: record.convert(value))
        record = self._model(kind, name) if hasattr(kind, "model_json_schema") else self._record(kind)
        self.definitions[name] = record.schema
        return self._records[kind]

    def _record(self, kind: Any) -> Shape:
        hints = type_hints(kind, {kind.__name__: kind})
        if dataclasses.is_dataclass(kind):
            fields = [_dataclass_field(item, hints[item.name]) for item in dataclasses.fields(kind) if item.init]
        elif hasattr(kind, "__required_keys__"):
            fields = [Field(name, hint, _key_is_required(kind, name, hint)) for name, hint in hints.items()]
        elif hasattr(kind, "_field_defaults"):
            defaults = kind._field_defaults
            fields = [
                Field(name, hints.get(name, NO_DEFAULT), name not in defaults, defaults.get(name, NO_DEFAULT))
                for name in kind._fields
            ]
        else:
            raise _unsupported(kind)
        schema, convert = self.members(fields, kind.__doc__)
        build: Any = kind
        return Shape(schema, lambda value: build(**convert(value)))

    def _model(self, model: Any, name: str) -> Shape:
        schema = model.model_json_schema(ref_template=f"#/$defs/{name}.{{model}}")
        for part in walk(schema):
            part.pop("title", None)
            if part.get("format") in ("time", "date-time"):
                part[LOCAL_TIME] = True
        self.definitions |= {f"{name}.{inner}": part for inner, part in schema.pop("$defs", {}).items()}
        return Shape(schema, model.model_validate)


def type_hints(owner: Any, local_names: dict[str, Any] | None = None) -> dict[str, Any]:
    """Annotations with postponed ones evaluated."""
    try:
        return typing.get_type_hints(owner, localns=local_names, include_extras=True)
    except (NameError, TypeError, AttributeError, SyntaxError) as error:
        raise SchemaError(
            f"has an annotation that cannot be read ({error}); define the type at module level"
        ) from error


def _unsupported(annotation: Any) -> SchemaError:
    return SchemaError(
        f"has the type {getattr(annotation, '__name__', annotation)}, which has no JSON form; "
        "use str, int, float, bool, a list, an Enum, a dataclass or a TypedDict"
    )


def _dataclass_field(field: "dataclasses.Field[Any]", hint: Any) -> Field:
    if field.default is not dataclasses.MISSING:
        return Field(field.name, hint, False, field.default)
    return Field(field.name, hint, field.default_factory is dataclasses.MISSING)


def _key_is_required(kind: Any, name: str, hint: Any) -> bool:
    """`__required_keys__` does not see markers in postponed annotations."""
    marker = typing.get_origin(hint)
    return marker is typing.Required or (marker is not typing.NotRequired and name in kind.__required_keys__)


def _default_keyword(default: Any) -> dict[str, Any]:
    if default is NO_DEFAULT or default is None:
        return {}
    try:
        return {"default": plain_json(default.value if isinstance(default, enum.Enum) else default)}
    except SchemaError:
        return {}


def _keywords(notes: abc.Iterable[Any], schema: dict[str, Any]) -> dict[str, Any]:
    """What the notes in `Annotated` add: a description, a piece of schema, or constraint objects."""
    sized = "Items" if any(part.get("type") == "array" for part in [schema, *schema.get("anyOf", ())]) else "Length"
    names = _CONSTRAINTS | {"min_length": f"min{sized}", "max_length": f"max{sized}"}
    keywords: dict[str, Any] = {}
    for note in notes:
        if isinstance(note, str):
            keywords["description"] = note
        elif isinstance(note, abc.Mapping):
            keywords |= note
        else:
            keywords |= _keywords(getattr(note, "metadata", ()), schema)
            given = {keyword: getattr(note, attribute, None) for attribute, keyword in names.items()}
            keywords |= {keyword: value for keyword, value in given.items() if value is not None}
    return keywords


def _choice(options: tuple[Any, ...]) -> Shape:
    values = [_option_value(option) for option in options]
    kinds = {json_type(value) for value in values}
    schema = ({"type": kinds.pop()} if len(kinds) == 1 else {}) | {"enum": values}

    def convert(value: Any) -> Any:
        return next((option for option, plain in zip(options, values, strict=True) if same_value(value, plain)), value)

    return Shape(schema, convert)


def _option_value(option: Any) -> Any:
    """An Enum member stands for its value, or for its name where JSON cannot hold the value."""
    if not isinstance(option, enum.Enum):
        return option
    return option.value if isinstance(option.value, str | int | float) else option.name


def _fixed_tuple(items: list[Shape]) -> Shape:
    count = len(items)
    schema = {"type": "array", "prefixItems": [item.schema for item in items], "minItems": count, "maxItems": count}
    return Shape(schema, lambda value: tuple(item.convert(part) for item, part in zip(items, value, strict=True)))


def _array(origin: Any, item: Shape) -> Shape:
    build = origin if origin in (tuple, frozenset) else set if origin in _SETS else list
    schema = {"type": "array", "items": item.schema} | ({"uniqueItems": True} if origin in _SETS else {})
    return Shape(schema, lambda value: build(map(item.convert, value)))


def _mapping(key: Shape, member: Shape) -> Shape:
    schema = {"type": "object", "additionalProperties": member.schema or True}
    if key.schema == {"type": "integer"}:
        schema["propertyNames"] = {"pattern": "^-?[0-9]+$"}
    elif key.schema.get("type", "string") != "string":
        raise SchemaError("is a mapping whose keys are neither text nor int; use str keys")
    elif len(key.schema) > 1:
        schema["propertyNames"] = key.schema
    return Shape(schema, lambda value: {key.convert(name): member.convert(part) for name, part in value.items()})
