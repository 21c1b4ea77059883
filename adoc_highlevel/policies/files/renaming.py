"""Datasources that have other names on a tenant than in a file."""

from collections.abc import Iterable, Mapping

from .errors import PolicyFileError, unknown


def renamed(uid: str, names: Mapping[str, str]) -> str:
    """An asset's uid, with its datasource's new name if it has one."""
    datasource, dot, rest = uid.partition(".")
    return names.get(datasource, datasource) + dot + rest


def require_used(names: Mapping[str, str], uids: Iterable[str]) -> None:
    """Refuse a name that no asset has: a misspelt one would leave the policies on the wrong datasource."""
    used = sorted({uid.partition(".")[0] for uid in uids})
    for old, new in names.items():
        if old not in used:
            raise PolicyFileError(f"cannot rename {old!r} to {new!r}: {unknown('datasource', old, used)}")
