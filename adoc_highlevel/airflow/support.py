"""Which versions of Airflow this package works on."""

from packaging.version import Version

from adoc_api.errors import MissingExtraError

#: 3.3.0 brought the task state store and a trigger's `on_kill`. 3.3.1 tells listeners that a user has marked a run.
OLDEST_SUPPORTED = "3.3.1"
FIRST_UNSUPPORTED = "4"


def is_supported() -> bool:
    """Tell whether the installed Airflow is one that the hook, the operator and the listener work on."""
    installed = Version(_installed_version()).release  # Without a suffix such as `rc1` or a vendor's `+astro.1`.
    return Version(OLDEST_SUPPORTED).release <= installed < Version(FIRST_UNSUPPORTED).release


def require_supported() -> None:
    """Refuse an Airflow that this package does not work on.

    Raises:
        MissingExtraError: The installed Airflow is too old or too new. This is an `ImportError`.
    """
    if not is_supported():
        raise MissingExtraError(
            f"adoc_highlevel.airflow needs Airflow {OLDEST_SUPPORTED} or a later 3.x, and this is Airflow "
            f"{_installed_version()}. The rest of adoc-client works here: use AdocClient inside a task"
        )


def _installed_version() -> str:
    # Importing Airflow loads its providers, and ours imports this module, so this import cannot stand at the top.
    from airflow.version import version

    return version
