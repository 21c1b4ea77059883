"""Everything that comes from botocore: the region, the endpoint, the credential chain and signatures."""

from __future__ import annotations

import threading
from typing import TYPE_CHECKING, Any

from adoc_api.errors import ConfigError, TransportError
from adoc_api.extras import needs

with needs("glue"):
    import botocore.session
    from botocore import UNSIGNED, exceptions
    from botocore.auth import SigV4Auth
    from botocore.awsrequest import AWSRequest
    from botocore.config import Config
    from botocore.credentials import Credentials

if TYPE_CHECKING:
    import httpx

_SIGNED_HEADERS = ("Content-Type", "Host", "X-Amz-Target")


class _Request(AWSRequest):  # type: ignore[misc]
    """botocore prepares the whole request anew to read its body, which here is bytes already."""

    @property
    def body(self) -> Any:
        return self.data


class _HiddenFromLogs(str):
    def __str__(self) -> str:
        return "(left out, as it may hold a session token)"


class _Auth(SigV4Auth):  # type: ignore[misc]
    def canonical_request(self, request: _Request) -> str:
        """botocore logs this text at level DEBUG."""
        return _HiddenFromLogs(super().canonical_request(request))


class Signer:
    """Signs requests with one set of keys.

    Args:
        keys: botocore's frozen credentials.
        region: The region that signatures are made for.

    Attributes:
        secrets: The keys and the session token, which must not appear in errors.
    """

    def __init__(self, keys: Any, region: str) -> None:
        self.secrets = {name: (getattr(keys, name) or "").strip() for name in ("access_key", "secret_key", "token")}
        for name, value in self.secrets.items():
            if not (value.isascii() and value.isprintable() and (value or name == "token")):
                raise ConfigError(f"The AWS {name} is empty, or holds a line break or a character outside ASCII")
        self._auth = _Auth(Credentials(**self.secrets), "glue", region)

    def sign(self, request: httpx.Request) -> None:
        """Add the headers of AWS Signature Version 4."""
        headers = {name: request.headers[name] for name in _SIGNED_HEADERS}
        signed = _Request(request.method, str(request.url), headers, request.content)
        self._auth.add_auth(signed)
        for name, value in signed.headers.items():
            if name not in headers:
                request.headers[name] = value


class Account:
    """The AWS settings, as boto3 would find them. The keys are looked for only when a request needs them.

    The arguments are those of `GlueDataQuality`.

    Attributes:
        region: The AWS region.
        url: Glue's endpoint.
        ca_bundle: The CA file that the AWS settings name, if any.
        static_signer: Set once the keys are known never to expire, after which nothing here blocks.
    """

    def __init__(self, region: str | None, endpoint_url: str | None, profile: str | None, session: Any) -> None:
        if profile and session:
            raise ConfigError("Give a profile or a session, not both")
        try:
            # A boto3 session wraps a botocore one.
            self._session = getattr(session, "_session", session) or botocore.session.Session(profile=profile)
            self.ca_bundle: str | None = self._session.get_config_variable("ca_bundle")
            self.region, self.url = _endpoint(self._session, region, endpoint_url)
        except exceptions.NoRegionError:
            raise ConfigError(
                "No AWS region: set AWS_DEFAULT_REGION, give one in the profile, or pass region"
            ) from None
        except exceptions.BotoCoreError as error:
            raise ConfigError(f"The AWS settings are unusable: {error}") from None
        except ValueError:  # botocore's message repeats the URL, which may hold a password.
            raise ConfigError("The Glue endpoint must look like https://host, with an optional port") from None
        self.static_signer: Signer | None = None
        self._lock = threading.Lock()

    def signer(self) -> Signer:
        """The keys to use now. Finding or refreshing them may run a program or make requests."""
        if self.static_signer:
            return self.static_signer
        try:
            with self._lock:  # A session is not safe across threads, though its credentials are.
                credentials = self._session.get_credentials()
            keys = credentials and credentials.get_frozen_credentials()
        except (exceptions.ConnectionError, exceptions.HTTPClientError) as error:
            raise TransportError(f"The AWS credentials could not be fetched: {error}") from None
        except Exception as error:  # Providers also raise OSError, ValueError and RuntimeError.
            raise ConfigError(f"The AWS credentials could not be loaded: {error}") from None
        if not keys:
            raise ConfigError(
                "No AWS credentials: set AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, or AWS_PROFILE, or use a role"
            )
        signer = Signer(keys, self.region)
        if type(credentials) is Credentials:  # Its subclasses are the ones that refresh.
            self.static_signer = signer
        return signer


class _Resolved(Exception):
    """Carries a request's URL out of botocore, before anything is sent."""


def _endpoint(session: Any, region: str | None, endpoint_url: str | None) -> tuple[str, str]:
    """botocore applies its endpoint rules only within a call, so one is begun and abandoned."""

    def abandon(params: dict[str, Any], **_: object) -> None:
        raise _Resolved(params["url"])

    # Without these two settings, making a client may ask the instance metadata service for keys or a region.
    offline = Config(signature_version=UNSIGNED, defaults_mode="legacy")
    client = session.create_client("glue", region, endpoint_url=endpoint_url, config=offline)
    client.meta.events.register_first("before-call.glue.ListDataQualityResults", abandon)
    try:
        client.list_data_quality_results()
    except _Resolved as resolved:
        return client.meta.region_name, resolved.args[0]
    raise ConfigError("botocore did not resolve Glue's endpoint")
