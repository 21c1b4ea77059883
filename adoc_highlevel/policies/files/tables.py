"""A table as the catalog knows it: its id, and its columns' names and types."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from ..._core.datafiles.names import fold
from .errors import PolicyFileError, unknown


class Kind(Enum):
    """As much of a column's type as decides which SQL is right for it."""

    UNKNOWN = auto()
    TEXT = auto()
    EXACT_NUMBER = auto()
    DOUBLE = auto()
    #: 32 bits in Spark, though some warehouses give this name to 64.
    FLOAT = auto()
    TIME = auto()
    BOOLEAN = auto()


_TYPE_NAMES = {
    Kind.TEXT: r"N?(VAR)?CHAR\w*|STRING|\w*TEXT|BPCHAR|ENUM|UUID",
    Kind.EXACT_NUMBER: r"U?(TINY|SMALL|MEDIUM|BIG|HUGE)?INT(EGER|\d+)?|LONG|SHORT|BYTE|DECIMAL|(BIG)?NUMERIC|NUMBER",
    Kind.DOUBLE: r"DOUBLE|FLOAT(8|64)",
    Kind.FLOAT: r"FLOAT(4|32)?|REAL",
    Kind.TIME: r"DATE|(DATETIME|TIMESTAMP)\w*",
    Kind.BOOLEAN: r"BOOL(EAN)?",
}
_FAMILIES = {"TEXT": Kind.TEXT, "NUMERIC": Kind.DOUBLE, "DATE": Kind.TIME, "BOOLEAN": Kind.BOOLEAN}


def kind_of(data_type: str | None, family: str | None = None) -> Kind:
    """The kind of a type in the datasource's own words, such as `varchar(20)`, or else of the catalog's family."""
    word = re.split(r"[\s(]", (data_type or "").upper())[0]
    named = (kind for kind, pattern in _TYPE_NAMES.items() if re.fullmatch(pattern, word))
    return next(named, _FAMILIES.get(family or "", Kind.UNKNOWN))


class Column(NamedTuple):
    """A column, with its name spelt as the catalog has it."""

    name: str
    kind: Kind = Kind.UNKNOWN


@dataclass(frozen=True, eq=False)
class Table:
    """A policy's table. Where `columns` is None they are not known, and any name is taken as it stands."""

    uid: str
    id: int | None = None
    columns: Mapping[str, Kind] | None = None

    def column(self, name: str) -> Column:
        """The column of that name, whatever its case, spaces, hyphens and underscores."""
        if self.columns is None:
            return Column(name)
        alike = [name] if name in self.columns else [other for other in self.columns if fold(other) == fold(name)]
        if len(alike) > 1:
            raise PolicyFileError(f"{self.uid}: {name!r} could be {alike[0]!r} or {alike[1]!r}; spell it exactly")
        if not alike:
            raise PolicyFileError(f"{self.uid}: {unknown('column', name, self.columns)}")
        return Column(alike[0], self.columns[alike[0]])
