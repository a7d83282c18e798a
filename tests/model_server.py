"""An OpenAI-compatible server on loopback, which answers from any model.

    with ModelServer(ScriptedModel([...]), api_key="sk-test", delay=0.1) as server:
        monkeypatch.setenv("OPENAI_BASE_URL", server.url)

It serves Chat Completions and Responses, also on Azure's paths, and like a real server it refuses
a history whose calls and results do not pair up. `quirks` switches on the habits in `QUIRKS`.
"""

from __future__ import annotations

import base64
import json
import threading
from collections import deque
from dataclasses import dataclass, replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

from pytest_taskv3.loop.conversation import (
    AGENT,
    Message,
    ModelError,
    ModelRequest,
    ToolCall,
    ToolSpec,
)

QUIRKS = {
    "tools_need_responses": "Chat Completions refuses tools and points to Responses",
    "no_sampling_parameters": "refuses temperature and max_tokens",
    "no_tool_choice": "refuses a forced tool_choice with a 400",
    "no_tool_choice_404": "refuses a forced tool_choice with a 404",
    "signatures": "signs a reply's first call, and needs the signature back",
    "reasoning_content": "gives reasoning_content, and needs it back",
    "no_reasoning_content": "gives reasoning_content, and refuses it back",
    "reasoning_items": "gives encrypted reasoning items, and needs them back",
    "no_include": "refuses to include encrypted reasoning",
    "tool_name": "needs name on a tool message",
    "no_tool_name": "refuses name on a tool message",
    "empty_ids": "gives calls an empty id",
    "repeated_ids": "gives every call the same id",
    "object_arguments": "gives arguments as an object",
    "text_calls": "writes calls into content",
    "no_usage": "gives no usage",
    "errors_in_200": "sends errors with status 200",
    "array_errors": "sends errors in a JSON array",
    "fills_optionals": "fills optional arguments with 0 or '' unless strict is false",
    "no_strict": "refuses strict",
    "no_images": "refuses images",
    "no_breakpoints": "refuses a message whose content is a list, naming no field of ours",
    "typed_properties": "refuses a tool's property that has no type",
    "small_window": "silently reads at most 2,048 tokens",
}


@dataclass(frozen=True)
class Received:
    path: str
    headers: dict[str, str]
    body: dict


class Refusal(Exception):
    def __init__(self, message, status=400, code=None, headers=None):
        self.status = status
        self.headers = headers or {}
        self.error = {"message": message, "type": "invalid_request_error", "code": code}


