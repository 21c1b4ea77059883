"""The release that the sandbox stands in for."""

from adoc_sandbox.service import Json, Request, Service

_RELEASE = "26.10.0"


class Handlers(Service):
    """The operations that report versions."""

    def get_build_details(self, request: Request) -> Json:
        """The server's version."""
        return {"buildVersion": _RELEASE, "buildDate": None}

    def get_compatible_versions(self, request: Request) -> Json:
        """The versions of the vendor's SDK that suit the server."""
        return {"versions": {"minVersion": _RELEASE, "maxVersion": _RELEASE}}
