import pytest

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.cassette import files
from tests.cassette.samples import everything


def test_a_file_with_a_bom_and_crlf_loads(tmp_path):
    path = tmp_path / "a.cassette.yaml"
    files.save({path: everything("naïve")}, {})
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert files.read(path) == everything("naïve")


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\x00", b"interactions: []\nversion: 1\n"])
def test_what_is_not_a_cassette_is_never_taken_as_an_empty_one(tmp_path, content):
    path = tmp_path / "a.cassette.yaml"
    path.write_bytes(content)
    with pytest.raises(Taskv3Error, match="line 1"):
        files.read(path)


def test_a_cassette_over_the_limit_is_refused_unread(tmp_path):
    path = tmp_path / "a.cassette.yaml"
    with path.open("wb") as file:
        file.truncate(files.MAX_BYTES + 1)
    with pytest.raises(Taskv3Error, match="over the limit of 50 MB"):
        files.read(path)


def test_a_full_disk_leaves_the_old_cassette_and_snapshot(tmp_path, monkeypatch):
    path, snapshot = tmp_path / "a.cassette.yaml", tmp_path / "a.md"
    files.save({path: everything("old")}, {snapshot: "old"})
    room = iter([True, False])

    def fsync(descriptor):
        if not next(room):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fsync)
    with pytest.raises(Taskv3Error, match=r"a\.md: No space left"):
        files.save({path: everything("new")}, {snapshot: "new"})
    assert files.read(path) == everything("old")
    assert snapshot.read_text(encoding="utf-8") == "old"
    assert sorted(tmp_path.iterdir()) == [path, snapshot]