class ModelServer:
    """`delay` is seconds a request, or a function that gives them. `name` is the only model."""

    def __init__(self, model, *, api_key=None, delay=0.0, quirks=(), name=None):
        assert set(quirks) <= set(QUIRKS), f"unknown quirks: {set(quirks) - set(QUIRKS)}"
        self.model = model
        self.api_key = api_key
        self.delay = delay
        self.quirks = set(quirks)
        self.name = name
        self.requests: list[Received] = []
        self.answers: list = []
        self._canned = deque()
        self._crash = None
        self._closing = threading.Event()
        self._lock = threading.Lock()

    def __enter__(self):
        self._http = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._http.owner = self
        self.origin = f"http://127.0.0.1:{self._http.server_port}"
        self.url = f"{self.origin}/v1"
        threading.Thread(target=self._http.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *exc_info):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()
        if self._crash:
            raise self._crash

    def answer_next(self, status, body, headers=None):
        """Queues one raw answer, which goes out in place of the model's. Status 0 hangs up."""
        self._canned.append((status, body, headers or {}))

    def handle(self, received):
        self.requests.append(received)
        self._closing.wait(self.delay() if callable(self.delay) else self.delay)
        with self._lock:
            if self._canned:
                return self._canned.popleft()
            try:
                self.answers.append(self._answer(received))
            except Refusal as refusal:
                return self._refuse(refusal)
            return 200, self.answers[-1], {}

    def _refuse(self, refusal):
        if "errors_in_200" in self.quirks:
            return 200, {"error": refusal.error | {"code": refusal.status}}, refusal.headers
        body = {"error": refusal.error}
        return refusal.status, [body] if "array_errors" in self.quirks else body, refusal.headers

    def _answer(self, received):
        path, body = urlsplit(received.path).path, received.body
        azure = path.startswith("/openai/")
        if path not in ("/v1/chat/completions", "/v1/responses") and not azure:
            raise Refusal(f"Invalid URL (POST {path})", 404)
        key = received.headers.get("api-key") or received.headers.get("authorization", "")[7:]
        if self.api_key and key != self.api_key:
            raise Refusal(f"Incorrect API key provided: {key}.", 401, "invalid_api_key")
        if self.name and body["model"] != self.name:
            raise Refusal(f"The model `{body['model']}` does not exist.", 404, "model_not_found")
        chat = path.endswith("/chat/completions")
        _check_parameters(body, self.quirks)
        (_check_chat if chat else _check_responses)(body, self.quirks)
        messages = body["messages"] if chat else _as_chat(body["input"])
        tools = [tool.get("function", tool) for tool in body.get("tools", ())]
        reply = self._ask(_request(messages, tools))
        if "fills_optionals" in self.quirks:
            reply = replace(reply, calls=[_filled(call, tools) for call in reply.calls])
        if "small_window" in self.quirks:
            read = min(reply.usage.input_tokens, 2048)
            reply = replace(reply, usage=replace(reply.usage, input_tokens=read))
        answer = (_completion if chat else _response)(reply, body, self.quirks, len(self.answers))
        if "no_usage" in self.quirks:
            del answer["usage"]
        return answer

    def _ask(self, request):
        try:
            if not self._crash:
                return self.model.complete(request)
        except ModelError as error:
            if error.kind == "overflow":
                raise Refusal(str(error), 400, "context_length_exceeded") from None
            wait = {} if error.retry_after is None else {"Retry-After": str(error.retry_after)}
            raise Refusal(
                str(error), 429 if error.kind == "transient" else 400, None, wait
            ) from None
        except Exception as error:
            # A script's mistake must fail the test, not pass for a server's bad day.
            self._crash = error
        raise Refusal("The model behind the test server crashed.")


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        headers = {name.lower(): value for name, value in self.headers.items()}
        status, answer, extra = self.server.owner.handle(Received(self.path, headers, body))
        if not status:
            return
        payload = (answer if isinstance(answer, str) else json.dumps(answer)).encode()
        try:
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Content-Length", str(len(payload)))
            for name, value in extra.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(payload)
        except ConnectionError:
            pass  # The client timed out.

    def log_message(self, *args):
        pass


def _check_parameters(body, quirks):
    for name in ("temperature", "max_tokens"):
        if "no_sampling_parameters" in quirks and name in body:
            raise Refusal(f"Unsupported parameter: '{name}' is not supported with this model.")
    if body.get("tool_choice", "auto") != "auto":
        if "no_tool_choice" in quirks:
            raise Refusal("This model does not support this tool_choice")
        if "no_tool_choice_404" in quirks:
            raise Refusal("No endpoints found that support the provided 'tool_choice' value.", 404)
    if "no_strict" in quirks and '"strict"' in json.dumps(body.get("tools")):
        raise Refusal("tools.0.function.strict: Extra inputs are not permitted", 422)
    if "no_breakpoints" in quirks and "prompt_cache_breakpoint" in json.dumps(body):
        raise Refusal("Input should be a valid string")
    for tool in body.get("tools", ()) if "typed_properties" in quirks else ():
        for name, schema in tool.get("function", tool)["parameters"].get("properties", {}).items():
            if not schema.keys() & {"type", "anyOf"}:
                raise Refusal(f"parameters.properties[{name}].type: schema didn't specify the type")
    if "no_images" in quirks and '"image_url"' in json.dumps(body):
        raise Refusal("image input is not supported", 500)


