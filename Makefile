# Each target sets up what it needs in .venv. `make run` serves the demo; `make run REPO=path` your own.
PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test quick lint bench docs

run: .venv/.run
	@$(BIN)/taskmend $(if $(REPO),serve --repo "$(REPO)",demo) $(ARGS)

test: .venv/.test
	$(BIN)/pytest --numprocesses=auto --dist=worksteal $(ARGS)

QUICK_TESTS := $(addprefix tests/,checks formats markdown runs skills forges test_docs.py test_operations.py)

quick: .venv/.test
	$(BIN)/pytest --numprocesses=auto -m 'not slow' $(QUICK_TESTS) $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.test
	$(BIN)/python -m compileall -q app alembic  # As pip does when it installs.
	$(BIN)/python -m benchmarks $(ARGS)

docs: .venv/.test
	$(BIN)/python -m tests.support.generated_docs

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "taskmend needs Python 3.11 or later: make PYTHON=python3.12 ...")'
	$(PYTHON) -m venv .venv

EXTRAS_test := [test,postgres,mcp]
EXTRAS_lint := [lint,mcp,notify]

.venv/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable '.$(EXTRAS_$*)'
	@touch $@
