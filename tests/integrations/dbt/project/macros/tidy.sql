{% macro tidy(value) %}{% do run_query('select ' ~ value) %}{% endmacro %}