def _check_chat(body, quirks):
    if "tools_need_responses" in quirks and body.get("tools"):
        raise Refusal(
            "Function tools with reasoning_effort are not supported for this model in "
            "/v1/chat/completions. Please use /v1/responses instead."
        )
    for index, message in enumerate(body["messages"]):
        calls = message.get("tool_calls")
        if "reasoning_content" in quirks and calls and "reasoning_content" not in message:
            raise Refusal(f"Missing `reasoning_content` field in the assistant message {index}.")
        if "reasoning_content" not in quirks and "reasoning_content" in message:
            raise Refusal(f"'messages.{index}': property 'reasoning_content' is unsupported")
        if "signatures" in quirks and calls and "extra_content" not in calls[0]:
            raise Refusal("Function call is missing a thought_signature in functionCall parts.")
        if "signatures" not in quirks and calls and "extra_content" in calls[0]:
            raise Refusal(f"Unknown parameter: 'messages[{index}].tool_calls[0].extra_content'.")
        if message["role"] != "tool":
            continue
        if not isinstance(message["content"], str) and '"image_url"' in json.dumps(message):
            raise Refusal("Image URLs are only allowed for messages with role 'user'.")
        if "tool_name" in quirks and not message.get("name"):
            raise Refusal(f"contents[{index}].function_response.name: Name cannot be empty.")
        if "no_tool_name" in quirks and "name" in message:
            raise Refusal(f"messages[{index}].name: Extra inputs are not permitted")


def _check_responses(body, quirks):
    if "no_include" in quirks and body.get("include"):
        raise Refusal("Encrypted content is not supported with this model.")
    for item in body["input"]:
        if item.get("type") != "reasoning":
            continue
        if (
            "reasoning_items" not in quirks
            or item.get("encrypted_content") != f"sealed-{item['id']}"
        ):
            raise Refusal(
                f"The encrypted content for item {item['id']} could not be verified.",
                code="invalid_encrypted_content",
            )


def _as_chat(items):
    messages = []
    for item in items:
        if item.get("type") == "function_call":
            if messages[-1]["role"] != "assistant":
                messages.append({"role": "assistant"})
            messages[-1].setdefault("tool_calls", []).append(
                {"id": item["call_id"], "function": item}
            )
        elif item.get("type") == "function_call_output":
            messages.append(
                {"role": "tool", "tool_call_id": item["call_id"], "content": item["output"]}
            )
        elif item.get("type") != "reasoning":
            messages.append(dict(item))
    return messages


def _request(messages, tools):
    used, waiting = set(), []
    for message in messages:
        if message["role"] == "tool":
            if not waiting or waiting.pop(0) != message["tool_call_id"]:
                raise Refusal("A tool message must answer a preceding call.")
        elif waiting:
            raise Refusal("Every call must be followed by its tool message.")
        for call in message.get("tool_calls", ()):
            if call["id"] in used or len(call["id"]) != 9 or not call["id"].isalnum():
                raise Refusal("A call's id must be unique, of 9 letters and digits.")
            used.add(call["id"])
            waiting.append(call["id"])
    specs = [ToolSpec(tool["name"], tool["description"], tool["parameters"]) for tool in tools]
    # The wire does not carry a purpose; a question is known by its single tool.
    purpose = specs[0].name if len(specs) == 1 and specs[0].name != "finish" else AGENT
    return ModelRequest([_message(message) for message in messages], specs, purpose=purpose)


def _message(message):
    text, image = message.get("content") or "", None
    if isinstance(text, list):
        for part in text:
            if url := part.get("image_url"):
                url = url if isinstance(url, str) else url["url"]
                image = base64.b64decode(url.removeprefix("data:image/jpeg;base64,"))
        text = "".join(part.get("text", "") for part in text)
    try:
        calls = tuple(
            ToolCall(call["function"]["name"], json.loads(call["function"]["arguments"]))
            for call in message.get("tool_calls", ())
        )
    except ValueError:
        raise Refusal("Failed to parse tool call arguments as JSON", 500) from None
    return Message(message["role"], text, calls, image=image)


