# Every target sets up .venv first, so a fresh clone needs only Python 3.11 and make.
PYTHON ?= python3
LEARNER ?= sleuth
DATA ?= data/bundled
RUN ?= runs/$(notdir $(DATA))/$(LEARNER)
REFERENCE ?= ../shared/data
BIN := .venv/bin

.PHONY: demo test lint datasets manifest published eval bench results

demo: .venv/installed
	$(BIN)/iggp generate rock_paper_scissors tictactoe --out data/demo
	rm -rf runs/demo
	$(BIN)/iggp eval inertia --data data/demo --out runs/demo/inertia --timeout 10
	$(BIN)/iggp eval knn5 --data data/demo --out runs/demo/knn5 --timeout 10
	$(BIN)/iggp eval sleuth --data data/demo --out runs/demo/sleuth --timeout 10
	cat runs/demo/sleuth/hypotheses/rock_paper_scissors/next.lp
	$(BIN)/iggp report runs/demo/inertia runs/demo/knn5 runs/demo/sleuth

test: .venv/installed-dev
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

lint: .venv/installed-dev
	$(BIN)/ruff check . .ci/aleph
	$(BIN)/ruff format --check . .ci/aleph
	$(BIN)/mypy

datasets: .venv/installed
	$(BIN)/iggp generate $(or $(GAME),--all) --out $(DATA)
	$(BIN)/iggp show $(DATA) --against games/CHECKSUMS

# After adding or changing a bundled game.
manifest: .venv/installed
	rm -rf build/manifest
	$(BIN)/iggp generate --all --out build/manifest
	$(BIN)/iggp show build/manifest --checksums > build/manifest/CHECKSUMS
	mv build/manifest/CHECKSUMS games/CHECKSUMS

published: .venv/installed
	$(BIN)/iggp import $(SOURCE) --out data/published

eval: .venv/installed
	$(if $(filter data/bundled,$(DATA)),$(BIN)/iggp generate $(or $(GAME),--all) --out $(DATA))
	$(BIN)/iggp eval $(LEARNER) --data $(DATA) --out $(RUN) $(if $(GAME),--tasks $(basename $(notdir $(GAME)))) $(OPTIONS)
	$(BIN)/iggp report $(RUN)

bench: .venv/installed
	$(BIN)/python benchmarks/simulation.py $(REFERENCE)

results: .venv/installed
	$(BIN)/python benchmarks/results.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed
