"""Policies as code: the YAML file, its wire form, and `pull`, `plan` and `apply`.

Nothing here needs DuckDB or the data. The sandbox, which has both, builds `adoc check` on the same parser.
"""