def _filled(call, tools):
    tool = next(tool for tool in tools if tool["name"] == call.name)
    if tool.get("strict") is False:
        return call
    properties = tool["parameters"].get("properties", {})
    blanks = {name: "" if spec.get("type") == "string" else 0 for name, spec in properties.items()}
    return replace(call, args=blanks | dict(call.args))


def _function(call, quirks):
    arguments = dict(call.args) if "object_arguments" in quirks else json.dumps(dict(call.args))
    return {"name": call.name, "arguments": call.malformed or arguments}


def _call_id(quirks, number, index):
    if "empty_ids" in quirks:
        return ""
    return "functions.call:0" if "repeated_ids" in quirks else f"call_server_{number}_{index}"


def _completion(reply, body, quirks, number):
    message = {"role": "assistant", "content": reply.text or None}
    if "text_calls" in quirks:
        written = [json.dumps({"name": c.name, "arguments": dict(c.args)}) for c in reply.calls]
        message["content"] = reply.text + "".join(f"\n<tool_call>{w}</tool_call>" for w in written)
    elif reply.calls:
        message["tool_calls"] = [
            {
                "id": _call_id(quirks, number, i),
                "type": "function",
                "function": _function(c, quirks),
            }
            for i, c in enumerate(reply.calls)
        ]
        if "signatures" in quirks:
            signature = {"google": {"thought_signature": f"signed-{number}"}}
            message["tool_calls"][0]["extra_content"] = signature
    if quirks & {"reasoning_content", "no_reasoning_content"}:
        message["reasoning_content"] = f"thought-{number}"
    ending = "tool_calls" if "tool_calls" in message else "stop"
    return {
        "id": f"chatcmpl-{number}",
        "object": "chat.completion",
        "created": 0,
        "model": body["model"],
        "choices": [{"index": 0, "message": message, "finish_reason": ending}],
        "usage": {
            "prompt_tokens": reply.usage.input_tokens,
            "completion_tokens": reply.usage.output_tokens,
            "total_tokens": reply.usage.total,
            "prompt_tokens_details": {"cached_tokens": reply.usage.cached_tokens},
        },
    }


def _response(reply, body, quirks, number):
    output = []
    if "reasoning_items" in quirks:
        output.append({"type": "reasoning", "id": f"rs_{number}", "summary": []})
        if "reasoning.encrypted_content" in body.get("include", ()):
            output[0]["encrypted_content"] = f"sealed-rs_{number}"
    if reply.text:
        content = [{"type": "output_text", "text": reply.text, "annotations": []}]
        message = {"type": "message", "role": "assistant", "status": "completed"}
        output.append(message | {"id": f"msg_{number}", "content": content})
    for index, call in enumerate(reply.calls):
        ids = {"id": f"fc_{number}_{index}", "call_id": _call_id(quirks, number, index)}
        output.append({"type": "function_call", **ids, **_function(call, quirks)})
    return {
        "id": f"resp_{number}",
        "object": "response",
        "created_at": 0,
        "status": "completed",
        "error": None,
        "model": body["model"],
        "output": output,
        "parallel_tool_calls": True,
        "tool_choice": body.get("tool_choice", "auto"),
        "tools": body.get("tools", []),
        "usage": {
            "input_tokens": reply.usage.input_tokens,
            "output_tokens": reply.usage.output_tokens,
            "total_tokens": reply.usage.total,
            "input_tokens_details": {
                "cached_tokens": reply.usage.cached_tokens,
                "cache_write_tokens": 0,
            },
            "output_tokens_details": {"reasoning_tokens": 0},
        },
    }
