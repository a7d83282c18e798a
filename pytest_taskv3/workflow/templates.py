"""`{{ name }}` in a block's text: a small part of Jinja, rendered once, so values stay text."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment

from pytest_taskv3.support.errors import Taskv3Error, nearest
from pytest_taskv3.workflow.blocks import NAME

_EXPRESSION = re.compile(r"\{\{(.*?)\}\}", re.DOTALL)
_REFERENCE = re.compile(rf"\{{\{{ *({NAME.pattern})(?:\.\w+)* *\}}\}}", re.ASCII)
_OPENER = re.compile(r"\{(?=[{%]|\Z)")
_FILTERS = (
    *("default", "first", "join", "last", "length", "list"),
    *("lower", "map", "trim", "upper", "urlencode"),
)
# No calls, loops or arithmetic: nothing in a file can take long or reach an object.
_ALLOWED = (
    *(nodes.Output, nodes.TemplateData, nodes.Name, nodes.Const, nodes.List, nodes.Neg),
    *(nodes.Getattr, nodes.Getitem, nodes.Slice, nodes.Filter, nodes.Keyword),
    *(nodes.If, nodes.CondExpr, nodes.Compare, nodes.Operand, nodes.And, nodes.Or, nodes.Not),
)
_LITERAL_BRACES = "For the braces themselves, write {{ '{{' }}."


class TemplateError(Taskv3Error):
    """A template is malformed, or names something that has no value."""


class _Environment(ImmutableSandboxedEnvironment):
    def getattr(self, obj: Any, attribute: str) -> Any:
        """Only keys, so that `order.items` is the data and never the method of a dict."""
        return self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        try:
            return obj[argument]
        except (TypeError, LookupError):
            known = f" {nearest(str(argument), obj)}" if isinstance(obj, dict) and obj else ""
            return self.undefined(f"there is no {argument!r} in that value.{known}")


def as_text(value: Any) -> str:
    if isinstance(value, str | jinja2.Undefined):
        return str(value)
    return json.dumps(value, ensure_ascii=False, default=_listed)


def _listed(lazy: Any) -> list[Any]:
    """`map` gives a generator. An undefined value raises its own error here."""
    return list(lazy)


_ENVIRONMENT = _Environment(
    undefined=jinja2.StrictUndefined,
    finalize=as_text,
    keep_trailing_newline=True,
    optimized=False,
    # `{#` is ordinary text in a goal.
    comment_start_string="\0#",
)
_ENVIRONMENT.globals = {}
_ENVIRONMENT.filters = {name: _ENVIRONMENT.filters[name] for name in _FILTERS}


@lru_cache(maxsize=512)
def _parse(template: str) -> nodes.Template:
    try:
        tree = _ENVIRONMENT.parse(template)
        parts = list(tree.find_all(nodes.Node))
    except jinja2.TemplateSyntaxError as error:
        problem = str(error.message).rstrip(".")
        raise TemplateError(f"not a valid template: {problem}. {_LITERAL_BRACES}") from None
    except RecursionError:
        raise TemplateError("the template is nested too deeply.") from None
    for part in parts:
        if not isinstance(part, _ALLOWED):
            raise TemplateError(
                "a template may hold names, their keys, filters and conditions, and no loops, "
                f"calls or arithmetic. {_LITERAL_BRACES}"
            )
        if isinstance(part, nodes.Filter) and part.name not in _FILTERS:
            raise TemplateError(f"unknown filter {part.name!r}. {nearest(part.name, _FILTERS)}")
    return tree


@lru_cache(maxsize=512)
def _compile(template: str) -> jinja2.Template:
    return _ENVIRONMENT.from_string(_parse(template))


def names_in(template: str) -> list[str]:
    return list(dict.fromkeys(node.name for node in _parse(template).find_all(nodes.Name)))


def is_expression(template: str) -> bool:
    """Whether the template is one `{{ ... }}` and nothing else."""
    found = _EXPRESSION.match(template.strip())
    return bool(found and found[0] == template.strip())


def render(template: str, values: Mapping[str, Any]) -> str:
    if "{" not in template:
        return template
    try:
        return _compile(template).render(values)
    except (jinja2.TemplateError, TypeError, ValueError, RecursionError, SyntaxError) as error:
        raise TemplateError(f"{str(error).rstrip('.?')}.") from None


def evaluate(expression: str, values: Mapping[str, Any]) -> Any:
    """The value of one `{{ ... }}`, as JSON data."""
    return json.loads(render(f"{{{{ [{expression.strip()[2:-2]}] }}}}", values))[0]


def from_prose(text: str, names: Collection[str]) -> str:
    """A template of a model's words, in which only plain references to `names` are live."""
    pieces, position = [], 0
    for found in _REFERENCE.finditer(text):
        if found[1] in names:
            pieces += [_escaped(text[position : found.start()]), found[0]]
            position = found.end()
    return "".join([*pieces, _escaped(text[position:])])


def _escaped(text: str) -> str:
    return _OPENER.sub("{{ '{' }}", text.replace("\0", ""))


def with_references(template: str, values: Mapping[str, str]) -> str:
    """Puts `{{ name }}` wherever a value stands as whole words. It renders as it did."""
    # A plain word may be meant as itself: the status "open" in "open the page".
    names = {it: name for name, it in values.items() if not (it.isalpha() and it.islower())}
    if not names:
        return template
    words = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    pattern = re.compile(rf"\{{\{{.*?\}}\}}|(?<![\w@/.{{-])({words})(?![\w@/-]|\.\w)")

    def refer(found: re.Match[str]) -> str:
        starts_sentence = template[: found.start()].rstrip(" ")[-1:] in ("", ".", "\n")
        is_value = found[1] and not (starts_sentence and found[1].isalpha())
        return f"{{{{ {names[found[1]]} }}}}" if is_value else found[0]

    return pattern.sub(refer, template)


def without_references(template: str, names: Collection[str]) -> str:
    """Blanks each expression that mentions one of `names`."""

    def blank(found: re.Match[str]) -> str:
        return "{{}}" if any(word in names for word in NAME.findall(found[1])) else found[0]

    return _EXPRESSION.sub(blank, template)
