"""Adds keys to a project's pytest settings, and changes no line that is there."""

from __future__ import annotations

import configparser
import json
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_taskv3.support.errors import Taskv3Error

IniValue = str | bool | list[str]

_PLACES = (
    ("pytest.toml", "pytest"),
    (".pytest.toml", "pytest"),
    ("pytest.ini", "pytest"),
    (".pytest.ini", "pytest"),
    ("pyproject.toml", "tool.pytest.ini_options"),
    ("pyproject.toml", "tool.pytest"),
    ("tox.ini", "pytest"),
    ("setup.cfg", "tool:pytest"),
)
"""In the order in which pytest looks."""


@dataclass(frozen=True)
class IniSettings:
    file: Path
    section: str
    text: str
    keys: Mapping[str, Any]

    @classmethod
    def of(cls, root: Path) -> IniSettings:
        for name, section in _PLACES:
            file = root / name
            text = text_of(file)
            keys = _section(file, text, section)
            # A file named for pytest counts even when it is empty.
            if keys is not None or (file.exists() and "pytest" in name):
                return cls(file, section, text, keys or {})
        if (pyproject := root / "pyproject.toml").exists():
            return cls(pyproject, "tool.pytest.ini_options", text_of(pyproject), {})
        return cls(root / "pytest.ini", "pytest", "", {})

    def lines(self, keys: Mapping[str, IniValue]) -> list[str]:
        spell = json.dumps if self.file.suffix == ".toml" else _ini_value
        return [f"{key} = {spell(value)}" for key, value in keys.items()]

    def with_keys(self, keys: Mapping[str, IniValue]) -> str | None:
        """The file's new text, or None where its layout leaves no safe place for them."""
        header = rf"(?m)^\ufeff?[ \t]*\[ *{re.escape(self.section)} *\].*\n?"
        if found := re.search(header, self.text):
            head, tail = self.text[: found.end()], self.text[found.end() :]
            text = appended(head, self.lines(keys)) + tail
        else:
            gap = [""] * bool(self.text)
            text = appended(self.text, [*gap, f"[{self.section}]", *self.lines(keys)])
        try:
            now = _section(self.file, text, self.section) or {}
        except Taskv3Error:
            return None
        return text if now.keys() == {*self.keys, *keys} else None


def text_of(file: Path) -> str:
    """With its line endings and any BOM, so that it can be written back as it was."""
    try:
        return file.read_bytes().decode() if file.exists() else ""
    except (OSError, UnicodeError) as error:
        raise Taskv3Error(f"Cannot read {file.name} as UTF-8: {error}.") from None


def appended(text: str, lines: list[str]) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    if text and not text.endswith("\n"):
        text += newline
    return text + "".join(line + newline for line in lines)


def _section(file: Path, text: str, section: str) -> Mapping[str, Any] | None:
    text = text.removeprefix("\ufeff")
    try:
        if file.suffix == ".toml":
            table: Any = tomllib.loads(text)
            for name in section.split("."):
                table = table.get(name) if isinstance(table, dict) else None
            return table if isinstance(table, dict) else None
        parser = configparser.RawConfigParser(strict=False, allow_no_value=True)
        parser.optionxform = str  # type: ignore[assignment]
        parser.read_string(text)
    except (tomllib.TOMLDecodeError, configparser.Error) as error:
        raise Taskv3Error(f"Cannot read {file.name}: {error}. Mend it, and run again.") from None
    return dict(parser[section]) if parser.has_section(section) else None


def _ini_value(value: IniValue) -> str:
    if isinstance(value, list):
        return " ".join(f'"{item}"' if " " in item else item for item in value)
    return str(value).lower() if isinstance(value, bool) else value
