import json

import pytest

from pytest_taskv3.browser.fields.rows import ListRow, matching

LABELS = [
    "C++",
    "C#",
    "-5",
    "1.5",
    "Nigeria",
    "Guinea-Bissau",
    "Non-smoking",
    "🇳🇴 Norway (+47)",
    "Zürich",
]


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("c++", ["C++"]),
        ("Norway", ["🇳🇴 Norway (+47)"]),
        (" zurich ", ["Zürich"]),
        *[(near_miss, []) for near_miss in ["C", "5", "1", "Niger", "Guinea", "Smoking", "", "?"]],
    ],
)
def test_only_whole_words_match(wanted, found):
    rows = [ListRow(label, place) for place, label in enumerate(LABELS)]
    assert [row.label for row in matching(rows, wanted)] == found


def test_the_schemas_stay_small(visit):
    tools = visit("").tools
    names = ["type", "select_option", "select_combobox", "file_upload", "drag"]
    sent = [
        {"name": name, "description": tools[name].description, "parameters": tools[name].parameters}
        for name in names
    ]
    assert len(json.dumps(sent, separators=(",", ":"))) < 1700
