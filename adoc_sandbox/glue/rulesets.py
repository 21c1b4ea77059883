"""The operations on rulesets."""

from functools import partial

from adoc_highlevel.policies.files.errors import unknown
from adoc_sandbox.service import Json, Refusal, Request, State

from .config import Ruleset
from .listing import Pages, epoch_seconds, in_range, only, table_uid
from .protocol import AwsService

_TEXT = ("Name", "Description", "Ruleset")
_COMMON = ("Name", "Description", "TargetTable", "CreatedOn", "LastModifiedOn")
_DETAILS = (*_COMMON, "Ruleset", "DataQualitySecurityConfiguration")
_SUMMARY = (*_COMMON, "RuleCount")


class RulesetHandlers(AwsService):
    """Stores rulesets. Those of the config can be run, and have no DQDL. DQDL is stored, and cannot be run.

    Args:
        state: The sandbox's state.
        configured: The rulesets of the config, by name.

    Attributes:
        rulesets: The wire form of each ruleset, by name, oldest first.
        pages: The page tokens of all of Glue's lists.
    """

    def __init__(self, state: State, configured: dict[str, Ruleset]) -> None:
        super().__init__(state)
        self.rulesets = {name: _wire_form(name, ruleset) for name, ruleset in configured.items()}
        self.pages = Pages()
        self._configured = configured
        self._creations: dict[str, Json] = {}

    def create_data_quality_ruleset(self, request: Request) -> Json:
        """Store a ruleset, unless this client token has created it already."""
        name, token = request.body["Name"], request.body.get("ClientToken")
        if name not in self.rulesets:
            self.rulesets[name] = request.body | _new_times()
            self._creations[name] = request.body
        elif not token or self._creations.get(name) != request.body:
            raise Refusal(409, f"A ruleset named {name!r} exists already", "AlreadyExistsException")
        return {"Name": name}

    def get_data_quality_ruleset(self, request: Request) -> Json:
        """One ruleset."""
        return only(_DETAILS, self._find(request.body["Name"]))

    def update_data_quality_ruleset(self, request: Request) -> Json:
        """Change the fields that the request holds."""
        ruleset = self._find(request.body["Name"])
        ruleset.update(only(_TEXT, request.body), LastModifiedOn=epoch_seconds())
        if "Ruleset" in request.body:
            ruleset.pop("RuleCount", None)
        return only(_TEXT, ruleset)

    def delete_data_quality_ruleset(self, request: Request) -> Json:
        """Remove a ruleset. Its runs and results stay."""
        del self.rulesets[self._find(request.body["Name"])["Name"]]
        return {}

    def list_data_quality_rulesets(self, request: Request) -> Json:
        """A page of the rulesets that match the filter and have the tags, newest first."""
        return self.pages.reply("Rulesets", self.rulesets, request.body, _SUMMARY, partial(_matches, request.body))

    def runnable_ruleset(self, name: str) -> Ruleset:
        """The rules that a run evaluates. Raises a `Refusal` for a ruleset that is unknown or written in DQDL."""
        if "Ruleset" in self._find(name):
            raise Refusal(
                422,
                f"The ruleset {name!r} is written in DQDL, which the sandbox stores but does not evaluate. "
                "To run a ruleset here, put its rules under glue.rulesets in the config",
            )
        return self._configured[name]

    def _find(self, name: str) -> Json:
        if name not in self.rulesets:
            raise Refusal(404, unknown("ruleset", name, self.rulesets))
        return self.rulesets[name]


def _new_times() -> Json:
    return dict.fromkeys(("CreatedOn", "LastModifiedOn"), epoch_seconds())


def _wire_form(name: str, ruleset: Ruleset) -> Json:
    wire = {"Name": name, "RuleCount": len(ruleset.rules), **_new_times()}
    if ruleset.table:
        database, _, table = ruleset.table.partition(".")
        wire["TargetTable"] = {"DatabaseName": database, "TableName": table}
    return wire


def _matches(body: Json, ruleset: Json) -> bool:
    wanted = body.get("Filter", {})
    return (
        all(ruleset.get(key) == wanted[key] for key in ("Name", "Description") if key in wanted)
        and (
            "TargetTable" not in wanted or table_uid(wanted["TargetTable"]) == table_uid(ruleset.get("TargetTable", {}))
        )
        and in_range(ruleset, "Created", wanted)
        and in_range(ruleset, "LastModified", wanted)
        and body.get("Tags", {}).items() <= ruleset.get("Tags", {}).items()
    )
