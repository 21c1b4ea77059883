"""Runs the checks in order, and skips those that an earlier failure makes pointless."""

import platform
from importlib.metadata import version

from adoc_api import RetryConfig

from ..._core.connection import connect
from . import local, server
from .findings import Finding, Status
from .replies import check_replies

_SERVER_CHECKS = ("proxy", "connection", "certificate", "keys", "clock", "server version")
#: One quick retry, so that a passing fault is not reported and a lasting one is not waited for.
_RETRY = RetryConfig(max_attempts=2, initial_delay=0.2, max_elapsed=3)


def versions() -> dict[str, str]:
    """Return the versions that a bug report needs."""
    return {
        "adoc-client": version("adoc-client"),
        "Python": platform.python_version(),
        "httpx": version("httpx"),
        platform.system(): platform.machine(),
    }


def run_checks(timeout: float) -> list[Finding]:
    """Check everything, allowing `timeout` seconds for each reply."""
    settings = local.check_settings()
    found: dict[str, Finding] = {}
    replies = [Finding("replies", Status.SKIPPED, "Needs a connection and keys that work.")]
    if settings.status != Status.FAILED:
        url = connect(None, None, None).url
        found = {finding.check: finding for finding in local.check_network_settings(url)}
        if all(finding.status != Status.FAILED for finding in found.values()):
            observer = server.ObservingTransport(url)
            with connect(None, None, None, timeout=timeout, retry=_RETRY, transport=observer) as api:
                first_findings, can_read = server.check_first_request(api, observer)
                found |= {finding.check: finding for finding in first_findings}
                if can_read:
                    found["server version"] = server.check_version(api)
                    replies = check_replies(api)
    ordered = [
        found.get(name) or Finding(name, Status.SKIPPED, "An earlier check must pass first.") for name in _SERVER_CHECKS
    ]
    return [settings, *ordered, local.check_journal(), *replies]
