"""Fills a sandbox, and aims schemathesis at what is in it. Random ids alone would get no further than a 404."""

from adoc_api import Client, catalog, pipeline, tags
from tests.support.contract import bundled_spec, operations_of

POLICIES = {
    "DataQuality": ("orders-quality", catalog.start_data_quality_execution),
    "Reconciliation": ("orders-reconciliation", catalog.start_reconciliation_execution),
    "Freshness": ("orders-freshness", catalog.start_freshness_execution),
}


class RealIds:
    def __init__(self, box):
        self._parameters = {}  # for every operation that has the parameter
        self._own_parameters = {}  # by operation
        self._fields = {}  # by schema
        with Client(box.url, credentials={"accessKey": box.access_key, "secretKey": box.secret_key}) as self._client:
            orders = self._call(catalog.find_assets, uid="lake.sales.orders").data[0]
            self._add_pipelines()
            self._add_datasources(orders.assembly)
            self._add_assets(orders)
            self._add_policies(orders)
            box.faults.hold(on="startProfile", times=1)
            self._add_profiles(orders)

    def settings(self, service, operations):
        """Keywords for `fuzz`: real ids in every body, and in the URLs of these operations."""
        document = bundled_spec(service)
        for name, schema in document["components"]["schemas"].items():
            for field, value in self._fields.get(name, {}).items():
                schema.get("allOf", [schema])[-1]["properties"][field] = {"const": value}
        return {
            "document": document,
            "operations": [
                {"include-operation-id": name, "parameters": self._parameters | self._own_parameters.get(name, {})}
                for name in operations
            ],
        }

    def _call(self, endpoint, *arguments, **keywords):
        return endpoint.sync(*arguments, client=self._client, **keywords)

    def _add_pipelines(self):
        models = pipeline.models
        kept, spare = (
            self._call(pipeline.upsert_pipeline, body=models.PipelineRequest(models.CreatePipeline(uid, uid))).pipeline
            for uid in ("kept", "spare")
        )
        start = models.RunRequest(models.RunInput(kept.id, models.PipelineRunStatus.STARTED))
        run = self._call(pipeline.create_run, kept.id, body=start).run
        span = self._call(pipeline.create_span, run.id, body=models.SpanRequest(models.CreateSpan("root"), [])).span
        self._parameters |= {"pipelineId": kept.id, "runId": run.id, "spanId": span.id, "path.uid": span.uid}
        self._own_parameters |= {"getPipeline": {"ref": kept.uid}, "deletePipeline": {"ref": spare.id}}
        self._fields["CreateSpan"] = {"parentSpanId": span.id}

    def _add_datasources(self, lake):
        models, kind = catalog.models, lake.source_type
        kept, spare = (
            self._call(catalog.create_datasource, body=models.DatasourceRequest(models.CreateDataSource(name, kind)))
            for name in ("kept", "spare")
        )
        snapshot = models.CreateSnapshot("v1", models.AssociatedItemType.ASSEMBLY, lake.id)
        self._call(catalog.initialise_snapshot, body=models.SnapshotRequest(snapshot))
        request = models.ConnectionRequest(models.CreateConnection("kept", kind.connection_type_id, 1, []))
        connection = self._call(catalog.create_connection, body=models.ConnectionForm(request)).connection
        self._parameters |= {"datasourceId": lake.id, "path.name": lake.name}
        self._own_parameters |= {
            "getDatasource": {"ref": lake.name},
            "updateDatasource": {"ref": kept.data.id},
            "deleteDatasource": {"ref": spare.data.id},
            "getAnalyticsPipeline": {"ref": "sandbox"},
        }
        self._fields |= {
            "CreateDataSource": {"sourceType": {"id": kind.id, "name": kind.name}, "connectionId": connection.id},
            "CreateSnapshot": {"associatedItemId": lake.id},
            "CreateConnection": {"connectionTypeId": kind.connection_type_id, "analyticsPipelineId": 1},
        }

    def _add_assets(self, orders):
        key = self._call(tags.create_tag, body=tags.models.CreateTagRequest("tier", ["gold"])).key
        self._parameters |= {"assetId": orders.id, "entityId": orders.id, "keyId": key.id}
        inside = {"assemblyId": orders.assembly.id}
        kinds = {"assetTypeId": orders.asset_type.id, "sourceTypeId": orders.source_type.id}
        self._fields |= {
            "CreateAsset": inside | kinds | {"parentId": orders.parent_id},
            "CreateAssetRelation": inside | {"fromAssetUUID": orders.uid, "toAssetUUID": "lake.sales.customers"},
        }

    def _add_policies(self, orders):
        full = catalog.models.PolicyExecutionRequest(catalog.models.PolicyExecutionType.FULL)
        operations = operations_of(bundled_spec("catalog"))
        for kind, (name, start) in POLICIES.items():
            policy = self._call(catalog.get_policy, name)
            execution = self._call(start, policy.id, body=full).execution
            ids = {"ref": name, "policyId": policy.id, "ruleId": policy.id, "executionId": execution.id}
            ids["path.name"] = name
            self._own_parameters |= {operation: ids for operation in operations if kind in operation}
        self._own_parameters |= dict.fromkeys(("getPolicy", "listExecutions", "cancelExecution"), ids)
        self._own_parameters["setPolicyEnabled"] = {"policyId": self._call(catalog.get_policy, "spare").id}
        self._fields["PolicyExecutionMarkerConfig"] = {"assetId": orders.id}
        self._add_policies_to_write(orders, operations)

    def _add_policies_to_write(self, orders, operations):
        """Each operation that writes gets a policy of its own, since a write may rename or archive it."""
        models, table = catalog.models, {"tableAssetId": orders.id}
        checks = [{"measurementType": "MISSING_VALUES", "columnName": "order_id"}]
        counts = [{"measurementType": "ROW_COUNT_EQUALITY"}]
        sides = {"leftBackingAsset": table, "rightBackingAsset": table}
        self._fields |= {
            "DataQualityDefinition": {"backingAsset": table},
            "ReconciliationDefinition": sides,
            "DataQualityPolicyRequest": {"items": checks},
            "ReconciliationPolicyRequest": {"items": counts},
        }
        writes = ("update", "archive", "unarchive", "switch")
        names = [name for name in operations if name.startswith(writes) and ("DataQuality" in name or "Recon" in name)]
        for name in [*names, "setPolicySchedule", "addPolicyTag", "listPolicyTags"]:
            rule = {"name": name, "schedule": "0 6 * * *"}
            if "Recon" in name:
                body = {"rule": rule | sides, "items": counts, "mappings": []}
                create, model = catalog.create_reconciliation_policy, models.ReconciliationPolicyRequest
            else:
                body = {"rule": rule | {"backingAsset": table}, "items": checks}
                create, model = catalog.create_data_quality_policy, models.DataQualityPolicyRequest
            policy = self._call(create, body=model.from_dict(body)).rule
            self._own_parameters[name] = {"ref": policy.id, "policyId": policy.id, "path.name": name}

    def _add_profiles(self, orders):
        """The first is held unfinished, so that there is one to cancel."""
        full = catalog.models.ProfileRequest(catalog.models.CreateProfile(catalog.models.ProfilingType.FULL))
        customers = self._call(catalog.find_assets, uid="lake.sales.customers").data[0]
        held, other = (self._call(catalog.start_profile, asset.id, body=full).data for asset in (customers, orders))
        sample = self._call(catalog.start_sample, orders.id, body=catalog.models.SampleRequest())
        self._parameters |= {"profileId": other.id, "requestId": sample.request_id}
        self._own_parameters["cancelProfile"] = {"profileId": held.id}
