"""What a release offered keeps working. Add to these lists; never take away."""

import dataclasses
import inspect
import shutil
from pathlib import Path

import pytest_taskv3
from pytest_taskv3 import Agent, AsyncAgent, LoopOutcome, step
from pytest_taskv3.agent.options import Options
from pytest_taskv3.plugin import fixtures, hookspecs

RELEASED = Path(__file__).parents[1] / "fixtures" / "released"

NAMES = """Agent AsyncAgent Called Change Changed CruiseOutcome FunctionModel Guard GuardFiring Hold
LoopOutcome Move Nudge OpenAIModel Refuse Reload RepairOutcome ScriptedModel SkipRest Stop
Taskv3Error ToolResult Workflow WorkflowOutcome step tool"""
METHODS = "run cruise run_workflow repair cancel request_refresh"
ARGUMENTS = """url data secrets identifiers files output instructions system_prompt tools guards
shadow thresholds model secondary_model cassette volatile volatile_kinds ignore now replay_timeout
allowed_origins read_only single_action require_download complete_on_download goal_check reask
totp_secret verification_code verification_link captcha_solver before_submit after_actions max_turns
max_tool_calls max_action_steps max_action_steps_ceiling max_tokens token_reserve
deadline_seconds"""
OUTCOME = """status reason guard cap_trip extracted_output converted_from turns tool_calls
action_steps no_tool_call_turns tool_seconds tool_choice_in_effect billable_actions actions usage
guard_firings messages transcript telemetry requests page_errors downloads"""
STEPS = """answer broken_json call click context_overflow drag file_upload finish get_html hover
look navigate observe press_key rate_limit say scroll select_combobox select_option switch_tab type
wait"""
FIXTURES = "taskv3 taskv3_async taskv3_snapshot taskv3_serve taskv3_site"
HOOKS = "pytest_taskv3_tools pytest_taskv3_guards pytest_taskv3_model pytest_taskv3_outcome"
FLAGS = """taskv3 taskv3_record taskv3_rerecord taskv3_heal taskv3_live taskv3_repeat taskv3_model
taskv3_max_cost taskv3_report taskv3_summary taskv3_json taskv3_prune"""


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
    ]:
        assert set(promised.split()) - set(offered) == set()


def test_released_files_replay_unchanged(project):
    """These files are never recorded again: mend the product instead."""
    (project.path / "conftest.py").unlink()
    shutil.copytree(RELEASED / "0.1", project.path, dirs_exist_ok=True)
    released = project.files()
    project.run("--taskv3").assert_outcomes(passed=len(released) // 2)
    assert len(released) >= 10
