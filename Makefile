# Every target sets up what it needs. Only Python 3.11+ and make have to be there first.
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode
PINS := .ci/constraints.txt

.PHONY: demo test lint generate check-generated docs bench soak pins
.PHONY: test-integrations test-airflow test-browser test-dbt test-packaging test-spark

demo: .venv/.demo
	@$(BIN)/adoc demo

test: .venv/.dev
	$(BIN)/pytest -q -n auto --maxprocesses 4 --dist worksteal

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --quiet .
	$(BIN)/mypy
	$(BIN)/lint-imports

generate: .venv/.dev
	$(BIN)/python -m generator

check-generated: .venv/.dev
	$(BIN)/python -m generator --check

# Builds the API reference. Open build/reference/index.html.
docs: .venv/.dev
	$(BIN)/python -m generator.reference build/reference

# Choose groups with, for example, `make bench ROWS="calls lists"`.
bench: .venv/.dev
	$(BIN)/python -m tests.benchmarks $(ROWS)

soak: .venv/.dev
	$(BIN)/python -m tests.soak

test-integrations: test-packaging test-browser test-dbt test-spark test-airflow

test-packaging: .venv/.dev
	$(BIN)/pytest -q tests/integrations/packaging

# Needs Chromium on the PATH.
test-browser: .venv/.dev
	$(BIN)/pytest -q tests/integrations/browser

test-dbt: .venv-dbt/.ready
	.venv-dbt/bin/pytest -q tests/integrations/dbt

# Needs Java 17 or later.
test-spark: .venv-spark/.ready
	.venv-spark/bin/pytest -q tests/integrations/spark

test-airflow: .venv-airflow/.ready
	.venv-airflow/bin/mypy adoc_highlevel/airflow/*.py
	.venv-airflow/bin/pytest -q tests/integrations/airflow

# Moves the development environment to the newest releases that pyproject.toml allows.
pins: $(BIN)/uv
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --upgrade --no-header --no-annotate \
		--extra cli --extra sandbox --extra glue --extra preview --group dev pyproject.toml -o $(PINS)

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv

.venv/.demo: pyproject.toml $(PINS) | $(BIN)/uv
	$(INSTALL) -p .venv -c $(PINS) -e ".[cli,sandbox]"
	@touch $@

.venv/.dev: pyproject.toml $(PINS) | $(BIN)/uv
	$(INSTALL) -p .venv -c $(PINS) -e ".[cli,sandbox,glue,preview]" --group dev
	@touch $@

# pyspark and pyspark-client share a package name, and Airflow and dbt pin much, so each has an environment of its own.
.venv-%/.ready: pyproject.toml | $(BIN)/uv
	$(BIN)/uv venv --quiet --allow-existing -p $(BIN)/python .venv-$*
	$(INSTALL) -p .venv-$* -e ".[sandbox]" --group $*
	@touch $@
