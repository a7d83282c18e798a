"""What several runs of one test showed at each moment, beside what its recording has there."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pytest_taskv3.noise.naming import is_number
from pytest_taskv3.noise.samples import Line, LinedUp, line_up
from pytest_taskv3.noise.scope import RuleScope
from pytest_taskv3.noise.variation import Variation, variations
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import Checkpoint, Effect, PageState


@dataclass(frozen=True, eq=False)
class Scene:
    """One part of a checkpoint: its page, its messages, its effects or its findings."""

    runs: LinedUp
    recorded: Sequence[Line]
    path: str
    is_page: bool = False

    @property
    def lines(self) -> Sequence[Line]:
        return self.runs.samples[0]

    def scope_of(self, line: Line) -> RuleScope:
        return RuleScope(page=self.path, request=line.request)


@dataclass(frozen=True)
class Sighting:
    """A value that differs between the runs, in the line at this position of the first."""

    variation: Variation
    scene: Scene
    at: int

    @property
    def scope(self) -> RuleScope:
        return self.scene.scope_of(self.scene.lines[self.at])


def scenes_of(recorded: Sequence[Checkpoint], runs: Sequence[Sequence[Checkpoint]]) -> list[Scene]:
    """A run that broke off has fewer checkpoints, and counts as far as it came."""
    scenes = []
    for at, own in enumerate(recorded):
        moment = [run[at] for run in runs if at < len(run)]
        if len(moment) < 2 or not own.page:
            continue
        pages = [_lines(checkpoint.page or own.page) for checkpoint in moment]
        scenes.append(Scene(line_up(pages), _lines(own.page), own.page.path, is_page=True))
        for part in ("messages", "effects", "findings"):
            then, *now = (_lines_of(getattr(each, part)) for each in (own, *moment))
            scenes.append(Scene(line_up(now), then, own.page.path))
    return scenes


def _lines_of(items: Sequence[Element | Effect]) -> list[Line]:
    return [Line.of(i) for i in items if not (isinstance(i, Effect) and i.sent == "by chance")]


def _lines(page: PageState) -> list[Line]:
    # Rules are placed among the page's own elements, which the address and the title are not.
    heads = [replace(Line.of(head), label="") for head in page.header]
    return [*heads, *map(Line.of, page.elements)]


def strays_in(scene: Scene) -> Iterator[str]:
    """The lines that only some runs have, or that differ in more than their words and numbers."""
    yield from (line.text for lines in scene.runs.strays for line in lines)
    for at, lines in scene.runs.rows.items():
        leaves = () if scene.runs.is_steady(at) else (line.leaves for line in lines)
        for values in ([value for _, value in column] for column in zip(*leaves, strict=True)):
            if not _are_words_or_numbers(values) and len({*map(repr, values)}) > 1:
                yield from (line.text for line in lines)


def _are_words_or_numbers(values: Sequence[object]) -> bool:
    return all(isinstance(value, str) for value in values) or all(map(is_number, values))


def sightings_in(scene: Scene) -> Iterator[Sighting]:
    for at, lines in scene.runs.rows.items():
        leaves = () if scene.runs.is_steady(at) else (line.leaves for line in lines)
        for column in zip(*leaves, strict=True):
            field, values = column[0][0], [value for _, value in column]
            if _are_words_or_numbers(values):
                for variation in variations([str(value) for value in values], field):
                    yield Sighting(variation, scene, at)
