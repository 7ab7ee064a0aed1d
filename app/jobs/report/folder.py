"""Write a run's findings into its folder, with what a reader needs to judge and repeat them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardluck.experiments.storage.files import replace_file
from cardluck.experiments.storage.reproduce import experiment_file
from cardluck.experiments.storage.run import StoredRun, games_by_cell, leaves
from cardluck.jobs.folders import SUMMARY, write_report
from cardluck.model.errors import InputError
from cardluck.questions.findings import Finding
from cardluck.reports.document import Block, Code, Report
from cardluck.reports.formats.summary import to_json
from cardluck.reports.sections.contents import UNFINISHED, size
from cardluck.reports.sections.pooled import what_varies
from cardluck.reports.words import listing, sentences


def write_run_report(run: StoredRun, found: Sequence[Finding]) -> Path:
    plan = run.plan
    sections = [finding.section for finding in found]
    if sections and not run.finished:
        sections[0] = replace(sections[0], warnings=[UNFINISHED, *sections[0].warnings])
    basis = f"The answers rest on {size(games_by_cell(run))}."
    report = Report(
        title=plan.title or plan.name,
        introduction=sentences(plan.description, basis),
        sections=sections,
        assumptions=_assumptions(run),
        reproduce=_reproduce(run),
    )
    try:
        replace_file(run.path / SUMMARY, to_json(_summary(run, found)).encode())
        return write_report(report, run.path)
    except OSError as error:
        raise InputError(
            f"{run.path}: cannot write the report: {error.strerror}. The rows are safe; once that "
            "is mended, `cardluck report` writes it."
        ) from None


def _assumptions(run: StoredRun) -> list[str]:
    """Games of one class, as the races are, speak once for all the cells that they play."""
    by_class: dict[type, list[Any]] = {}
    for leaf in leaves(run):
        by_class.setdefault(type(leaf.plan.game), []).append(leaf.plan)
    texts: list[str] = []
    for plans in by_class.values():
        if of_cells := getattr(plans[0].game, "assumptions_of", None):
            texts += of_cells([cell.settings for plan in plans for cell in plan.cells])
        else:
            texts += [text for plan in plans for text in plan.game.assumptions]
    for leaf in leaves(run):
        if vary := leaf.plan.vary:
            texts.append(
                what_varies(list(vary.keys), vary.held, leaf.plan.name if run.parts else "")
            )
    return list(dict.fromkeys(texts))


def _reproduce(run: StoredRun) -> list[Block]:
    versions = listing([f"{name} {version}" for name, version in run.manifest.versions.items()])
    functions = [
        f"{kind}={{{', '.join(f'{player!r}: {name}' for player, name in names.items())}}}"
        for kind, names in leaves(run)[0].manifest.functions.items()
        if names
    ]
    command = "cardluck run experiment.yaml"
    if functions:
        command = f"cardluck.run('experiment.yaml', {', '.join(functions)})"
    return [
        f"Save this as experiment.yaml, and run: {command}",
        Code(experiment_file(run.plan)),
        f"The same seed gives the same rows, with any number of workers. Played with {versions}.",
    ]


def _summary(run: StoredRun, found: Sequence[Finding]) -> dict[str, object]:
    return {
        "name": run.plan.name,
        "title": run.plan.title,
        "game": run.plan.game.name if run.plan.game else None,
        "seed": run.plan.seed,
        "games": sum(games_by_cell(run)),
        "finished": run.finished,
        "cells": [
            {"cell": cell.number, "case": cell.case, "swept": cell.swept}
            | ({"setting": cell.setting, "varied": cell.varied} if run.plan.vary else {})
            for cell in run.plan.cells
        ],
        "analyses": [
            {
                "experiment": finding.experiment,
                "analysis": finding.analysis,
                "question": finding.question,
                "answer": finding.answer,
                "warnings": finding.warnings,
                "left_out": finding.left_out,
                "estimates": finding.estimates,
            }
            for finding in found
        ],
    }
