"""Turns an Airflow connection into a client. The clients are imported on demand, so that DAG files parse quickly."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from airflow.sdk import BaseHook

from adoc_api.errors import AdocError, ConfigError

if TYPE_CHECKING:
    from airflow.sdk import Connection

    from ..client import AdocClient
    from ..client_async import AsyncAdocClient

DEFAULT_CONN_ID = "adoc_default"


class AdocHook(BaseHook):
    """Makes clients from an Airflow connection of type `adoc`.

    The connection's host is ADOC's URL, and its password is the secret key. Its extra holds `access_key`, and may hold
    `verify_ssl`, `ca_bundle` and `timeout`. The login is not used, because Airflow neither encrypts nor masks that
    field, and copies it to its audit log.

    Args:
        adoc_conn_id: The id of the Airflow connection.

    Example:
        with AdocHook().get_conn() as adoc:
            adoc.gate("orders-quality")
    """

    conn_name_attr = "adoc_conn_id"
    default_conn_name = DEFAULT_CONN_ID
    conn_type = "adoc"
    hook_name = "ADOC"

    def __init__(self, adoc_conn_id: str = DEFAULT_CONN_ID) -> None:
        super().__init__()
        self.adoc_conn_id = adoc_conn_id

    def get_conn(self) -> AdocClient:
        """Make a blocking client.

        Returns:
            A new client. Use it in a `with` block, which closes it.

        Raises:
            ConfigError: The connection lacks the URL or a key, or a setting in its extra is wrong.
            AirflowNotFoundException: There is no such connection.
        """
        from ..client import AdocClient

        return AdocClient(**_client_arguments(self.get_connection(self.adoc_conn_id)))

    async def aget_conn(self) -> AsyncAdocClient:
        """Make an asyncio client, for a trigger or an async task.

        Returns:
            A new client. Use it in an `async with` block, which closes it.

        Raises:
            ConfigError: The connection lacks the URL or a key, or a setting in its extra is wrong.
            AirflowNotFoundException: There is no such connection.
        """
        from ..client_async import AsyncAdocClient

        return AsyncAdocClient(**_client_arguments(await self.aget_connection(self.adoc_conn_id)))

    def test_connection(self) -> tuple[bool, str]:
        """Try the connection by listing pipelines. Airflow's Test button calls this.

        Returns:
            Whether ADOC accepted the keys, and a message that says so or gives the error.
        """
        try:
            with self.get_conn() as client:
                next(client.get_pipelines(), None)
        except AdocError as error:
            return False, str(error)
        return True, "ADOC accepted the keys"


def _client_arguments(connection: Connection) -> dict[str, Any]:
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
    # If the connection is written as a URI, Airflow puts its port in `port` and its path in `schema`.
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
