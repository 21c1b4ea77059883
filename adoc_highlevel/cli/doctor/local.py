"""The checks that need no server: the environment's settings and the journal folder."""

import os
import shutil

import httpx

from adoc_api.errors import ConfigError
from adoc_api.network import CA_VARIABLES, proxy_for, ssl_context

from ..._core.connection import VARIABLES, connect, from_environment, tracking_disabled
from ...tracking.folder import journal_root
from .findings import Finding, Status

MIN_FREE_BYTES = 100 * 2**20


def check_settings() -> Finding:
    """Check that the URL and the keys are set and well formed."""
    if missing := [names[0] for setting, names in VARIABLES.items() if not from_environment(setting).strip()]:
        advice = "Export each one. 'adoc sandbox' starts a local server and prints its settings."
        return Finding("settings", Status.FAILED, f"Not set: {', '.join(missing)}.", advice)
    try:
        connect(None, None, None)
    except ConfigError as error:  # These messages never repeat a URL or a key.
        return Finding("settings", Status.FAILED, f"{error}.", "Correct that variable.")
    used = [next(name for name in names if os.environ.get(name)) for names in VARIABLES.values()]
    summary = f"Read from {', '.join(used)}."
    if len({name.partition("_")[0] for name in used}) > 1:
        advice = "Set all three ADOC_ variables, so that the URL and the keys belong to one server."
        return Finding("settings", Status.WARNING, summary, advice)
    if tracking_disabled():
        advice = "Unset ADOC_DISABLED to record runs."
        return Finding("settings", Status.WARNING, f"{summary} ADOC_DISABLED turns tracking off.", advice)
    return Finding("settings", Status.OK, summary)


def check_network_settings(url: str) -> list[Finding]:
    """Check that the proxy and the CA file in the environment are usable. Only a request shows that they work."""
    try:
        proxy = proxy_for(httpx.URL(url))
    except httpx.InvalidURL:
        return [Finding("connection", Status.FAILED, "The URL's host is not valid.", "Correct ADOC_URL.")]
    except ConfigError:
        summary = "The proxy in the environment is not an http:// or https:// URL."
        advice = "Correct HTTPS_PROXY, HTTP_PROXY or ALL_PROXY, and percent-encode any password in it."
        return [Finding("proxy", Status.FAILED, summary, advice)]
    findings = [
        Finding("proxy", Status.OK, "Requests go through the environment's proxy." if proxy else "None is used.")
    ]
    if url.startswith("https"):
        try:
            ssl_context(True)
        except ConfigError:
            summary = f"{ca_variable()} names a file that cannot be read as CA certificates."
            findings.append(Finding("certificate", Status.FAILED, summary, "Point it at a PEM file, or unset it."))
    return findings


def ca_variable() -> str | None:
    """Return the name of the variable that says which certificates to trust, if one is set."""
    return next((name for name in CA_VARIABLES if os.environ.get(name)), None)


def check_journal() -> Finding:
    """Check that tracking could write its journal, without writing anything."""
    root = journal_root()
    folder = "The folder in ADOC_JOURNAL_DIR" if os.environ.get("ADOC_JOURNAL_DIR") else "The default folder"
    advice = "Set ADOC_JOURNAL_DIR to a writable folder with free space. Until then, an outage can lose tracked runs."
    nearest = next(path for path in (root, *root.parents) if os.path.lexists(path))
    if not (os.path.isdir(nearest) and os.access(nearest, os.W_OK | os.X_OK)):
        return Finding("journal", Status.FAILED, f"{folder} cannot be written to.", advice)
    if shutil.disk_usage(nearest).free < MIN_FREE_BYTES:
        return Finding("journal", Status.WARNING, f"{folder} has under {MIN_FREE_BYTES // 2**20} MiB free.", advice)
    return Finding("journal", Status.OK, f"{folder} can be {'written to' if nearest == root else 'created'}.")
