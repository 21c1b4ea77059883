"""Profiles and samples, computed from an asset's files."""

import asyncio
import uuid
from collections import defaultdict
from dataclasses import asdict, dataclass, field
from pathlib import Path

from adoc_sandbox.catalog.datasources import action_result
from adoc_sandbox.catalog.registry import Asset, Registry
from adoc_sandbox.engine import Rows, open_table, profile, sample, select_rows
from adoc_sandbox.engine.markers import INCREMENTAL_TYPES
from adoc_sandbox.service import Json, Refusal, Request, Service, State, found, not_emulated, now

_IN_PROGRESS = "IN PROGRESS"
_FIXED_FIELDS: Json = {
    "jobType": "profile",
    "runType": "FULL_DATA_LOAD",
    "isDataChange": False,
    "isProfileAnomalous": False,
    "noOfColumnsPerBatch": 0,
    "profileCapabilities": [],
}


@dataclass
class _History:
    """One asset's profiles."""

    latest: Json | None = None
    marker: Json | None = None  # of the last incremental profile that succeeded
    positions: dict[object, object] = field(default_factory=dict)  # where each `_strategy` has read up to
    starting: asyncio.Lock = field(default_factory=asyncio.Lock)


class Handlers(Service):
    """The operations on profiles and samples."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._registry = state.part(Registry)
        self._histories: defaultdict[Asset, _History] = defaultdict(_History)
        self._profiles: dict[int, Json] = {}
        self._running: dict[int, asyncio.Task[None]] = {}
        self._samples: dict[str, Json] = {}
        self._latest_samples: dict[Asset, Json] = {}

    async def start_profile(self, request: Request) -> Json:
        """Start a profile of the rows that its type and marker choose. An asset runs one at a time."""
        asset, given = self._registry.requested_asset(request), request.body["data"]
        path, history = _files_of(asset), self._histories[asset]
        async with history.starting:
            if history.latest and history.latest["status"] == _IN_PROGRESS:
                raise Refusal(409, f"A profile is already running for asset {asset.uid!r}")
            marker = self._marker(asset, given)
            after = history.positions.get(_strategy(marker)) if marker else None
            rows = await asyncio.to_thread(lambda: select_rows(open_table(path), marker, after))
            wire = history.latest = {
                "id": self.state.next_id(),
                "assetId": asset.id,
                "status": _IN_PROGRESS,
                "profilingType": given["profilingType"],
                "markerConfig": marker,
                "selectedColumns": [rows.table.column(name).name for name in given.get("selectedColumns") or ()],
                "analysisJob": {"executionStatus": "IN_PROGRESS", "jobType": "PROFILE", "startedAt": now()},
                "profileDataAvailable": False,
                "createdAt": now(),
                "updatedAt": now(),
                **_FIXED_FIELDS,
            }
        self._profiles[wire["id"]] = wire
        self._running[wire["id"]] = self.state.spawn(self._profile(wire, rows, history))
        return {"data": wire}

    def _marker(self, asset: Asset, given: Json) -> Json | None:
        kind, marker = given["profilingType"], given.get("markerConfig")
        if kind == "FULL":
            return None
        if marker is None and kind == "SELECTIVE":
            raise Refusal(422, "A SELECTIVE profile needs a markerConfig")
        if marker is None:
            return self._histories[asset].marker or {"type": "file", "timeZoneId": "UTC"}
        if (marker["type"] in INCREMENTAL_TYPES) != (kind == "INCREMENTAL"):
            raise not_emulated(f"the marker type {marker['type']!r} in {kind} profiles")
        return dict(marker)

    async def _profile(self, wire: Json, rows: Rows, history: _History) -> None:
        try:
            result = await asyncio.to_thread(profile, rows)
        except Exception as error:
            self._finish(wire, "FAILED", str(error))
            return
        selected = wire["selectedColumns"]
        columns = [asdict(column) for column in result.columns if column.name in selected or not selected]
        wire.update(
            rows=result.rows, totalRows=result.rows, profiledData={"columns": columns}, profileDataAvailable=True
        )
        if wire["profilingType"] == "INCREMENTAL":
            history.marker = wire["markerConfig"]
            history.positions[_strategy(wire["markerConfig"])] = rows.position
        self._finish(wire, "SUCCESSFUL")

    def _finish(self, wire: Json, status: str, error: str | None = None) -> None:
        wire.update(status=status, error=error, updatedAt=now())
        wire["analysisJob"].update(executionStatus=status, errorMessage=error, finishedAt=now())
        del self._running[wire["id"]]

    def cancel_profile(self, request: Request) -> Json:
        """Stop a profile. Like ADOC, it answers 405 for one that has finished."""
        wire = self._requested_profile(request)
        if wire["id"] not in self._running:
            raise Refusal(405, f"Profile {wire['id']} has already finished, and cannot be cancelled")
        self._running[wire["id"]].cancel()
        self._finish(wire, "ABORTED")
        return action_result("SUCCESS", f"Profile {wire['id']} was cancelled")

    def get_profile(self, request: Request) -> Json:
        """A profile, with its results once it has finished."""
        asset, wire = self._registry.requested_asset(request), self._requested_profile(request)
        if wire["assetId"] != asset.id:
            raise Refusal(404, f"Profile {wire['id']} of asset {asset.uid!r} was not found")
        return {"profileRequest": wire}

    def get_latest_profile(self, request: Request) -> Json:
        """An asset's newest profile, in brief as ADOC gives it: without the asset's id or the results."""
        asset = self._registry.requested_asset(request)
        wire = found(self._histories[asset].latest, f"A profile of asset {asset.uid!r}")
        brief = "id status profilingType markerConfig totalRows isProfileAnomalous createdAt updatedAt"
        return {"data": {key: wire.get(key) for key in brief.split()}}

    def _requested_profile(self, request: Request) -> Json:
        profile_id = request.path["profileId"]
        return found(self._profiles.get(profile_id), f"Profile {profile_id}")

    def start_sample(self, request: Request) -> Json:
        """Start to read some rows. Like ADOC, it answers with an earlier sample's unless told to read them again."""
        asset = self._registry.requested_asset(request)
        path, latest = _files_of(asset), self._latest_samples.get(asset)
        if request.body.get("filter") or request.body.get("transformUDFs"):
            raise not_emulated("a filter or UDFs in a sample")
        if latest and latest["jobExecutionStatus"] == "SUCCESSFUL" and not request.body.get("invalidateCache"):
            return latest
        wire = self._latest_samples[asset] = {"requestId": str(uuid.uuid4()), "jobExecutionStatus": "IN_PROGRESS"}
        self._samples[wire["requestId"]] = wire
        self.state.spawn(_take_sample(wire, path))
        return wire

    def get_sample(self, request: Request) -> Json:
        """A sample's status, with its rows once it has finished."""
        request_id = request.path["requestId"]
        return found(self._samples.get(request_id), f"Sample {request_id!r}")


async def _take_sample(wire: Json, path: Path) -> None:
    try:
        rows = await asyncio.to_thread(lambda: sample(open_table(path)))
    except Exception as error:
        wire.update(jobExecutionStatus="FAILED", errorMsg=str(error))
    else:
        wire.update(jobExecutionStatus="SUCCESSFUL", sampleData={"rows": rows})


def _files_of(asset: Asset) -> Path:
    if asset.path is None:
        raise not_emulated(f"profiles or samples of {asset.uid!r}: only a crawled table has rows")
    return asset.path


def _strategy(marker: Json) -> object:
    """What an incremental profile goes by. Profiles that go by the same thing share a position."""
    return marker["type"], marker.get("idColumnName"), marker.get("dateColumnName")
