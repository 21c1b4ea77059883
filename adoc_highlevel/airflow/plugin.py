"""The plugin that Airflow finds through the `airflow.plugins` entry point. Every version of Airflow imports this."""

from airflow.plugins_manager import AirflowPlugin

from .support import is_supported


def _listeners() -> list[object]:
    """An older Airflow refuses a listener whose arguments it does not know, and its scheduler then exits."""
    if not is_supported():
        return []
    from .listener import Listener

    return [Listener()]


class AdocPlugin(AirflowPlugin):
    """Registers the listener that `track_dag` needs. On an Airflow that is not supported, it registers nothing."""

    name = "adoc"
    listeners = _listeners()
