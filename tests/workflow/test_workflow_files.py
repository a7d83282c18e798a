import json
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import jsonschema
import pytest
import yaml

from pytest_taskv3 import Agent, Taskv3Error, Workflow

SAMPLES = Path(__file__).parents[2] / "sample_sites" / "portal" / "workflows"
SCHEMA = files("pytest_taskv3.workflow") / "workflow.schema.json"
GOOD = """\
taskv3_workflow: 1
parameters:
  day: 2030-01-31
  country: no
  version: 1.10
  zip: 01234
blocks:
- label: find
  type: extraction
  url: /list
  goal: |
    List the orders of {{ day }}
    in {{ country }}
- label: each
  type: for_loop
  over: '{{ find.links }}'
  blocks:
  - label: pay
    type: navigation
    goal: Pay {{ current_value }}
    continue_on_failure: no
"""
BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))
OVER = "'{{ find.links }}'"
URL = "  url: /list\n"


def loops(depth):
    if not depth:
        return "[{label: z, type: navigation, goal: Go}]"
    return f"[{{label: l{depth}, type: for_loop, over: [1], blocks: {loops(depth - 1)}}}]"


MISTAKES = {
    "unknown key": ("goal: Pay", "gaol: Pay", 20, "block 'pay', key `gaol`", "mean 'goal'"),
    "unknown top key": ("parameters:", "parametres:", 2, "key `parametres`", "'parameters'"),
    "unknown type": ("navigation", "navigate", 19, "block 'pay', key `type`", "'navigation'"),
    "no type": ("  type: extraction\n", "", 8, "block 'find', key `type`", "missing"),
    "no label": ("- label: each\n ", "-", 14, "block 2, key `label`", "missing"),
    "odd label": ("label: pay", "label: pay now", 18, "key `label`", "not a name"),
    "repeated label": ("label: pay", "label: find", 18, "block 'find'", "repeated"),
    "label of a parameter": ("label: pay", "label: day", 18, "block 'day'", "a parameter"),
    "repeated key": (URL, URL * 2, 11, "'url'", "twice"),
    "unbound parameter": ("{{ day }}", "{{ days }}", 11, "block 'find', key `goal`", "mean 'day'"),
    "later output": ("{{ day }}", "{{ each }}", 11, "block 'find'", "'each' is unbound"),
    "no loop": ("{{ day }}", "{{ current_value }}", 11, "block 'find'", "unbound"),
    "open braces": ("{{ day }}", "{{ day", 11, "key `goal`", "not a valid template"),
    "arithmetic": ("{{ day }}", "{{ 9**9**9 }}", 11, "key `goal`", "arithmetic"),
    "call": ("{{ day }}", "{{ day.center(999) }}", 11, "key `goal`", "calls"),
    "unknown filter": ("{{ day }}", "{{ day | uper }}", 11, "key `goal`", "'upper'"),
    "unquoted template": (OVER, "{{ find.links }}", 16, "Quote"),
    "empty goal": ("Pay {{ current_value }}", "", 20, "key `goal`", "empty"),
    "file url": ("/list", "file:///notes.txt", 10, "key `url`", "http"),
    "odd flag": ("failure: no", "failure: perhaps", 21, "true or false"),
    "empty loop": (OVER, "[]", 16, "block 'each', key `over`", "empty"),
    "loop over text": (OVER, "a, b", 16, "block 'each', key `over`", "a list"),
    "1,001 values": (OVER, str(list(range(1001))), 16, "block 'each'", "limit of 1,000"),
    "bad schema": (URL, URL + "  output: {type: text}\n", 11, "key `output`", "JSON Schema"),
    "loose ref": (URL, URL + "  output: {$ref: '#/nowhere'}\n", 11, "key `output`", "nothing"),
    "endless ref": (URL, URL + "  output: {$ref: '#'}\n", 11, "key `output`", "itself"),
    "newer format": ("workflow: 1", "workflow: 2", 1, "upgrade"),
    "no format": ("taskv3_workflow: 1\n", "", 1, "lacks `taskv3_workflow: 1`"),
    "empty file": (GOOD, "", 1, "not a workflow"),
    "no blocks": (GOOD, "taskv3_workflow: 1\nblocks: []", 2, "key `blocks`", "empty"),
    "alias bomb": ("parameters:", BOMB + "parameters:", 3, "aliases"),
    "nested 40": ("01234", "[" * 40 + "]" * 40, 6, "parameters.zip", "limit of 32"),
    "nested 50,000": ("01234", "[" * 50_000, 6, "nest"),
    "nested loops": (GOOD, f"taskv3_workflow: 1\nblocks: {loops(4)}", 2, "'l1'", "limit of 3"),
    "python tag": ("01234", "!!python/name:os.getcwd ''", 6, "not allowed"),
}


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_in_a_workflow_is_named_by_its_place(name, tmp_path):
    old, new, line, *parts = MISTAKES[name]
    assert old in GOOD
    path = tmp_path / "flow.yaml"
    path.write_text(GOOD.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(Taskv3Error) as caught:
        Agent(page=None).run_workflow(path)
    message = str(caught.value)
    assert message.startswith(f"{path}, line {line}: ")
    assert [part for part in parts if part not in message] == [], message
    assert len(message) < len(str(path)) + 300


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "line 3: key `parameters.names`: it is unbound"),
        ({"parameters": {"nmes": []}}, "no parameter 'nmes'. Did you mean 'names'"),
        ({"parameters": {"names": []}}, "block 'each', key `over`: the loop is empty"),
        ({"parameters": {"names": "Ada"}}, "block 'each', key `over`: a loop needs a list"),
        ({"parameters": {"names": [0] * 1001}}, "block 'each', key `over`: 1,001 values"),
        ({"parameters": {"names": [object()]}}, "must hold JSON data"),
        ({"parameters": ["Ada"]}, "must be a dict"),
        ({"parameters": {"names": [1]}, "secrets": {}}, "line 4: .*'pin' is not given"),
        ({"data": {"names": [1]}}, "as `parameters`"),
        ({"single_action": True}, "`single_action` ends one run"),
    ],
)
def test_wrong_arguments_to_a_workflow_are_refused_before_any_block_runs(arguments, message):
    workflow = Workflow.from_yaml(
        "taskv3_workflow: 1\nparameters:\n  names:\nsecrets: [pin]\nblocks:\n"
        "- {label: first, type: navigation, goal: Go}\n"
        "- {label: each, type: for_loop, over: '{{ names }}', "
        "blocks: [{label: greet, type: task, goal: Greet}]}"
    )
    with pytest.raises(Taskv3Error, match=message):
        Agent(page=None).run_workflow(workflow, **{"secrets": {"pin": "9753"}, **arguments})


