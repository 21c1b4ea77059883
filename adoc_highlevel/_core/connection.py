"""Where ADOC's URL and keys come from."""

from __future__ import annotations

import os
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from adoc_api import Client, RetryConfig
from adoc_api.client import clean_url
from adoc_api.errors import ConfigError

if TYPE_CHECKING:
    import httpx

    from adoc_api.client import Transport, VerifySsl

#: The environment variables of each setting, ours before the vendor's.
VARIABLES = {
    "url": ("ADOC_URL", "TORCH_CATALOG_URL"),
    "access_key": ("ADOC_ACCESS_KEY", "TORCH_ACCESS_KEY"),
    "secret_key": ("ADOC_SECRET_KEY", "TORCH_SECRET_KEY"),
}


def tracking_disabled() -> bool:
    """Whether ADOC_DISABLED turns tracking off."""
    return os.environ.get("ADOC_DISABLED", "").strip().lower() in ("1", "true", "yes", "on")


class Connection(Client):
    """A client for ADOC. It pickles without its keys, so the handles that hold it can go to other processes.

    Attributes:
        problem: Why no request can be made, where that should not stop the program until it makes one.
    """

    problem: str | None = None
    #: The settings that were left behind when this connection, or one that it came from, was pickled.
    _lost_settings: tuple[str, ...] = ()

    def authorize(self, request: httpx.Request) -> None:
        """Raise `ConfigError` if the client has a `problem`."""
        if self.problem:
            raise ConfigError(self.problem)

    def __reduce__(self) -> tuple[Any, ...]:
        settings = {
            "verify_ssl": self.verify_ssl,
            "timeout": self.timeout,
            "connect_timeout": self.connect_timeout,
            "retry": self.retry,
            "transport": self.transport,
        }
        lost = tuple(name for name, value in settings.items() if not _can_pickle(value))
        kept = {name: value for name, value in settings.items() if name not in lost}
        return reconnect, (self.url, kept, self._lost_settings + lost)


def connect(
    url: str | None,
    access_key: str | None,
    secret_key: str | None,
    *,
    verify_ssl: VerifySsl = True,
    timeout: float = 30.0,
    connect_timeout: float = 5.0,
    retry: RetryConfig | None = None,
    transport: Transport | None = None,
) -> Connection:
    """Build a connection, taking the URL and each key from its argument, else from the environment.

    The keywords are those of `adoc_api.Client`.

    Raises:
        ConfigError: A setting is missing or unusable. With tracking turned off, a missing one is raised at the first
            request instead.
    """
    url, access_key, secret_key = (
        _setting("url", url),
        _setting("access_key", access_key),
        _setting("secret_key", secret_key),
    )
    problem = None
    if missing := [name for name, value in zip(VARIABLES, (url, access_key, secret_key), strict=True) if not value]:
        problem = f"Set {', '.join(VARIABLES[name][0] for name in missing)}, or pass {', '.join(missing)} to the client"
        if not tracking_disabled():
            raise ConfigError(problem)
    connection = Connection(
        clean_url(url or "https://unset.invalid", "The URL (url= or ADOC_URL)"),
        credentials=None if problem else {"accessKey": access_key, "secretKey": secret_key},
        verify_ssl=verify_ssl,
        timeout=timeout,
        connect_timeout=connect_timeout,
        retry=retry,
        transport=transport,
    )
    connection.problem = problem
    return connection


def reconnect(url: str, settings: dict[str, Any], lost_settings: tuple[str, ...] = ()) -> Connection:
    """Unpickle a connection. It gets this process's keys only if they are meant for the same URL.

    One that lost a setting refuses every request, since without its proxy or certificates it could go astray.
    """
    if lost_settings:
        connection = Connection(url, **settings)
        connection._lost_settings = lost_settings
        connection.problem = (
            f"This client was pickled, but its {' and '.join(lost_settings)} could not be. "
            "Build a client in this process, or give a setting that pickles, such as the path of a CA file"
        )
        return connection
    with suppress(ConfigError):
        if clean_url(from_environment("url")) == url:
            return connect(url, None, None, **settings)
    connection = Connection(url, **settings)
    connection.problem = (
        f"Keys do not travel between processes: set ADOC_URL={url}, ADOC_ACCESS_KEY and ADOC_SECRET_KEY in this one"
    )
    return connection


def from_environment(setting: str) -> str:
    """Return the value of the first variable that is set for a setting, or an empty string."""
    return next(filter(None, map(os.environ.get, VARIABLES[setting])), "")


def _setting(name: str, given: object) -> str:
    value = from_environment(name) if given is None else given
    if not isinstance(value, str):
        raise ConfigError(f"{name} must be a string, not {type(value).__name__}")
    return value.strip()


def _can_pickle(value: object) -> bool:
    import pickle

    try:
        pickle.dumps(value)
    except (TypeError, AttributeError, pickle.PicklingError):
        return False
    return True
