{{ config(materialized='ephemeral') }} select * from {{ ref('web_orders') }} where {{ 1 / var('divisor', 1) if execute }} > 0
