"""Ordinary expressions over a table of orders. A model wrote them, to measure how much a preview refuses."""

from datetime import UTC, date, datetime
from decimal import Decimal

import pyarrow as pa

_PLACED = ["2024-01-31 09:15:00", "2024-02-29 23:59:59", "2023-12-31 00:00:00", "2024-03-10 07:30:12.25", None]
_PLACED += ["2024-06-15 12:00:00", "2024-07-04 18:45:00", "2022-11-06 05:05:05"]
_PRICES = ["19.99", "250.00", "0.00", "-5.25", None, "1234.50", "7.35", "99.95"]
_BORN = ["1990-05-17", "2000-02-29", "1969-12-31", None, "1985-01-01", "2004-08-31", "1975-10-10", "1999-12-31"]
ORDERS = pa.table(
    {
        "k": pa.array(range(8), pa.int32()),
        "g": pa.array([0, 0, 0, 0, 1, 1, 1, 1], pa.int32()),
        "order_id": [1001, 1002, 1003, 1004, 1005, 1006, 1007, 1008],
        "customer_id": [7, 7, 12, None, 31, 31, 31, 44],
        "name": ["ann lee", " JOSÉ  García ", "O'Brien, Pat", "", None, "李 明", "mary-jane watson", "Bob"],
        "email": [
            "Ann@Example.com",
            "j.g@mail.example.org",
            "pat+x@example.net",
            "no",
            None,
            "li@example.cn",
            "",
            "b@b.io",
        ],
        "phone": ["(555) 010-4477", "+34 600 000 000", "555.0199", "", None, "5550123456", "n/a", "555-0100 x12"],
        "status": ["shipped", "PENDING", "cancelled", "shipped", None, "returned", "shipped", "pending"],
        "sku": ["AB-001-XL", "CD-22", "ab-7-s", "ZZ", None, "EF-300-M", "AB-010-L", ""],
        "quantity": [1, 3, 0, -2, None, 12, 5, 2],
        "amount": [19.99, 750.0, 0.0, -10.5, None, 14814.0, 36.75, 199.9],
        "discount": [0.1, 0.0, None, 0.25, 0.05, 0.15, None, 0.333],
        "price": pa.array([price and Decimal(price) for price in _PRICES], pa.decimal128(10, 2)),
        "price_text": ["$1,234.50", "19.99", " 7 ", "free", None, "-3.10", "", "12%"],
        "is_gift": [True, False, None, False, True, False, False, True],
        "placed_at": [time and datetime.fromisoformat(time).replace(tzinfo=UTC) for time in _PLACED],
        "born": [day and date.fromisoformat(day) for day in _BORN],
        "us_date": ["01/31/2024", "2/9/2024", "12/25/2023", "", None, "13/01/2024", "07/04/2024", "unknown"],
        "epoch_ms": [1706692500000, 1709251199999, 0, None, 1718452800123, 1720118700000, 1667711105000, 86400000],
        "tags": ["new,sale", "vip", "", None, "sale,vip,sale", "a, b", "new", "gift,new"],
        "url": [
            *("https://shop.example.com/p/1?utm_source=mail&id=5", "http://example.org", "https://example.com/a/b/#x"),
            *(
                None,
                "https://www.example.com/?q=red+shoes",
                "",
                "https://example.com/cart",
                "https://m.example.com/p/22?id=9",
            ),
        ],
        "payload": [
            '{"device": "ios", "score": 4.50, "user": {"id": 7, "city": "Köln"}, "items": [{"sku": "A", "n": 2}]}',
            '{"device": "web", "score": 3, "items": [{"sku": "B", "n": 1}, {"sku": "C", "n": 5}], "ok": true}',
            *("{}", "not json", None, '{"device": null, "items": []}', '{"user": {"id": 31}, "ok": false}', ""),
        ],
    }
)

