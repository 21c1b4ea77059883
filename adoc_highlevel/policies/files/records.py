"""A policy as a tenant has it, and what a plan remembers about a change."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .body import Body
from .document import FilePolicy
from .tables import Table


@dataclass(frozen=True)
class TenantPolicy:
    """A policy as a tenant has it. One of a type that cannot be written has no body."""

    id: int
    name: str
    type: str
    archived: bool
    version: int | None = None
    is_composite: bool = False
    body: Body | None = None


@dataclass(frozen=True)
class Target:
    """What `apply` needs for one change. A policy that is to be archived has only `present`."""

    present: TenantPolicy | None
    policy: FilePolicy | None = None
    tables: Sequence[Table] = field(default_factory=list)
    body: Body | None = None
