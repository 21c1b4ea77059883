"""The release that the sandbox stands in for."""

from adoc_sandbox.service import Json, Request, Service

_RELEASE = "26.10.0"


class Handlers(Service):
    def get_build_details(self, request: Request) -> Json:
        return {"buildVersion": _RELEASE, "buildDate": None}

    def get_compatible_versions(self, request: Request) -> Json:
        return {"versions": {"minVersion": _RELEASE, "maxVersion": _RELEASE}}
