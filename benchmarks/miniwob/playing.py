"""Turns a policy into a model.

A policy is a generator function of a `View`. Each value that it yields is one turn's steps. The
page is observed after every turn, and the view holds nothing but tool results.
"""

import re

from pytest_taskv3 import FunctionModel, step

POLICIES = {}


class Lost(Exception):
    """The tools did not show the policy what it needs."""


def solves(*tasks):
    def register(policy):
        POLICIES.update(dict.fromkeys(tasks, policy))
        return policy

    return register


class View:
    def __init__(self):
        self.lines = []
        self.results = []
        self.first_text = ""

    def update(self, seen):
        self.lines, self.results = seen.lines, seen.results
        self.first_text = self.first_text or self.text

    @property
    def text(self):
        return " ".join(line.name for line in self.lines)

    def asked(self, pattern):
        """The pattern's group, or groups, in the page as it was first seen."""
        found = re.search(pattern, self.first_text)
        if not found:
            raise Lost(f"the page does not say /{pattern}/")
        return found.groups() if found.re.groups > 1 else found[found.re.groups]

    def all(self, role=None, name=None):
        """The controls whose role matches a pattern, and whose name is or holds `name`."""
        return [
            line
            for line in self.lines
            if line.handle and (role is None or re.fullmatch(role, line.role)) and _is(name, line)
        ]

    def one(self, role=None, name=None, nth=0):
        return pick(self.all(role, name), f"{role or 'control'} {name or ''}", nth)

    def after(self, line):
        position = next(index for index, other in enumerate(self.lines) if other is line)
        return self.lines[position + 1 :]

    def submit(self):
        return click(self.one(None, like("^submit$")))


def like(pattern):
    return re.compile(pattern, re.IGNORECASE)


def pick(found, what, nth=0):
    try:
        return list(found)[nth]
    except IndexError:
        raise Lost(f"no {what.strip()} is shown") from None


def click(line):
    return step.call("click", selector=line.handle)


def fill(line, text, **args):
    return step.call("type", selector=line.handle, text=str(text), **args)


def on(tool, line, **args):
    return step.call(tool, selector=line.handle, **args)


def model_for(task):
    view = View()
    turns = POLICIES[task](view)

    def decide(seen):
        if seen.turn == 1:
            return step.observe()
        view.update(seen)
        try:
            turn = next(turns)
        except StopIteration:
            return step.finish("completed", "Followed the instruction.")
        except Lost as lost:
            return step.finish("terminated", f"The policy is lost: {lost}.")
        return [*(turn if isinstance(turn, list) else [turn]), step.observe()]

    return FunctionModel(decide)


def _is(name, line):
    return name is None or (name == line.name if isinstance(name, str) else name.search(line.name))
