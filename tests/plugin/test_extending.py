import sys


def test_own_tools_guards_outputs_and_hooks(project):
    with (project.path / "conftest.py").open("a", encoding="utf-8") as conftest:
        conftest.write('''
from pytest_taskv3 import Guard, Hold

class SecondThoughts(Guard):
    name = "second_thoughts"

    def start(self, run):
        self.held = False

    def before_finish(self, *args):
        if not self.held:
            self.held = True
            return Hold("Are you sure?")

def stock(item: str) -> int:
    """How many are left."""
    return 7

def pytest_taskv3_tools(item):
    return [stock] if "hooks" in item.name else None

def pytest_taskv3_guards(item):
    return [SecondThoughts()] if "hooks" in item.name else None

def pytest_taskv3_model(item, name):
    turns = [step.call("stock", item=1), step.call("stock", item="rye"), *[step.finish()] * 2]
    return ScriptedModel(turns)

def pytest_taskv3_outcome(item, outcome):
    item.told = outcome
''')
    project.write("""
        from decimal import Decimal
        import pytest
        from pydantic import BaseModel
        from pytest_taskv3 import Guard, ScriptedModel, step, tool

        def test_hooks(order, request):
            outcome = order(model=None)
            answers = [entry for entry in outcome.transcript if hasattr(entry, "result")]
            assert [answer.disposition for answer in answers] == ["error", "ok", "held", "ok"]
            assert answers[1].result.text == "7"
            assert outcome.fired("second_thoughts", "hold")
            assert request.node.told is outcome

        class Receipt(BaseModel):
            total: Decimal

        @pytest.mark.parametrize("output, expected", [
            (Receipt, Receipt(total="4.5")),
            (dict[str, float], {"total": 4.5}),
            ({"type": "object", "properties": {"total": {"type": "number"}}}, {"total": 4.5}),
        ])
        def test_output(order, output, expected):
            turns = [step.finish("completed", "Done", {"total": total}) for total in ("lots", 4.5)]
            assert order(output=output, model=ScriptedModel(turns)).extracted_output == expected

        @pytest.mark.taskv3(max_turns=1)
        def test_the_call_outranks_the_marker(order):
            assert order(model=ScriptedModel([step.observe()] * 2)).cap_trip == "turns"
            assert order(max_turns=9).status == "completed"

        def test_pinned_locale(order, url, page):
            order(url=url + "/locale", model=ScriptedModel([step.finish()]))
            assert page.inner_text("body") == "en-US UTC"

        @pytest.mark.browser_context_args(timezone_id="Asia/Tokyo")
        def test_chosen_zone(order, url, page):
            order(url=url + "/locale", model=ScriptedModel([step.finish()]))
            assert page.inner_text("body") == "en-US Asia/Tokyo"

        def test_tool_raises(order):
            @tool(action=True)
            def knead():
                return 1 / 0
            order(tools=[knead], model=ScriptedModel([step.call("knead")]))

        def test_guard_raises(order):
            class Broken(Guard):
                name = "broken"
                def before_turn(self, *args):
                    return {}["flour"]
            order(guards=[Broken()])
    """)
    result = project.run("--taskv3-record", TZ="America/Lima")
    result.assert_outcomes(passed=7, failed=2)
    assert "return 1 / 0" in result.failures["test_tool_raises"]
    assert 'return {}["flour"]' in result.failures["test_guard_raises"]
    project.run("--taskv3", "-k", "not raises").assert_outcomes(passed=7)


def test_the_agent_runs_from_a_plain_script(project):
    script = project.pytester.makepyfile(
        script="""
        import sys
        from bakery import create_app
        from playwright.sync_api import sync_playwright
        from pytest_taskv3 import Agent, ScriptedModel, step
        from pytest_taskv3.browser.launch import launch_with_fallback
        from pytest_taskv3.serving.server import serve

        turns = [step.observe(), step.finish(output=lambda seen: seen.search("Price: .(....)")) ]
        with serve(create_app()) as site, sync_playwright() as playwright:
            page = launch_with_fallback(playwright.chromium.launch).new_page()
            outcome = Agent(page, model=ScriptedModel(turns)).run("Find the price", url=site.url)
        print(outcome.status, outcome.extracted_output, "pytest" in sys.modules)
        """
    )
    assert project.pytester.run(sys.executable, script).outlines == ["completed 4.50 False"]