EXPRESSIONS = r"""
initcap(trim(name))
upper(substr(trim(name), 1, 1)) || '.'
split(trim(name), ' ')[0]
element_at(split(trim(name), ' +'), -1)
lower(split_part(email, '@', 2))
substring(email, instr(email, '@') + 1)
substring(email, 1, locate('@', email) - 1)
concat(left(email, 2), '***', substring(email, position('@' IN email)))
lpad(CAST(order_id AS string), 10, '0')
concat('ORD-', year(placed_at), '-', lpad(order_id, 6, '0'))
concat_ws(' | ', name, email, status)
length(name) - length(replace(name, ' ', ''))
translate(phone, '()-. ', '')
trim(LEADING '0' FROM split_part(sku, '-', 2))
coalesce(nullif(trim(name), ''), 'Unknown')
format_number(amount, 2)
concat('$', format_number(price * quantity, 2))
format_string('%s x%d', sku, quantity)
concat(round(discount * 100, 1), '%')
sha2(concat_ws('|', lower(email), customer_id), 256)
md5(CAST(order_id AS string))
right(regexp_replace(phone, '[^0-9]', ''), 4)
rpad(left(name, 3), length(name), '*')
substring_index(sku, '-', -1)
email LIKE '%@example.%'
upper(status) IN ('SHIPPED', 'RETURNED')
levenshtein(lower(status), 'shiped') <= 1
replace(name, '\'', '')
reverse(split(sku, '-'))[0]
char_length(trim(BOTH FROM name))
date_format(placed_at, 'yyyy-MM')
date_format(placed_at, 'EEEE')
date_format(placed_at, 'MMM d, yyyy h:mm a')
CAST(date_format(placed_at, 'yyyyMMdd') AS int)
concat(year(placed_at), '-Q', quarter(placed_at))
date_trunc('WEEK', placed_at)
trunc(born, 'YEAR')
last_day(add_months(placed_at, -1))
date_add(to_date(placed_at), 30)
date_sub(next_day(placed_at, 'MON'), 7)
datediff(DATE '2024-12-31', placed_at)
floor(months_between(DATE '2025-01-01', born) / 12)
floor(datediff('2025-01-01', born) / 365.25)
dayofweek(placed_at) IN (1, 7)
to_date(us_date, 'M/d/yyyy')
coalesce(to_date(us_date, 'MM/dd/yyyy'), to_date(us_date, 'dd/MM/yyyy'))
from_unixtime(epoch_ms / 1000)
timestamp_millis(epoch_ms)
CAST(epoch_ms / 1000 AS timestamp)
(unix_timestamp(placed_at) - unix_timestamp(TIMESTAMP '2024-01-01 00:00:00')) / 3600
timestampdiff(HOUR, placed_at, TIMESTAMP '2025-01-01 00:00:00')
dateadd(MONTH, 3, placed_at)
placed_at + INTERVAL 90 MINUTES
placed_at >= current_date() - INTERVAL 30 DAYS
hour(from_utc_timestamp(placed_at, 'America/Los_Angeles'))
make_date(year(placed_at), month(placed_at), 1)
extract(YEAR FROM placed_at) * 100 + weekofyear(placed_at)
placed_at BETWEEN '2024-01-01' AND '2024-06-30'
born + quantity * INTERVAL 1 DAY
convert_timezone('UTC', 'Europe/Paris', placed_at)
get_json_object(payload, '$.device')
get_json_object(payload, '$.user.city')
CAST(get_json_object(payload, '$.score') AS double)
get_json_object(payload, '$.items[0].sku')
get_json_object(payload, '$.items[*].sku')
get_json_object(payload, '$.ok') = 'true'
json_array_length(get_json_object(payload, '$.items'))
from_json(payload, 'device STRING, score DOUBLE').score
from_json(payload, 'user STRUCT<id: BIGINT, city: STRING>').user.id
from_json(payload, 'items ARRAY<STRUCT<sku: STRING, n: INT>>').items.sku
to_json(named_struct('id', order_id, 'total', price, 'at', placed_at))
to_json(map('status', status, 'sku', sku))
json_object_keys(payload)
split(tags, ',')
size(split(tags, ','))
array_contains(split(tags, ','), 'sale')
array_join(array_sort(array_distinct(split(tags, ','))), ';')
transform(split(tags, ','), t -> upper(trim(t)))
filter(split(tags, ','), t -> t <> '')
exists(split(tags, ','), t -> t LIKE 'v%')
array_max(array(amount, price, 0))
size(array_intersect(split(tags, ','), array('vip', 'gift'))) > 0
slice(split(sku, '-'), 1, 2)
aggregate(array(quantity, 2, 3), 0L, (acc, x) -> acc + coalesce(x, 0))
explode(split(tags, ','))
map('shipped', 1, 'pending', 2)[lower(status)]
sequence(1, 3)
regexp_extract(email, '@(.+)$', 1)
regexp_extract(sku, '^([A-Z]{2})-(\\d+)', 2)
regexp_replace(name, '\\s+', ' ')
regexp_replace(phone, '(\\d{3})(\\d{3})(\\d{4})', '($1) $2-$3')
email RLIKE '^[A-Za-z0-9._%+-]+@[A-Za-z0-9.-]+\\.[A-Za-z]{2,}$'
regexp_extract_all(phone, '(\\d+)', 1)
regexp_count(tags, ',') + 1
regexp_replace(lower(trim(name)), '[^a-z0-9]+', '-')
regexp_extract(url, 'https?://([^/]+)', 1)
regexp_replace(email, '(?<=.).(?=[^@]*@)', '*')
split(tags, '\\s*,\\s*')
parse_url(url, 'HOST')
parse_url(url, 'QUERY', 'utm_source')
CASE WHEN amount >= 500 THEN 'high' WHEN amount >= 50 THEN 'mid' ELSE 'low' END
CASE lower(status) WHEN 'shipped' THEN 1 WHEN 'returned' THEN -1 ELSE 0 END
if(is_gift, 0, price * 0.2)
amount * (1 - coalesce(discount, 0))
amount / nullif(quantity, 0)
try_divide(price, quantity)
nvl2(customer_id, 'member', 'guest')
greatest(amount - 20, 0)
least(greatest(discount, 0.05), 0.2)
coalesce(is_gift, false) AND status <> 'cancelled'
CASE WHEN quantity > 0 THEN round(price / quantity, 2) END
ifnull(CAST(customer_id AS string), 'none')
order_id % 2 = 0
CAST(regexp_replace(price_text, '[$,]', '') AS decimal(12,2))
try_cast(price_text AS double)
CAST(amount AS int)
CAST(amount * 100 AS bigint)
CAST(is_gift AS int)
CAST(placed_at AS date)
CAST(price AS double) * 1.19
try_to_number(price_text, '$9,999.99')
floor(amount / 100) * 100
round(amount, -1)
ceil(price)
log(1 + abs(amount))
pmod(hash(order_id), 10)
count(DISTINCT customer_id)
sum(CASE WHEN status = 'shipped' THEN amount ELSE 0 END)
round(100.0 * count_if(is_gift) / count(*), 1)
sum(price * quantity) / sum(quantity)
round(avg(price), 2)
stddev(amount)
percentile_approx(amount, 0.5)
percentile(quantity, array(0.25, 0.75))
median(price)
max_by(status, placed_at)
datediff(max(placed_at), min(placed_at))
array_join(sort_array(collect_list(sku)), ', ')
approx_count_distinct(email)
sum(amount) FILTER (WHERE NOT is_gift)
corr(quantity, amount)
row_number() OVER (PARTITION BY customer_id ORDER BY placed_at DESC, order_id)
dense_rank() OVER (ORDER BY amount DESC NULLS LAST)
sum(amount) OVER (PARTITION BY customer_id ORDER BY order_id ROWS UNBOUNDED PRECEDING)
avg(amount) OVER (ORDER BY order_id ROWS BETWEEN 2 PRECEDING AND CURRENT ROW)
amount - lag(amount) OVER (PARTITION BY customer_id ORDER BY order_id)
datediff(lead(placed_at) OVER (ORDER BY order_id), placed_at)
round(price / sum(price) OVER (PARTITION BY customer_id) * 100, 2)
first_value(status) IGNORE NULLS OVER (PARTITION BY customer_id ORDER BY order_id)
ntile(4) OVER (ORDER BY amount, order_id)
(amount - avg(amount) OVER ()) / stddev(amount) OVER ()
size(collect_set(status) OVER (PARTITION BY customer_id))
""".strip().splitlines()

