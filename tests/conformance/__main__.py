"""Reads scenarios on standard input, one a line, and prints one result a line."""

import json
import sys

from tests.conformance.adapter import play

for line in sys.stdin.buffer:
    if line.strip():
        try:
            result = play(json.loads(line))
        except Exception as error:
            result = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps(result))
