<?xml version='1.0' encoding='utf-8'?>
<testsuites name="quality gate">
  <testsuite name="orders-quality" tests="6" failures="5" time="0.010">
    <testcase classname="orders-quality" name="verdict">
      <failure message="orders-quality: ERRORED, score 97, 18 of 200 rows failed, execution 8. Rules failed">orders-quality: ERRORED, score 97, 18 of 200 rows failed, execution 8. Rules failed</failure>
    </testcase>
    <testcase classname="orders-quality" name="not_null(customer_id)">
      <failure message="not_null(customer_id): ERRORED, 6 of 200 rows failed">not_null(customer_id): ERRORED, 6 of 200 rows failed</failure>
    </testcase>
    <testcase classname="orders-quality" name="unique(order_id)">
      <failure message="unique(order_id): ERRORED, 4 of 200 rows failed">unique(order_id): ERRORED, 4 of 200 rows failed</failure>
    </testcase>
    <testcase classname="orders-quality" name="range(amount)">
      <failure message="range(amount): ERRORED, 3 of 200 rows failed">range(amount): ERRORED, 3 of 200 rows failed</failure>
    </testcase>
    <testcase classname="orders-quality" name="allowed_values(status)">
      <failure message="allowed_values(status): ERRORED, 5 of 200 rows failed">allowed_values(status): ERRORED, 5 of 200 rows failed</failure>
    </testcase>
    <testcase classname="orders-quality" name="pattern(coupon)">
      <system-out>pattern(coupon): SUCCESSFUL</system-out>
    </testcase>
  </testsuite>
</testsuites>