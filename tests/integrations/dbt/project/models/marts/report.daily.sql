{{ config(alias="it's.daily") }} select * from {{ ref('revenue') }}
