"""Long lists for the replay server: rows that the sandbox really gave, repeated with new ids and names."""

import json

from adoc_highlevel import CreatePipeline

RULES = "/catalog-server/api/rules"
PIPELINES = "/torch-pipeline/api/pipelines"


def record_some_work(replay):
    """A pipeline with a finished span, and an execution of each policy. Gives the run's id."""
    adoc = replay.box.client()
    run = adoc.create_pipeline(CreatePipeline("etl", "ETL", "Loads the orders")).create_pipeline_run()
    run.create_span("root").create_child_span("copy").end()
    for policy in adoc.list_all_policies():
        policy.execute()
    return run.id


def lengthen(replay, path, key, length, query="", extra=()):
    """From now on `path` answers with `length` rows under `key`, in the pages asked for. Each also gets `extra`."""
    real = json.loads(replay.ask_sandbox("GET", path + query)[0])
    real[key] = [row | dict(extra) for row in real[key]]

    def renumbered(node, number):
        changed = {
            name: renumbered(value, number) if name in ("rule", "execution", "pipelineSummary") and value else value
            for name, value in node.items()
        }
        if "id" in changed:
            changed |= {
                "id": number + 1,
                **{name: f"{changed[name]}-{number}" for name in ("uid", "name") if name in changed},
            }
        return changed

    def page(query, _body):
        size, number = int(query.get("size", length)), int(query.get("page", 0))
        rows = [renumbered(real[key][index % len(real[key])], index) for index in range(length)[number * size :][:size]]
        return {**real, key: rows} | (
            {"meta": {**real["meta"], "count": length, "page": number, "size": size}} if "meta" in real else {}
        )

    replay.give(path, page)
    return len(json.dumps(page({"size": min(length, 1000)}, None))) * length / min(length, 1000)
