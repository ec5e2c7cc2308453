"""Settings with the changes that a user typed as NAME=VALUE."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, fields
from typing import Any

from pydantic import TypeAdapter, ValidationError

from apura.errors import ApuraError


def with_changes(kind: Any, changes: Sequence[str], planned: Mapping[str, Any] = {}) -> Any:
    """An instance of the dataclass `kind`, otherwise as `planned` or by default."""
    # A plan or run of an earlier release may hold settings that have since gone.
    known = {field.name for field in fields(kind)}
    values = asdict(kind(**{name: value for name, value in planned.items() if name in known}))
    for change in changes:
        name, sign, text = (part.strip() for part in change.partition("="))
        name = name.replace("-", "_")
        if not sign or name not in values:
            raise ApuraError(
                f"Cannot set {change!r}. Write NAME=VALUE, with one of {', '.join(values)}."
            )
        is_list = isinstance(values[name], tuple | list)
        values[name] = tuple(text.replace(",", " ").split()) if is_list else text
    try:
        return TypeAdapter(kind).validate_python(values)
    except ValidationError as error:
        first = error.errors()[0]
        problem = f"{first['loc'][0]} cannot be {first['input']!r}. {first['msg']}"
        raise ApuraError(f"The setting {problem}.") from None