def test_wrong_arguments_to_cruise_and_repair_are_refused(tmp_path):
    agent, workflow = Agent(page=None), Workflow.from_yaml(GOOD)
    for call, message in [
        (lambda: agent.cruise(" "), "goal is empty"),
        (lambda: agent.cruise("Go", max_iterations=0), "`max_iterations` must be"),
        (lambda: agent.cruise("Go", max_turn=3), "Did you mean 'max_turns'"),
        (lambda: agent.repair(workflow, "Go", max_attempts="6"), "`max_attempts` must be"),
        (lambda: agent.repair(tmp_path / "none.yaml", "Go"), "Cannot read .*none.yaml"),
        (lambda: agent.run_workflow(GOOD), "Workflow.from_yaml"),
        (lambda: Workflow.from_yaml(GOOD + "#" * 10**6), "limit of 1 MB"),
    ]:
        with pytest.raises(Taskv3Error, match=message):
            call()


def test_a_workflow_changed_in_python_is_checked_again(tmp_path):
    workflow = Workflow.from_yaml(GOOD)
    workflow.blocks[1].blocks[0].goal = "Pay {{ it }}"
    with pytest.raises(Taskv3Error, match="block 'pay', key `goal`: 'it' is unbound"):
        workflow.save(tmp_path / "flow.yaml")
    assert not list(tmp_path.iterdir())


def test_a_workflow_from_an_ordinary_editor_reads_the_same(tmp_path):
    path = tmp_path / "flow.yaml"
    text = "# Für Åse\n---\n" + GOOD.replace("/list", "/list  # the first page")
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    workflow = Workflow.load(path)
    assert workflow == Workflow.from_yaml(GOOD)
    assert list(workflow.parameters.values()) == ["2030-01-31", "no", "1.10", "01234"]
    assert workflow.blocks[1].blocks[0].continue_on_failure is False
    workflow.save(path)
    assert Workflow.load(path) == workflow


def test_the_shipped_workflow_schema_is_current_and_fits_the_samples():
    """To renew it, write `json.dumps(Workflow.model_json_schema(), indent=2)` to the file."""
    schema = json.loads(SCHEMA.read_text(encoding="utf-8"))
    assert schema == Workflow.model_json_schema()
    samples = [yaml.safe_load(path.read_bytes()) for path in SAMPLES.glob("*.yaml")]
    validator = jsonschema.Draft202012Validator(schema)
    assert samples
    assert all(map(validator.is_valid, samples))
    assert not validator.is_valid(yaml.safe_load(GOOD.replace("goal: Pay", "gaol: Pay")))


def test_a_plain_run_imports_none_of_what_workflows_need():
    modules = "api, pytest_taskv3.report.snapshot_workflows, pytest_taskv3.workflow.diagnosis"
    code = (
        f"import sys, pytest_taskv3.{modules}; print({{'pydantic', 'jinja2'}} & {{*sys.modules}})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
