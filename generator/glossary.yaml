# What a field or parameter means where its spec has no `description`. The keys are Python names.
# An entry must be true wherever its name is used. For a meaning that holds in one place, describe it in the spec.

# Identity
id: The id that the server gave it.
ids: The ids to select.
uid: The text that identifies it.
name: Its name.
display_name: The name that is shown to people.
description: Free text about it.
identifier: Its id, or its name or uid.
type: Which kind it is.
sub_type: Which kind it is, within its type.
version: The version number.
owner: Who owns it.
team: The team that owns it.
key: The key.
value: The value.
values: The values.
labels: Its labels.
tags: Its tags.
alias: Another name for it.

# References
asset_id: The asset's id.
asset_ids: Asset ids.
asset_uid: The asset's uid, such as lake.sales.orders.
asset_type_id: The id of the asset's type.
asset_type_ids: Ids of asset types.
backing_asset_id: The id of the policy's backing asset.
base_asset_id: The id of the asset that the marker applies to.
assembly: The datasource.
assembly_id: The datasource's id.
assembly_name: The datasource's name.
datasource_id: The datasource's id.
connection_id: The connection's id.
connection_name: The connection's name.
connection_type_id: The id of the connection's type.
source_type_id: The id of the datasource's type.
source_type_ids: Ids of datasource types.
entity_id: The id of the thing that is tagged.
execution_id: The execution's id.
parent_id: The id of its parent.
pipeline_id: The pipeline's id.
pipeline_ids: Pipeline ids.
pipeline_run_id: The id of the pipeline run.
latest_run_id: The id of the pipeline's latest run.
continuation_id: The caller's own name for a run, by which another process can find it.
policy_id: The policy's id.
profile_id: The profile's id.
request_id: The id of the request.
result_id: The result's id.
rule_item_id: The id of the rule within its policy.
run_id: The run's id.
span_id: The span's id.
span_uid: The span's uid.
parent_span_id: The id of the span that holds this one.
job_uid: The job's uid.
associated_job_uids: The uids of the jobs that the span belongs to.
tag_id: The tag's id.
key_id: The id of the tag's key.
key_ids: Ids of tag keys.
key_name: The name of the tag's key.
key_value_id: The id of the tag's key and value together.
key_value_ids: Ids of tags, each a key and a value together.
value_name: The tag's value.

# Times
created_at: When it was created.
updated_at: When it was last changed.
last_modified_on: When it was last changed.
started_at: When it started.
started_on: When it started.
finished_at: When it finished.
completed_on: When it finished.
started_after: Only what started after this time.
started_before: Only what started before this time.
latest_run_started_at: When the pipeline's latest run started.
latest_run_finished_at: When the pipeline's latest run finished.
time_zone: A time zone's name, such as UTC.
time_zone_id: A time zone's name, such as UTC.

# Replies and paging
data: The content.
page: The page's number.
size: The most rows in a page.
limit: The most rows in a page.
max_results: The most rows in a page.
total: The number of rows in the whole list.
next_token: Marks where the next page starts.
status: Its status.
message: The message's text.
error: What went wrong.
errors: What went wrong.
error_message: What went wrong.
error_string: What went wrong.
details: More about it.

# Pipelines
context_data: Free-form data that is stored with it.
code_location: Where its source code is.
event_uid: The event's name, such as SPAN.START.
log_data: The text of a log event.
inputs: What it reads.
outputs: What it writes.
success_events: The number of its events of type SUCCESS.
warning_events: The number of its events of type WARNING.
error_events: The number of its events of type ERROR.
child_spans: The spans inside this one.
nodes: The jobs and assets of the graph.
edges: The links between the graph's nodes.

# Policies and markers
enabled: Whether it is switched on.
scheduled: Whether it runs on a schedule.
archived: Whether it is archived.
cron_expression: When it runs, as a cron expression.
with_latest_execution: Whether to include each policy's latest execution.
column_name: The column's name.
column_names: The columns' names.
left_column_name: The column on the left side of a reconciliation.
right_column_name: The column on the right side of a reconciliation.
rule_expression: The rule's SQL.
weightage: The rule's weight in the policy's score.
rows_scanned: The number of rows that were read.
rows_failed: The number of rows that failed.
failed_rows: The number of rows that failed.
left_rows_scanned: The number of rows that were read on the left side.
right_rows_scanned: The number of rows that were read on the right side.
left_rows_failed: The number of rows that failed on the left side.
right_rows_failed: The number of rows that failed on the right side.
marker_config: Says which rows are read.
id_column_name: The column that holds the ids.
date_column_name: The column that holds the dates or times.
year_column_name: The partition column that holds the year.
month_column_name: The partition column that holds the month.
day_column_name: The partition column that holds the day.
from_id: The lower bound of the ids.
to_id: The upper bound of the ids.
from_date: The lower bound of the dates or times.
to_date: The upper bound of the dates or times.
from_timestamp: The lower bound of the times.
to_timestamp: The upper bound of the times.
initial_offset: Where the first incremental run starts.

# Spark
driver_cores: The cores of Spark's driver.
driver_memory: The memory of Spark's driver.
executor_cores: The cores of each Spark executor.
executor_memory: The memory of each Spark executor.
num_executors: The number of Spark executors.
min_executors: The fewest Spark executors.
max_executors: The most Spark executors.
min_workers: The fewest workers.
max_workers: The most workers.
number_of_workers: The number of workers.

# AWS Glue
catalog_id: The id of the Data Catalog.
database_name: The database's name.
table_name: The table's name.
job_name: The name of the Glue job.
job_run_id: The id of the Glue job's run.
ruleset_name: The ruleset's name.
evaluation_message: Why the rule got its result.
evaluated_metrics: The values that were measured, by metric.
