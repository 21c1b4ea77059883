name: shop
profile: shop
flags:
  send_anonymous_usage_stats: false
  require_unique_project_resource_names: false
packages-install-path: packages
on-run-start:
  - create schema if not exists raw
  - create or replace table raw."Web Orders" as from (values (1, 1, 10), (2, 2, -5), (3, 9, 30)) t(id, customer_id, amount)
on-run-end:
  - "select {{ var('closing', 1) }}"
