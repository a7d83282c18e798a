"""What a release offered keeps working. Add to these lists; never take away."""

import dataclasses
import inspect
import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

import pytest_taskv3
from pytest_taskv3 import Agent, AsyncAgent, FunctionModel, Guard, LoopOutcome, step, tool
from pytest_taskv3.loop import guard
from pytest_taskv3.plugin import fixtures, hookspecs
from pytest_taskv3.run.options import Options

RELEASED = Path(__file__).parents[1] / "fixtures" / "released"

NAMES = """Agent AsyncAgent Called Change Changed CruiseOutcome FunctionModel Guard GuardFiring Hold
LoopOutcome Move Nudge OpenAIModel Refuse Reload RepairOutcome ScriptedModel SkipRest Stop
Taskv3Error ToolResult Workflow WorkflowOutcome step tool
Model ModelRequest Overrule Reply Skip ToolCall Usage"""
METHODS = "run check cruise run_workflow repair cancel request_refresh"
ARGUMENTS = """url data secrets identifiers files output instructions system_prompt tools guards
shadow thresholds model secondary_model cassette volatile volatile_kinds ignore now replay_timeout
allowed_origins read_only single_action require_download complete_on_download goal_check reask
totp_secret verification_code verification_link captcha_solver before_submit after_actions max_turns
max_tool_calls max_action_steps max_action_steps_ceiling max_tokens token_reserve
deadline_seconds timeout_scale unordered skip_checks"""
OUTCOME = """status reason guard cap_trip extracted_output converted_from turns tool_calls
action_steps no_tool_call_turns tool_seconds tool_choice_in_effect billable_actions actions usage
guard_firings messages transcript telemetry requests page_errors downloads console_errors
socket_messages layout_faults charts"""
STEPS = """answer broken_json call click context_overflow drag file_upload finish get_html hover
look navigate observe press_key rate_limit say scroll select_combobox select_option switch_tab type
wait go_back"""
FIXTURES = "taskv3 taskv3_async taskv3_snapshot taskv3_serve taskv3_site"
HOOKS = "pytest_taskv3_tools pytest_taskv3_guards pytest_taskv3_model pytest_taskv3_outcome"
FLAGS = """taskv3 taskv3_record taskv3_rerecord taskv3_heal taskv3_live taskv3_repeat taskv3_model
taskv3_max_cost taskv3_report taskv3_summary taskv3_json taskv3_prune taskv3_upgrade taskv3_learn"""
INI_KEYS = """taskv3_model taskv3_secondary_model taskv3_api taskv3_replay_timeout taskv3_volatile
taskv3_ignore taskv3_skip_checks taskv3_timeout_scale taskv3_model_timeout taskv3_learn
taskv3_tolerate taskv3_stop_at_drift"""
TRAITS = """action recorded read issues_handles issues_marks fills enters_secrets may_submit clicks
navigates changes_page has_late_verdict"""
HANDED_TO_USERS = {
    "run": """task tools transcript signals budget page model batch firings telemetry turn record
        peak objections can_hold""",
    "call": "name args traits is_finish may_submit selector target key",
    "result": "text status ok error_class facts target delta effects read",
    "verdict": "status reason output",
    "seen": "observation lines results search turn messages tools purpose",
    "line": "handle role name attributes within label",
    "action": "turn tool args target ok result error_class",
    "replied": "turn reply",
    "answered": "turn call disposition result",
}
JSON_KEYS = "format tests runs firings spent saved healed failures pass_rates"
PROPERTIES = "taskv3_run taskv3_status taskv3_turns taskv3_answered_by"


def test_the_public_names_are_exactly_these():
    assert dir(pytest_taskv3) == sorted(NAMES.split())
    assert all(getattr(pytest_taskv3, name) for name in NAMES.split())


def test_no_released_name_is_gone(pytestconfig):
    for promised, offered in [
        (METHODS, dir(Agent)),
        (METHODS, dir(AsyncAgent)),
        (ARGUMENTS, Options.__annotations__),
        (OUTCOME, [field.name for field in dataclasses.fields(LoopOutcome)]),
        (STEPS, dict(inspect.getmembers(step, callable))),
        (FIXTURES, dir(fixtures)),
        (HOOKS, dir(hookspecs)),
        (FLAGS, vars(pytestconfig.option)),
        (INI_KEYS, pytestconfig._parser._inidict),
        ("taskv3 taskv3_pass_rate", [m.partition("(")[0] for m in pytestconfig.getini("markers")]),
        ("Skip Overrule Move", dir(guard)),
        (TRAITS, vars(tool(print).traits)),
    ]:
        assert set(promised.split()) - set(offered) == set()


def test_the_workflow_schema_stays_where_editors_were_told_to_find_it():
    schema = Path(pytest_taskv3.__file__).parent / "workflow" / "workflow.schema.json"
    assert "blocks" in json.loads(schema.read_text(encoding="utf-8"))["properties"]


def test_what_guards_models_and_tests_are_handed(page, taskv3_serve, tmp_path):
    (tmp_path / "index.html").write_text("<button>Save</button>", encoding="utf-8")
    handed = {}

    class Spy(Guard):
        def after_call(self, call, result, run):
            handed.update(call=call, result=result, run=run)

        def before_finish(self, verdict, run):
            handed.update(verdict=verdict)

    def answer(seen):
        handed.update(seen=seen)
        return [step.observe(), step.click("button", "Save"), step.finish()][seen.turn - 1]

    agent = Agent(page, model=FunctionModel(answer), guards=[Spy()])
    outcome = agent.run("Save", url=taskv3_serve(tmp_path).url)

    handed.update(line=handed["seen"].lines[0], action=outcome.actions[0])
    handed.update(replied=outcome.transcript[0], answered=outcome.transcript[1])
    for name, promised in HANDED_TO_USERS.items():
        assert set(promised.split()) - set(dir(handed[name])) == set(), name
    assert handed["result"].target == handed["action"].target == 'button "Save"'
    assert handed["seen"].observation.endswith('ref=1 button "Save"')
    assert handed["line"].handle == "ref=1"


@pytest.mark.parametrize(("release", "tests"), [("0.2", 5), ("0.3", 4)])
def test_released_files_replay_unchanged(project, release, tests):
    """These files are never recorded again: mend the product instead."""
    (project.path / "conftest.py").unlink()
    shutil.copytree(RELEASED / release, project.path, dirs_exist_ok=True)
    released = project.files()
    project.run("--taskv3", "--taskv3-json=out.json").assert_outcomes(passed=tests)
    assert set(JSON_KEYS.split()) <= json.loads((project.path / "out.json").read_bytes()).keys()
    properties = ElementTree.parse(project.path / "junit.xml").iter("property")
    assert set(PROPERTIES.split()) <= {found.get("name") for found in properties}
    assert project.files() == released
