"""The checks of the way to the server: connection, proxy, certificate, keys, clock and version."""

import re
import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from ipaddress import ip_address
from urllib.parse import urlsplit

import httpx

from adoc_api import Client, admin, catalog, errors
from adoc_api.network import proxy_for
from adoc_api.transport import BlockingTransport

from .findings import Finding, Status
from .local import ca_variable
from .reading import RawReader, describe, load_spec

MAX_CLOCK_SECONDS = 60
_CHECK_URL = "Set ADOC_URL to the server alone, as in https://NAME.acceldata.app. An on-premises URL ends in /torch."
_TRUST_CA = "Get your organisation's CA certificate as a PEM file, and name that file in REQUESTS_CA_BUNDLE."
#: By words in OpenSSL's message: what is wrong with a certificate, and what to do.
_CERTIFICATE_FAULTS = {
    "expired": ("It has expired.", "Check this machine's date, then ask the server's owner to renew it."),
    "not yet valid": ("It is not valid yet.", "Check this machine's date."),
    "mismatch": ("It was issued for another name.", "Use the certificate's own host name in ADOC_URL."),
}


class ObservingTransport(BlockingTransport):
    """The usual transport, which also compares the server's clock with ours.

    Args:
        url: The server.

    Attributes:
        clock_ahead: Seconds by which this machine is ahead of the last Date header. None if there was none.
    """

    def __init__(self, url: str) -> None:
        super().__init__(url, verify_ssl=True)
        self.clock_ahead: float | None = None

    def handle_request(self, request: httpx.Request) -> httpx.Response:
        """Send a request, and note the Date of its answer."""
        response = super().handle_request(request)
        with suppress(ValueError, OverflowError):
            self.clock_ahead = time.time() - parsedate_to_datetime(response.headers.get("date", "")).timestamp()
        return response


def check_first_request(api: Client, observer: ObservingTransport) -> tuple[list[Finding], bool]:
    """Make one small request, and judge everything that it shows.

    Returns:
        The findings, and whether further requests may succeed.
    """
    error = None
    try:
        catalog.list_asset_types.sync(client=RawReader(api))
    except errors.AdocError as caught:
        error = caught
    if isinstance(error, errors.TransportError):
        return _unanswered(api.url, error), False
    findings = [_certificate(api.url), _clock(observer.clock_ahead)]
    if error and error.status == 407:
        advice = "Put the user name and the percent-encoded password in the proxy's URL."
        return [Finding("proxy", Status.FAILED, "The proxy wants a login (HTTP 407).", advice)], False
    if error and error.status not in (401, 403) and not error.from_service:
        advice = "Try again later, and check any proxy or gateway on the way." if error.transient else _CHECK_URL
        return [*findings, Finding("connection", Status.FAILED, describe(error), advice)], False
    findings += [Finding("connection", Status.OK, "The server answers."), _keys(error)]
    return findings, error is None or error.status != 401


def check_version(api: Client) -> Finding:
    """Compare the server's version with the one that the specs describe."""
    described = load_spec("admin")["info"]["version"]
    advice = f"Ask your administrator for the version. This client's specs describe {described}."
    try:
        stated = str(admin.get_build_details.sync(client=api).build_version)
    except errors.AdocError as error:
        return Finding("server version", Status.WARNING, f"It could not be read. {describe(error)}", advice)
    # Only the numbers are shown, since a build's name may hold a customer's.
    if not (numbers := re.match(r"v?([0-9]{1,4}\.[0-9]{1,4}(\.[0-9]{1,4})?)", stated)):
        return Finding("server version", Status.WARNING, "It is not in the form 26.10.0.", advice)
    summary = f"{numbers[1]}. The specs describe {described}."
    if _release(numbers[1]) < _release(described):
        advice = "An older server may lack some calls. See whether the replies below pass."
        return Finding("server version", Status.WARNING, summary, advice)
    return Finding("server version", Status.OK, summary)


def _unanswered(url: str, error: errors.TransportError) -> list[Finding]:
    if isinstance(error, errors.CertificateError):
        known = (fault for words, fault in _CERTIFICATE_FAULTS.items() if words in str(error))
        summary, advice = next(known, ("It was not issued by a trusted CA.", _TRUST_CA))
        reached = Finding("connection", Status.OK, "The server can be reached.")
        return [reached, Finding("certificate", Status.FAILED, summary, advice)]
    if proxy_for(httpx.URL(url)):
        advice = "Check the proxy's address and login, or add the server's host to NO_PROXY to go without it."
        return [Finding("proxy", Status.FAILED, f"{describe(error)} The request went to the proxy.", advice)]
    advice = (
        "Check the scheme, host and port in ADOC_URL, and any VPN or firewall. If you need a proxy, set HTTPS_PROXY."
    )
    if isinstance(error, errors.RequestTimeout):
        advice = "Allow longer with --timeout, or try again later."
    return [Finding("connection", Status.FAILED, describe(error), advice)]


def _certificate(url: str) -> Finding:
    if url.startswith("https"):
        return Finding("certificate", Status.OK, f"Trusted, by {ca_variable() or 'the default CAs'}.")
    if _is_this_machine(urlsplit(url).hostname or ""):
        return Finding("certificate", Status.SKIPPED, "The server is on this machine, over plain HTTP.")
    summary = "The URL is plain HTTP, so the keys travel unencrypted."
    return Finding("certificate", Status.WARNING, summary, "Use https:// in ADOC_URL.")


def _keys(error: errors.AdocError | None) -> Finding:
    if error is None:
        return Finding("keys", Status.OK, "Accepted.")
    if error.status not in (401, 403):
        return Finding(
            "keys", Status.WARNING, f"Not confirmed. {describe(error)}", "See whether the replies below pass."
        )
    advice = "Check that the two keys are not swapped or expired, belong to this server, and may read the catalog."
    if not error.from_service:
        advice += " Then check whether a gateway blocks this machine."
    return Finding("keys", Status.FAILED, f"Refused. {describe(error)}", advice)


def _clock(ahead: float | None) -> Finding:
    if ahead is None:
        return Finding("clock", Status.SKIPPED, "The server's answer has no date.")
    if abs(ahead) <= MAX_CLOCK_SECONDS:
        return Finding("clock", Status.OK, f"Within {MAX_CLOCK_SECONDS} s of the server's.")
    summary = f"This machine is {abs(ahead):,.0f} s {'ahead of' if ahead > 0 else 'behind'} the server."
    return Finding("clock", Status.WARNING, summary, "Synchronise the clock. Tracked runs take their times from it.")


def _is_this_machine(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _release(version: str) -> list[int]:
    return [int(number) for number in version.split(".")[:2]]
