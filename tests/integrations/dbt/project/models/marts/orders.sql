{{ config(materialized='table', alias='fact_orders') }}
select id, customer_id, amount, {{ var('extra', 'null') }} as extra_marker_column
from {{ ref('clean_orders') }}
