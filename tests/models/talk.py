"""Conversations for the models' tests, with no loop and no browser."""

from pytest_taskv3.loop.conversation import Message, ModelRequest, ToolCall, ToolSpec

KEY = "Zq81-not-a-real-key-55Xy"
STRING, INTEGER, BOOLEAN = {"type": "string"}, {"type": "integer"}, {"type": "boolean"}


def tool(name, required=(), /, **properties):
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return ToolSpec(name, f"The {name} tool.", schema)


TOOLS = [
    tool("observe"),
    tool("click", selector=STRING, mark=INTEGER),
    tool("type", ["text"], selector=STRING, mark=INTEGER, text=STRING, press_enter=BOOLEAN),
    tool("drag", ["selector", "target"], selector=STRING, target=STRING),
    tool("navigate", ["url"], url=STRING),
    tool(
        "finish",
        ["status"],
        status={"type": "string", "enum": ["completed", "failed"]},
        reason=STRING,
        extracted_output={},
    ),
]
OPENING = [Message("system", "Drive the browser."), Message("user", "Buy a blue mug.")]
PAGE = """\
url=http://127.0.0.1:8000/cart
heading "Order ORD-4711"
ref=1 textbox "Email"
ref=2 button "Remove" within="Blue mug $19"
ref=3 button "Remove" within="Red mug $17"
ref=4 button "Place order"
ref=5 combobox "Country" options=["Norway"]"""
QUESTION = ModelRequest(
    [Message("user", "Was it bought?")],
    [tool("verdict", ["achieved"], achieved=BOOLEAN, quote=STRING)],
    purpose="goal_check",
)


def after(*results, **fields):
    """The request that follows these (tool, result) turns."""
    messages = list(OPENING)
    for name, text in results:
        messages += [Message("assistant", calls=[ToolCall(name)]), Message("tool", text)]
    return ModelRequest(messages, TOOLS, **fields)


def converse(model, turns, messages=None):
    """The replies of some turns, in which every call is answered with the page."""
    messages = list(OPENING) if messages is None else messages
    replies = []
    for _ in range(turns):
        reply = model.complete(ModelRequest(list(messages), TOOLS, model.optional_parameters))
        replies.append(reply)
        messages.append(Message("assistant", reply.text, reply.calls, reply.echo))
        messages += [Message("tool", PAGE) for _ in reply.calls] or [Message("user", "Go on.")]
    return replies


def calls_of(reply):
    return [(call.name, dict(call.args)) for call in reply.calls]
