"""Fills a sandbox's catalog with many assets, without a file or a request for each."""

from adoc_sandbox.catalog.kinds import COLUMN, TABLE
from adoc_sandbox.catalog.registry import Registry


def add_tables(box, count, *, columns=0, schema="lake.bulk"):
    """Returns the tables' uids. Call it while no request is under way."""
    registry = box.state.part(Registry)
    datasource = registry.datasources_by_name[schema.partition(".")[0]]
    uids = [f"{schema}.t{number}" for number in range(count)]
    for uid in uids:
        table = registry.put(uid, uid.rpartition(".")[2], datasource, TABLE, None)
        for number in range(columns):
            registry.put(f"{uid}.c{number}", f"c{number}", datasource, COLUMN, table.id)
    return uids
