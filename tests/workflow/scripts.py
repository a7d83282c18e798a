from pytest_taskv3 import FunctionModel, ScriptedModel, Workflow, step

TITLE = step.answer(title="A test")
ACHIEVED = step.answer(achieved=True)
NOT_YET = step.answer(achieved=False)
DONE = step.finish("completed", "Done.")
FAILS = step.finish("failed", "It broke.")


def plan(task_type="navigate", text="Go on", **more):
    return step.answer(achieved=False, task_type=task_type, plan=text, **more)


def gives(output):
    return step.finish("completed", "Read.", output)


def loop(values, are_links=False):
    return [plan("loop", loop_values="The rows"), gives({"values": values, "are_links": are_links})]


def watched(turns, shown, **options):
    script = ScriptedModel(turns)

    def answer(request):
        shown[request.purpose].append(request)
        return script.complete(request)

    return FunctionModel(answer, **options)


def text_of(request):
    return "\n".join(message.text for message in request.messages[1:])


def block(label, type="navigation", **settings):
    return {"label": label, "type": type, "goal": f"Do {label}", **settings}


def for_loop(over, *blocks, label="each", **settings):
    return {"label": label, "type": "for_loop", "over": over, "blocks": list(blocks), **settings}


def flow(*blocks, **top):
    return Workflow.from_dict({"taskv3_workflow": 1, **top, "blocks": list(blocks)})
