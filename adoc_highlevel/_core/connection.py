"""Where ADOC's URL and keys come from."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, TypedDict, Unpack

from adoc_api import Client, RetryConfig
from adoc_api.client import clean_url
from adoc_api.errors import ConfigError

if TYPE_CHECKING:
    from ssl import SSLContext

    import httpx

VARIABLES = {
    "url": ("ADOC_URL", "TORCH_CATALOG_URL"),
    "access_key": ("ADOC_ACCESS_KEY", "TORCH_ACCESS_KEY"),
    "secret_key": ("ADOC_SECRET_KEY", "TORCH_SECRET_KEY"),
}


class ConnectionOptions(TypedDict, total=False):
    """The settings that every service's client takes. `adoc_api.Client` describes them."""

    verify_ssl: bool | str | os.PathLike[str] | SSLContext
    timeout: float
    connect_timeout: float
    retry: RetryConfig | None
    transport: httpx.BaseTransport | httpx.AsyncBaseTransport | None


def tracking_disabled() -> bool:
    return os.environ.get("ADOC_DISABLED", "").strip().lower() in ("1", "true", "yes", "on")


class Connection(Client):
    """A client for ADOC. It pickles without its keys, so the handles that hold it can go to other processes."""

    #: Why no request can be made, where that should not stop the program until it makes one.
    problem: str | None = None
    options: ConnectionOptions

    def authorize(self, request: httpx.Request) -> None:
        if self.problem:
            raise ConfigError(self.problem)

    def __reduce__(self) -> tuple[Any, ...]:
        portable = {
            name: value for name, value in self.options.items() if isinstance(value, int | float | str | os.PathLike)
        }
        return reconnect, (self.url, {**portable, "retry": self.retry})


def connect(
    url: str | None, access_key: str | None, secret_key: str | None, **options: Unpack[ConnectionOptions]
) -> Connection:
    """Take each setting from its argument, else from the environment."""
    given = {"url": url, "access_key": access_key, "secret_key": secret_key}
    found = {name: _from_environment(name) if value is None else value for name, value in given.items()}
    for name, value in found.items():
        if not isinstance(value, str):
            raise ConfigError(f"{name} must be a string, not {type(value).__name__}")
    if missing := [name for name, value in found.items() if not value.strip()]:
        problem = f"Set {', '.join(VARIABLES[name][0] for name in missing)}, or pass {', '.join(missing)} to the client"
        if not tracking_disabled():
            raise ConfigError(problem)
        return _unusable(found["url"] or "https://unset.invalid", problem, options)
    keys = {"accessKey": found["access_key"], "secretKey": found["secret_key"]}
    connection = Connection(clean_url(found["url"], "The URL (url= or ADOC_URL)"), credentials=keys, **options)
    connection.options = options
    return connection


def reconnect(url: str, options: ConnectionOptions) -> Connection:
    """Use this process's keys for a URL that came from another process, if they are meant for it."""
    try:
        if clean_url(_from_environment("url")) == url:
            return connect(url, None, None, **options)
    except ConfigError:
        pass
    problem = (
        f"Keys do not travel between processes: set ADOC_URL={url}, ADOC_ACCESS_KEY and ADOC_SECRET_KEY in this one"
    )
    return _unusable(url, problem, options)


def _unusable(url: str, problem: str, options: ConnectionOptions) -> Connection:
    connection = Connection(url, **options)
    connection.problem, connection.options = problem, options
    return connection


def _from_environment(setting: str) -> str:
    return next(filter(None, map(os.environ.get, VARIABLES[setting])), "")
