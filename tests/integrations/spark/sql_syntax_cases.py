"""Forms of syntax, over the columns of sql_samples.py. Sail must run each of them, and agree with Spark."""

SYNTAX = r"""
trim(BOTH 'a' FROM string1)
trim(LEADING 'aA ' FROM string1)
trim(TRAILING string2 FROM string1)
trim('a' FROM string1)
trim(BOTH FROM string1)
substring(string1 FROM 2 FOR 3)
substr(string1 FROM -2)
position('a' IN string1)
overlay(string1 PLACING '_' FROM 2 FOR 1)
extract(DOW FROM date1)
extract(week FROM timestamp1)
extract(SECOND FROM timestamp1)
string1 LIKE 'O%#_5%' ESCAPE '#'
string1 LIKE ANY ('a%', '%e')
string1 NOT LIKE ALL ('a%', '%e')
string1 NOT LIKE ANY ('a%', '%c')
string1 NOT ILIKE 'a%'
string1 NOT RLIKE '^a'
string1 REGEXP r'\d$'
int1::string
CAST(string1 AS varchar(3))
CAST(bigint1 AS smallint)
CAST(double1 AS bigint)
CAST(double1 AS string)
CAST(ints1 AS array<string>)
CAST(doubles1 AS string)
CAST(date1 - date2 AS int)
date1 - date2
timestamp1 - timestamp2
timestamp1 - timestamp2 > INTERVAL 1 DAY
date1 - date2 >= INTERVAL 30 DAYS
date1 + INTERVAL 2 WEEKS
date1 + INTERVAL -1 DAY
date1 - INTERVAL '1' YEAR
date1 - INTERVAL 1 YEAR 2 MONTHS
INTERVAL 1 DAY + date1
timestamp1 + INTERVAL '1 day 2 hours'
timestamp1 - INTERVAL 1 DAY 30 MINUTES
timestamp1 + INTERVAL 1 MONTH + INTERVAL 1 MONTH
timestamp1 + (INTERVAL 1 HOUR + INTERVAL 1 SECOND)
day_text1 + INTERVAL 1 DAY
date1 + int1 * INTERVAL 1 DAY
date1 - INTERVAL 1 MONTH * bigint1
timestamp1 + INTERVAL 90 MINUTES * int1
hour(convert_timezone('UTC', 'Asia/Kolkata', timestamp1))
string(convert_timezone('Asia/Tokyo', timestamp1))
timestamp1 - make_interval(0, int1, 0, int2)
element_at(map(1, 'one', 7, 'seven'), bigint1)
CAST(map1 AS map<string,string>)
strings1[0]
strings1[int1]
map1['a']
map1.a
struct(int1, string1 AS s, 1 + 1)
named_struct('a', int1).a
named_struct('a', named_struct('b', string1)).A.b
array(struct(int1 AS a), struct(int2 AS a)).a
if(boolean1, struct(int1 AS a), NULL).a
from_json(json1, 'b STRING').b
transform(ints1, x -> transform(ints2, y -> x + y + int1))
transform(ints1, int1 -> int1 * 1.5)
filter(strings1, s -> s IN (string1, 'a'))
(int1 & 6) | 1
int1 << 2
bigint1 >> 1
boolean1 = 1
!boolean1
int1 IS NOT DISTINCT FROM int2
int1 NOT BETWEEN 1 AND 3
int1 div int2
count(*)
count(DISTINCT string1, int1)
sum(DISTINCT int1)
avg(DISTINCT decimal1)
count(*) FILTER (WHERE int1 > 0)
first(string1) IGNORE NULLS
last(string1) RESPECT NULLS
listagg(string1, ',') WITHIN GROUP (ORDER BY k DESC)
round(avg(double1 * 1.5) / nullif(stddev(double2 + 1), 0), 2)
concat_ws(',', sort_array(collect_set(string1)))
sum(int1) OVER (PARTITION BY g ORDER BY int2 RANGE BETWEEN 2 PRECEDING AND CURRENT ROW)
count(*) OVER (PARTITION BY g ORDER BY date1 RANGE BETWEEN INTERVAL 40 DAYS PRECEDING AND CURRENT ROW)
sum(int1) OVER (PARTITION BY g ORDER BY date1 DESC RANGE BETWEEN 31 PRECEDING AND 1 FOLLOWING)
max(int1) OVER (PARTITION BY g ORDER BY timestamp1 RANGE BETWEEN INTERVAL 19 HOURS PRECEDING AND CURRENT ROW)
avg(double1) OVER (PARTITION BY g ORDER BY k ROWS 2 PRECEDING)
sum(double1) OVER (PARTITION BY g ORDER BY k ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING)
last(int1) OVER (PARTITION BY g ORDER BY k ROWS BETWEEN UNBOUNDED PRECEDING AND UNBOUNDED FOLLOWING)
last(int1, true) OVER (PARTITION BY g ORDER BY k ROWS BETWEEN UNBOUNDED PRECEDING AND CURRENT ROW)
lag(int1, 1, int1) OVER (PARTITION BY g ORDER BY k DESC NULLS LAST)
sum(double1) OVER (PARTITION BY g) - sum(double(int(double1))) OVER (PARTITION BY g)
count(*) OVER (PARTITION BY timestamp1) - count(*) OVER (PARTITION BY CAST(timestamp1 AS date))
rank() OVER (ORDER BY decimal1) - rank() OVER (ORDER BY CAST(decimal1 AS int))
max(decimal1) OVER (PARTITION BY g) - max(round(decimal1)) OVER (PARTITION BY g)
avg(decimal1) - avg(round(decimal1))
concat(collect_list(int1) OVER (ORDER BY k), collect_list(int1) OVER (ORDER BY k DESC))
row_number() OVER (ORDER BY string1 DESC, double1, boolean1, date1 NULLS LAST, k)
row_number() OVER (PARTITION BY g ORDER BY 1) > 0
sum(int1) OVER (DISTRIBUTE BY g SORT BY k)
initcap(initcap(initcap(trim(lower(string1)))))
round(round(round(double1 * 1.08, 3) / 7, 2) + double2, 1)
""".strip().splitlines()

#: Valid SQL that the parser or the rewriter does not take. None of it may be called invalid.
VALID_BUT_RARE = r"""
int1 >>> 1
'it''s'
int1 IN (SELECT 1)
(int1, int2) IN ((1, 2))
date1 + INTERVAL '1-2' YEAR TO MONTH
string1 COLLATE UTF8_LCASE
X'1F'
length(X '1F')
struct(int1 a)
current_user
samples.int1
int1 & 1 | 2 ^ 3
zip_with(ints1, ints2, (a, b) -> a + b)
mask(string1, upperChar => 'Q')
CAST(int1 AS interval day)
1 + 2 || 'a'
""".strip().splitlines()
