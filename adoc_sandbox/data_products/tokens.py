"""Logins and their tokens."""

import secrets
import time

from adoc_sandbox.service import Json, Refusal

REFRESH_LIFETIME = 86_400


class Tokens:
    """The sandbox's two keys are the user and password. The secret key is also a token that never expires."""

    def __init__(self, user: str, password: str, lifetime: int) -> None:
        self._login, self._lifetime = (user, password), lifetime
        self.access: dict[str, float] = {}
        self.refresh: dict[str, float] = {}

    def admit(self, authorization: str) -> None:
        """Refuse a request whose Authorization header has no live token."""
        scheme, _, token = authorization.partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal(401, "A bearer token is needed", "authorization-required")
        if token != self._login[1] and self.access.get(token, 0) <= time.time():
            raise Refusal(401, "The token is unknown or has expired", "invalid-authorization")

    def log_in(self, user: str, password: str) -> Json:
        """Issue tokens for the right user and password."""
        if (user, password) != self._login:
            raise Refusal(401, "Wrong user or password", "authorization-failed")
        return self._issue()

    def renew(self, refresh_token: str) -> Json:
        """Issue tokens for a live refresh token."""
        if self.refresh.get(refresh_token, 0) <= time.time():
            raise Refusal(401, "The refresh token is unknown or has expired", "authorization-failed")
        return self._issue()

    def _issue(self) -> Json:
        access, refresh = secrets.token_urlsafe(24), secrets.token_urlsafe(24)
        self.access[access], self.refresh[refresh] = time.time() + self._lifetime, time.time() + REFRESH_LIFETIME
        return {
            "access_token": access,
            "refresh_token": refresh,
            "expires_in": self._lifetime,
            "refresh_expires_in": REFRESH_LIFETIME,
            "token_type": "Bearer",
        }
