import re

import pytest
import yaml
from hypothesis import given, settings

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.support import yamlio
from tests.cassette.samples import values


def nested(depth):
    return [nested(depth - 1)] if depth else "x"


@given(values)
@settings(max_examples=200, derandomize=True, deadline=None, database=None)
def test_what_is_written_reads_back_the_same_here_and_in_a_standard_reader(value):
    text = yamlio.dump({"a": value})
    assert yamlio.load(text, "c").data == {"a": value}
    if "!json" not in text:
        assert yaml.safe_load(text) == {"a": value}


@pytest.mark.parametrize("text", ["\nfirst", " first\nsecond", "\n\n  a\nb", "a\n", "a \nb"])
def test_no_block_needs_the_indentation_or_keep_indicator_that_formatters_break(text):
    written = yamlio.dump({"a": [{"b": text}]})
    assert not re.search(r"\|[\d+]", written)
    assert yamlio.load(written, "c").data == {"a": [{"b": text}]}


def test_a_page_with_an_emoji_keeps_its_lines():
    assert yamlio.dump({"page": "a 😀\n\uf8ff01f600"}) == "page: |-\n  a 😀\n  \uf8ff01f600\n"


def test_the_writer_and_the_reader_have_one_depth_limit():
    deepest = nested(yamlio.MAX_DEPTH)
    text = yamlio.dump(deepest)
    assert yamlio.load(text, "c").data == deepest
    with pytest.raises(Taskv3Error, match="nested more than 100"):
        yamlio.dump([deepest])
    with pytest.raises(Taskv3Error, match="nested more than 100"):
        yamlio.load("- " + text, "c")


@pytest.mark.parametrize("value", [float("nan"), float("inf"), {1: "a"}, b"a", 10**4100], ids=type)
def test_what_would_read_back_as_something_else_is_not_written(value):
    with pytest.raises(Taskv3Error, match="Cannot store"):
        yamlio.dump([value])


def test_a_git_lfs_pointer_is_named(tmp_path):
    path = tmp_path / "a.cassette.yaml"
    path.write_text(f"version https://git-lfs.github.com/spec/v1\noid sha256:{'0' * 64}\nsize 9\n")
    with pytest.raises(Taskv3Error, match=r"Git LFS pointer.*git lfs pull"):
        yamlio.read_text(path, 1000)
