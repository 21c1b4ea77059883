select sum(amount) * {{ var('factor', 1) }} as total from {{ ref('shop', 'orders') }}
