"""The styles as values: how they are stored, and which differences count."""

import subprocess
from dataclasses import replace

import pytest

from pytest_taskv3.cassette import files
from pytest_taskv3.page.element import Element
from pytest_taskv3.page.state import PageState
from pytest_taskv3.page.style_diff import StyleDiff
from pytest_taskv3.page.styles import Styled, anchored, patched
from pytest_taskv3.support.errors import Taskv3Error
from tests.cassette.samples import visiting


def node(style, *inner, words="", marks=""):
    descendants = [one for child in inner for one in child]
    return (Styled(style, len(descendants), words, marks), *descendants)


def shop(ink="#222222", size=16):
    rows = [
        node("li", node(f"a border-color: {ink}; padding: {size / 2}px", words=name))
        for name in ("nut", "bol", "cog")
    ]
    fixed = node("b" if ink == "#222222" else "b color: #222222", words="sum")
    return node(f"body color: {ink}; font-size: {size}px", node("ul", *rows), fixed)


def with_styles(*pages):
    cassette = visiting(*[PageState("/", "Shop")] * len(pages))
    styles = iter(pages)
    return cassette.with_steps(
        replace(step, checkpoint=replace(step.checkpoint, styles=next(styles, ())))
        if step.checkpoint
        else step
        for step in cassette.steps
    )


@pytest.mark.parametrize(
    ("new", "told"),
    [
        (shop(ink="#ff0000"), {"color": ("#222222", "#ff0000")}),
        (shop(size=20), {"font-size": ("16px", "20px")}),
    ],
)
def test_what_follows_from_an_ancestor_is_not_told_but_is_accepted_with_it(new, told):
    (found,) = StyleDiff(shop(), new).restylings
    assert (found.tag, found.differences) == ("body", told)
    assert patched(shop(), found.patch) == new


def test_each_style_is_stored_once_and_an_edit_changes_only_its_line():
    larger = patched(shop(), {0: {"font-size": "20px"}})
    old, new = (with_styles(page, (), page) for page in (shop(), larger))
    text = files.to_text(old)
    assert files.from_text(text, "cassette") == old
    assert text.count("border-color") == 1
    assert len({*files.to_text(new).splitlines()} - {*text.splitlines()}) == 1


def site(menu=(), teas=()):
    links = [node("a color: #0000ee", words=name) for name in ("hom", "bas", "hel")]
    nav = node("nav display: flex", *links, *menu)
    rows = node("ul margin: 4px", node("li", words="ass"), *teas)
    return with_styles(node("body", nav, rows), node("body", nav, node("h1", words="hel")))


def merged(folder, base, ours, theirs):
    paths = [folder / name for name in ("ours", "base", "theirs")]
    for path, cassette in zip(paths, (ours, base, theirs), strict=True):
        path.write_text(files.to_text(cassette), encoding="utf-8")
    done = subprocess.run(["git", "merge-file", "-p", *paths], capture_output=True)
    return files.from_text(done.stdout.decode(), "cassette")


def test_two_branches_that_add_to_different_parts_merge_into_what_both_accepted(tmp_path):
    menu, teas = [node("b gap: 2px", words="new")], [node("li color: #ff0000", words="ool")]
    assert merged(tmp_path, site(), site(menu=menu), site(teas=teas)) == site(menu, teas)


def test_a_merge_that_gives_one_number_two_meanings_is_refused_with_the_remedy(tmp_path):
    menu, teas = [node("b gap: 2px", words="new")], [node("b gap: 9px", words="ool")]
    with pytest.raises(Taskv3Error, match=r"has twice.*Take the file whole from either branch"):
        merged(tmp_path, site(), site(menu=menu), site(teas=teas))


def test_a_patch_leaves_the_other_styles_as_they_were_read():
    page = node("body color: #222222; gap: 1px", node("li", node("::marker color: #222222")))
    assert patched(page, {0: {"gap": "2px"}})[1:] == page[1:]


@pytest.mark.parametrize(("old", "new"), [("'sum)", "'sum"), ("'sum", " @9"), (" 0 ", " 7 ")])
def test_damaged_styles_are_refused_by_their_line(old, new):
    text = files.to_text(with_styles(shop(), (), shop()))
    assert old in text
    with pytest.raises(Taskv3Error, match=r"cassette.*\d+"):
        files.from_text(text.replace(old, new), "cassette")


def test_only_words_of_the_stored_lines_are_kept():
    live = node("p", node("b", words="hunter"), words="Your password is")
    stored = [Element("text", "Your password is <<secret:password>>")]
    assert [one.words for one in anchored(live, stored)] == ["you_pas", "…"]


def test_an_element_that_gains_a_toast_is_not_taken_for_a_wrapper():
    def body(*in_portal):
        app, portal = node("div", words="job"), node("div position: fixed", *in_portal)
        return node("html", node("body margin: 8px", app, portal))

    assert StyleDiff(body(), body(node("p", words="sav"))).restylings == []