#: A second set, with rarer forms.
RARER_EXPRESSIONS = r"""
concat_ws(' ', initcap(split(trim(name), '\\s+')[0]), upper(left(element_at(split(trim(name), '\\s+'), -1), 1)))
CASE WHEN email RLIKE '^\\S+@\\S+\\.\\w+$' THEN lower(email) END
CASE WHEN length(regexp_replace(phone, '\\D', ''))=10 THEN concat('+1', regexp_replace(phone, '\\D', '')) ELSE NULL END
regexp_replace(name, '^\\s+|\\s+$', '')
regexp_replace(url, '\\?.*$', '')
regexp_replace(url, '^https?://(www\\.)?', '')
regexp_replace(price_text, '\\s*', '')
regexp_replace(sku, '-0*', '-')
regexp_extract(url, '[?&]id=(\\d+)', 1)
regexp_extract(price_text, '-?\\d+(\\.\\d+)?', 0)
split(email, '[@.]')[1]
split(sku, '-', 2)[1]
substr(phone, -4)
substring(sku, 1, length(sku) - 3)
left(email, instr(email, '@') - 1)
repeat('*', length(name) - 1)
concat(repeat('*', greatest(length(phone) - 4, 0)), right(phone, 4))
CASE WHEN quantity > 0 THEN split_part(sku, '-', quantity) END
upper(name) = name
soundex(name)
base64(CAST(email AS binary))
ltrim(rtrim(name))
instr(lower(tags), 'vip') > 0
concat(status, ': ', amount)
concat(CAST(round(amount / 1000, 1) AS string), 'k')
lpad(CAST(month(placed_at) AS string), 2, '0')
to_char(price, '9,999.99')
date_format(placed_at, 'yyyy-MM-dd''T''HH:mm:ss')
date_format(placed_at, "yyyy-MM-dd'T'HH:mm:ss'Z'")
date_format(born, 'dd.MM.yy')
date_format(placed_at, 'E') IN ('Sat', 'Sun')
date_format(date_trunc('quarter', placed_at), 'yyyy-MM-dd')
year(add_months(placed_at, 9))
date_add(born, 7 - dayofweek(born))
date_add(born, CAST(quantity AS int))
CAST(placed_at AS long) - CAST(to_timestamp('2024-01-01') AS long)
to_timestamp(concat(born, ' 08:00:00'))
to_date(CAST(20240000 + 100 + quantity AS string), 'yyyyMMdd')
to_date(from_unixtime(CAST(epoch_ms / 1000 AS bigint)))
to_timestamp(epoch_ms / 1000)
from_unixtime(floor(unix_timestamp(placed_at) / 900) * 900)
year(current_date()) - year(born) > 18
datediff(day, born, placed_at)
timestampdiff(YEAR, born, placed_at)
months_between(placed_at, born)
day(last_day(born))
date_part('dow', placed_at)
placed_at - INTERVAL '7' DAY
to_utc_timestamp(placed_at, 'Europe/London')
from_utc_timestamp(placed_at, 'EST')
trunc(placed_at, 'MM') = DATE '2024-02-01'
CAST(placed_at AS string)
coalesce(born, DATE '9999-12-31')
least(born, to_date(placed_at))
try_to_timestamp(us_date, 'M/d/yyyy')
placed_at + make_interval(0, 0, 0, quantity)
coalesce(get_json_object(payload, '$.device'), 'unknown')
CAST(get_json_object(payload, '$.user.id') AS int) = customer_id
get_json_object(get_json_object(payload, '$.user'), '$.city')
get_json_object(payload, '$.items')
size(from_json(get_json_object(payload, '$.items'), 'array<struct<sku:string,n:int>>'))
from_json(payload, 'map<string,string>')['device']
from_json(payload, 'score DECIMAL(5,2)').score
aggregate(from_json(payload, 'items array<struct<n:int>>').items, 0, (a, i) -> a + i.n)
to_json(struct(order_id, name, amount, born))
payload IS NOT NULL AND get_json_object(payload, '$') IS NULL
array_remove(split(tags, ','), '')
array_position(split(tags, ','), 'sale')
array_union(split(tags, ','), array('all'))
array_except(split(tags, ','), array('new'))
array_compact(array(name, email, phone))
concat_ws(', ', filter(array(name, email), x -> x IS NOT NULL AND x <> ''))
concat_ws('-', 'x', split(tags, ','))
transform(split(phone, '[^0-9]+'), x -> CAST(x AS int))
sort_array(split(tags, ','), false)[0]
arrays_overlap(split(tags, ','), array('vip'))
explode_outer(split(tags, ','))
str_to_map(parse_url(url, 'QUERY'), '&', '=')['id']
element_at(map(1, 'one', 2, 'two'), quantity)
array_contains(array(1, 2, 3), quantity)
CASE WHEN amount IS NULL THEN 'n/a' WHEN amount < 0 THEN 'refund' ELSE CAST(amount AS string) END
CASE WHEN quantity BETWEEN 1 AND 5 THEN price * 0.9 WHEN quantity > 5 THEN price * 0.8 ELSE price END
if(discount > 0, amount * (1 - discount), amount)
iff(is_gift, 1, 0)
coalesce(discount, 0) > 0 OR is_gift
nullif(amount, 0) / nullif(quantity, 0)
status IS NULL OR trim(status) = ''
NOT (status IN ('cancelled', 'returned'))
sign(amount) * sqrt(abs(amount))
round(price * 1.0825, 2)
round(price / 0.05) * 0.05
bround(amount / 2, 1)
power(1 + discount, 12) - 1
width_bucket(amount, 0, 1000, 10)
CAST(round(discount * 100) AS int)
CAST(price AS decimal(18,4)) / quantity
CAST(amount AS decimal(10,2)) = price * quantity
CAST(trim(price_text) AS float)
CAST(replace(price_text, '%', '') AS double) / 100
CAST(quantity AS boolean)
abs(xxhash64(email)) % 100 < 10
quantity DIV 2
count(email) / count(*)
count(CASE WHEN amount > 100 THEN 1 END)
avg(CASE WHEN is_gift THEN 1 ELSE 0 END)
avg(CAST(is_gift AS int))
sum(round(amount * (1 - coalesce(discount, 0)), 2))
round(sum(round(amount * (1 - coalesce(discount, 0)), 2)) / count(DISTINCT customer_id), 2)
format_number(sum(price), 0)
concat(round(100 * avg(discount), 1), '%')
max(amount) - min(amount)
percentile(amount, 0.75) - percentile(amount, 0.25)
approx_percentile(price, array(0.5, 0.9))
percentile_cont(0.5) WITHIN GROUP (ORDER BY amount)
var_pop(quantity)
bool_or(status = 'returned')
min_by(sku, order_id)
max(struct(placed_at, status)).status
concat_ws(',', array_sort(collect_set(lower(status))))
count(DISTINCT to_date(placed_at))
avg(datediff(placed_at, born))
string_agg(status, '/') WITHIN GROUP (ORDER BY order_id)
max(initcap(trim(name)))
rank() OVER (PARTITION BY lower(status) ORDER BY price DESC)
row_number() OVER (PARTITION BY email ORDER BY order_id) = 1
count(*) OVER (PARTITION BY customer_id) > 1
sum(price) OVER (ORDER BY placed_at)
sum(amount) OVER (ORDER BY order_id ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING)
avg(price) OVER (ORDER BY order_id ROWS BETWEEN 6 PRECEDING AND CURRENT ROW)
round((amount - lag(amount) OVER (ORDER BY order_id)) / lag(amount) OVER (ORDER BY order_id) * 100, 1)
lag(status, 1, 'none') OVER (PARTITION BY customer_id ORDER BY order_id)
CASE WHEN unix_timestamp(placed_at) - lag(unix_timestamp(placed_at)) OVER (ORDER BY order_id) > 1800 THEN 1 ELSE 0 END
last_value(discount, true) OVER (ORDER BY order_id)
max(placed_at) OVER (PARTITION BY customer_id) = placed_at
sum(amount) OVER (ORDER BY CAST(placed_at AS long) RANGE BETWEEN 86400 * 30 PRECEDING AND CURRENT ROW)
sum(quantity) OVER (ORDER BY to_date(placed_at) RANGE BETWEEN INTERVAL 30 DAYS PRECEDING AND CURRENT ROW)
cume_dist() OVER (ORDER BY amount)
percent_rank() OVER (PARTITION BY is_gift ORDER BY quantity)
nth_value(sku, 2) OVER (ORDER BY order_id)
min(amount) OVER (ORDER BY order_id DESC ROWS BETWEEN 2 PRECEDING AND CURRENT ROW)
first(name) OVER (ORDER BY order_id DESC)
collect_list(sku) OVER (ORDER BY order_id DESC)
stddev(amount) OVER (ORDER BY order_id ROWS 3 PRECEDING)
""".strip().splitlines()

#: Those of both sets that are refused.
REFUSED = {
    "get_json_object(payload, '$.items[*].sku')",
    "regexp_replace(email, '(?<=.).(?=[^@]*@)', '*')",
    "approx_count_distinct(email)",
    "date_format(placed_at, 'yyyy-MM-dd''T''HH:mm:ss')",
    "payload IS NOT NULL AND get_json_object(payload, '$') IS NULL",
    "iff(is_gift, 1, 0)",
    "max(struct(placed_at, status)).status",
}
