import itertools
import os
import shutil

import pytest

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.support import yamlio
from pytest_taskv3.support.files import finish_interrupted, write_together

OLD = {"a/1": "old", "a/2": "old", "b/3": "old"}
CHANGE = {"a/1": "new", "a/2": None, "b/3": "new", "c/4": "new"}
NEW = {name: text for name, text in CHANGE.items() if text}


def write(root, texts):
    write_together({root / name: text for name, text in texts.items()})


def contents(root, pattern="*/*"):
    return {path.relative_to(root).as_posix(): path.read_text() for path in root.glob(pattern)}


def states_a_kill_can_leave(tmp_path):
    """A copy of the disk from just before each step of the change."""
    live, copies = tmp_path / "live", []
    write(live, OLD)

    def copying(real):
        def step(*args, **options):
            copies.append(shutil.copytree(live, tmp_path / str(len(copies))))
            return real(*args, **options)

        return step

    with pytest.MonkeyPatch.context() as patch:
        for name in ("fsync", "replace", "unlink"):
            patch.setattr(os, name, copying(getattr(os, name)))
        write(live, CHANGE)
    assert contents(live) == NEW
    return copies


@pytest.mark.parametrize("order", ["abc", "cba", "bac"])
def test_after_a_kill_at_any_step_the_next_writer_finds_all_old_or_all_new(tmp_path, order):
    ends = []
    for root in states_a_kill_can_leave(tmp_path):
        read = {}
        for folder in order:
            finish_interrupted(root / folder)
            read |= contents(root, f"{folder}/[0-9]")
        ends.append(read)
    assert [end for end, _ in itertools.groupby(ends)] == [OLD, NEW]


def test_reading_finishes_nothing(tmp_path):
    for root in states_a_kill_can_leave(tmp_path):
        left = contents(root)
        yamlio.read_text(root / "b/3", 100)
        assert contents(root) == left


@pytest.mark.parametrize("restored", [OLD, {"a/1": "old"}, {"b/3": "edited"}])
def test_files_that_were_restored_or_edited_after_a_kill_stay_so(tmp_path, restored):
    for root in states_a_kill_can_leave(tmp_path):
        for name, text in restored.items():
            (root / name).write_text(text)
        left = contents(root, "*/[0-9]")
        write(root, {"a/9": "other", "b/9": "other", "c/9": "other"})
        assert contents(root, "*/[0-8]") == left


def test_what_a_kill_left_is_swept_once_nobody_can_still_be_writing_it(tmp_path):
    root = states_a_kill_can_leave(tmp_path)[6]
    left = contents(root)
    assert any("journal" in name for name in left)
    for folder in "abc":
        finish_interrupted(root / folder)
    assert contents(root) == left
    for path in root.glob("*/*"):
        os.utime(path, (0, path.stat().st_mtime - 700))
    for folder in "abc":
        finish_interrupted(root / folder)
    assert contents(root) == OLD


@pytest.mark.parametrize("room", range(7))
def test_a_full_disk_at_any_write_leaves_all_old_and_no_draft(tmp_path, monkeypatch, room):
    write(tmp_path, OLD)
    writes = itertools.count()

    def fsync(descriptor):
        if next(writes) == room:
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(Taskv3Error, match="No space left"):
        write(tmp_path, CHANGE)
    assert contents(tmp_path) == OLD
