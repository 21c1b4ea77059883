sources:
  - name: web
    schema: raw
    tables:
      - name: orders
        identifier: Web Orders
        columns:
          - name: id
            data_tests: [unique]

models:
  - name: orders
    description: One row for each order.
    columns:
      - name: id
        data_tests: [not_null]
      - name: customer_id
        data_tests:
          - relationships:
              arguments: {to: ref('customers'), field: id}
              config: {severity: warn}
      - name: amount
        data_tests:
          - accepted_values:
              arguments: {values: "{{ var('amounts', [10, -5, 30]) }}", quote: false}
  - name: clean_orders
    columns:
      - name: amount
        data_tests: [not_null]
  - name: people
    latest_version: 2
    versions: [{v: 1}, {v: 2}]
    columns:
      - name: id
        data_tests: [unique]

unit_tests:
  - name: adds_up
    model: revenue
    given:
      - input: ref('shop', 'orders')
        rows: [{amount: 700001}, {amount: 2}]
    expect:
      rows: [{total: 700003}]

exposures:
  - name: dashboard
    type: dashboard
    owner: {name: analytics}
    depends_on: [ref('revenue')]
