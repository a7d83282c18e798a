import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pytest_taskv3 import Taskv3Error
from pytest_taskv3.cassette import files, storage
from pytest_taskv3.cassette.model import Cassette, Event, FailedRequest, Turn
from pytest_taskv3.loop.conversation import Reply, ToolCall, Usage

AWKWARD = ["no", "null", "1e3", "0x1", "010", "2030-01-01", "~", " ", "\n", "a \n b", "<<<<<<< x"]
texts = st.lists(
    st.one_of(st.text(st.characters(), max_size=8), st.sampled_from([*AWKWARD, *"\r\t\x85#:'\""])),
    max_size=4,
).map("".join)
# JSON joins a high surrogate to a low one that follows it, as a browser already has.
texts = texts.map(lambda t: t.encode("utf-16", "surrogatepass").decode("utf-16", "surrogatepass"))
values = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | texts,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)


def recording(text="hello", value=1):
    calls = [ToolCall(text, {"text": value}, echo={"k": text}), ToolCall("x", malformed=text)]
    return Cassette(
        [
            Turn(
                [Event("task", "", {"goal": text})], {}, FailedRequest("transient", text, 1.5), "a"
            ),
            Turn(
                [],
                {"settled": [False]},
                Reply(text, calls, Usage(3, 2, 1), {"e": value}),
                "b",
                True,
            ),
            Turn([Event("ok", "observe", {"page": f"url=/\n{text}\nend", text: value})]),
        ],
        firings=["1 settle hold"],
        format=1,
    )


def as_editors_save(text):
    trimmed = "".join(line.rstrip(" \t") + "\n" for line in text.split("\n")[:-1])
    return [text, text.replace("\n", "\r\n"), trimmed, text.rstrip("\n")]


@given(texts, values)
@settings(max_examples=250, derandomize=True, deadline=None, database=None)
def test_any_text_survives_the_format_and_an_editor(text, value):
    original = recording(text, value)
    for saved in as_editors_save(files.to_text(original)):
        assert files.from_text(saved, "c") == original


def test_a_file_with_a_bom_and_crlf_loads(tmp_path):
    path = tmp_path / "a.cassette.yaml"
    storage.save({path: recording("naïve")}, {})
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert storage.load(path) == recording("naïve")


def test_a_file_cut_short_anywhere_is_refused():
    text = files.to_text(recording()).rstrip()
    for length in range(len(text)):
        with pytest.raises(Taskv3Error, match=r"^c, line \d+: "):
            files.from_text(text[:length], "c")


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("taskv3_cassette: 1", "taskv3_cassette: 9", "upgrade pytest-taskv3"),
        ("observation_format: 2", "observation_format: 9", "upgrade pytest-taskv3"),
        ("turns:", "<<<<<<< HEAD\nturns:", "merge conflict"),
        ("turn_count: 2", "turn_count: 3", "should have 3 turns"),
        ("  healed:", "  heeled:", "Did you mean 'healed'"),
        ("usage: [3, 2, 1]", "usage: many", "expected a list"),
        ("answered_by: a", "answered_by: !!python/name:os.system x", "not allowed"),
        ("say: hello", "say: *hello", "aliases"),
        ("say: hello", "by: c", "given twice"),
        ("say: hello", "say: \x00", "character"),
        ("say: hello", "say: " + "[" * 150, "nested more than 100"),
    ],
    ids=lambda text: repr(text[:20]),
)
def test_damage_is_refused_by_name_and_line(tmp_path, old, new, problem):
    text = files.to_text(recording())
    line = text[: text.index(old)].count("\n") + 1
    path = tmp_path / "hurt.cassette.yaml"
    path.write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(Taskv3Error, match=rf"hurt\.cassette\.yaml, line {line}: .*{problem}"):
        storage.load(path)


@pytest.mark.parametrize("content", [b"", b"\xff\xfe\x00", b"interactions: []\nversion: 1\n"])
def test_what_is_not_a_cassette_is_never_taken_as_an_empty_one(tmp_path, content):
    path = tmp_path / "a.cassette.yaml"
    path.write_bytes(content)
    with pytest.raises(Taskv3Error, match="line 1"):
        storage.load(path)


def test_a_cassette_over_the_limit_is_refused_unread(tmp_path):
    path = tmp_path / "a.cassette.yaml"
    with path.open("wb") as file:
        file.truncate(storage.MAX_BYTES + 1)
    with pytest.raises(Taskv3Error, match="over the limit of 50 MB"):
        storage.load(path)


def test_a_full_disk_leaves_the_old_cassette_and_snapshot(tmp_path, monkeypatch):
    path, snapshot = tmp_path / "a.cassette.yaml", tmp_path / "a.md"
    storage.save({path: recording("old")}, {snapshot: "old"})
    room = iter([True, False])

    def fsync(descriptor):
        if not next(room):
            raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", fsync)
    with pytest.raises(Taskv3Error, match=r"a\.md: No space left"):
        storage.save({path: recording("new")}, {snapshot: "new"})
    assert storage.load(path) == recording("old")
    assert snapshot.read_text(encoding="utf-8") == "old"
    assert sorted(tmp_path.iterdir()) == [path, snapshot]
