"""The connection type, which Airflow finds through the `apache_airflow_provider` entry point.

Every version of Airflow imports this, while it is still starting up.
"""

from typing import Any

from .support import is_supported

_CONNECTION_TYPE = {
    "connection-type": "adoc",
    "hook-name": "ADOC",
    "hook-class-name": "adoc_highlevel.airflow.hook.AdocHook",
    "ui-field-behaviour": {
        "hidden-fields": ["login", "port", "schema"],
        "relabeling": {"host": "URL", "password": "Secret key"},
        "placeholders": {"host": "https://adoc.example.com"},
    },
    "conn-fields": {
        "access_key": {"label": "Access key", "schema": {"type": ["string", "null"], "format": "password"}},
        "verify_ssl": {"label": "Verify the certificate", "schema": {"type": ["boolean", "null"], "default": True}},
        "ca_bundle": {"label": "CA bundle (a path)", "schema": {"type": ["string", "null"]}},
        "timeout": {"label": "Request timeout (seconds)", "schema": {"type": ["number", "null"]}},
    },
}


def get_provider_info() -> dict[str, Any]:
    """Describe this package to Airflow.

    Returns:
        The package's name and the `adoc` connection type. An Airflow that is not supported gets no connection type,
        since it would try to import the hook.
    """
    return {
        "package-name": "adoc-client",
        "name": "ADOC",
        "description": "Quality gates and pipeline tracking for Acceldata ADOC (unofficial)",
        "connection-types": [_CONNECTION_TYPE] if is_supported() else [],
    }
