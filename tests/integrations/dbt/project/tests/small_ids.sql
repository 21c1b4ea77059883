select * from {{ ref('shop', 'orders') }} join {{ ref('customers') }} using (id) where id > {{ var('largest_id', 100) }}
