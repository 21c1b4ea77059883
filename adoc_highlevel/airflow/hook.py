"""Turns an Airflow connection into a client."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from airflow.sdk import BaseHook

import adoc_highlevel as public
from adoc_api.errors import AdocError, ConfigError

if TYPE_CHECKING:
    from airflow.sdk import Connection

DEFAULT_CONN_ID = "adoc_default"


class AdocHook(BaseHook):
    """A connection of type `adoc`: its host is the URL, its password the secret key and its extra has `access_key`.

    The login is not used, since Airflow neither encrypts nor masks that field, and copies it to its audit log.
    """

    conn_name_attr = "adoc_conn_id"
    default_conn_name = DEFAULT_CONN_ID
    conn_type = "adoc"
    hook_name = "ADOC"

    def __init__(self, adoc_conn_id: str = DEFAULT_CONN_ID) -> None:
        super().__init__()
        self.adoc_conn_id = adoc_conn_id

    def get_conn(self) -> public.AdocClient:
        """A new client."""
        return public.AdocClient(**_settings(self.get_connection(self.adoc_conn_id)))

    async def aget_conn(self) -> public.AsyncAdocClient:
        """A new client, for triggers and async tasks."""
        return public.AsyncAdocClient(**_settings(await self.aget_connection(self.adoc_conn_id)))

    def test_connection(self) -> tuple[bool, str]:
        try:
            with self.get_conn() as client:
                next(client.get_pipelines(), None)
        except AdocError as error:
            return False, str(error)
        return True, "ADOC accepted the keys"


def _settings(connection: Connection) -> dict[str, Any]:
    """The URL and both keys come from the connection, so that keys in the environment never go to another server."""
    from pydantic import BaseModel, ValidationError

    class Extra(BaseModel):
        access_key: str = ""
        verify_ssl: bool = True
        ca_bundle: str | None = None
        timeout: float | None = None

    try:
        extra = Extra(**{name: value for name, value in connection.extra_dejson.items() if value not in (None, "")})
    except ValidationError as error:
        problem = error.errors()[0]
        raise ConfigError(f"Airflow connection {connection.conn_id!r}, {problem['loc'][0]}: {problem['msg']}") from None
    if not (connection.host and connection.password and extra.access_key):
        raise ConfigError(
            f"Airflow connection {connection.conn_id!r} needs a host (ADOC's URL), a password (the secret key) and "
            "access_key in its extra"
        )
    # Of a connection written as a URI, Airflow keeps the port apart and calls the path a schema.
    url = connection.host.rstrip("/") if "://" in connection.host else f"https://{connection.host}"
    url += f":{connection.port}" if connection.port else ""
    url += f"/{connection.schema}" if connection.schema else ""
    return {
        "url": url,
        "access_key": extra.access_key,
        "secret_key": connection.password,
        "verify_ssl": extra.verify_ssl and (extra.ca_bundle or True),
        **extra.model_dump(include={"timeout"}, exclude_none=True),
    }
