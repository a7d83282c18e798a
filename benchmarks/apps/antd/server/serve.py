"""Serves the job board, and keeps what it last posted."""

import os
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

DATA, HOME = Path(os.environ["APP_DATA"]), Path(os.environ["APP_HOME"])
COMPILE = [HOME / "node_modules/.bin/esbuild", Path(__file__).with_name("main.jsx")]
SCRIPTS = {
    "/libraries.js": (HOME / "libraries.js").read_bytes(),
    "/main.js": subprocess.check_output(COMPILE),
}
PAGE = """<!doctype html><meta charset="utf-8"><title>Jobs</title><div id="root"></div>
<script>PLANTED = "{}"</script>
<script src="/libraries.js"></script><script src="/main.js"></script>"""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if self.path in SCRIPTS:
            self.answer(SCRIPTS[self.path], "text/javascript")
        else:
            self.answer(PAGE.format((DATA / "regression").read_text()).encode(), "text/html")

    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        if self.path != "/api/upload":
            (DATA / "saved").write_bytes(body)
        self.answer(b"{}", "application/json")

    def answer(self, body, kind):
        self.send_response(200)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1])), Handler).serve_forever()
