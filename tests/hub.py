"""A model hub on loopback that speaks the real one's protocol, and can misbehave."""

import hashlib
import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

COMMIT = "c" * 40


class Hub(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.repos = {}
        self.requests = []
        self.cut_after = None
        self.corrupt = False
        self.ignore_range = False

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """A client that hangs up is part of the tests."""


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        hub, path = self.server, urlsplit(self.path).path
        hub.requests.append((self.command, self.path, self.headers["Range"]))
        repo, name = re.match(r"(?:/api/models)?/([^/]+/[^/]+)(?:/resolve/\w+/(.*))?", path).groups()
        if repo not in hub.repos:
            return self._send(403, b"")
        folder = hub.repos[repo]
        if name is None:
            files = [{"rfilename": p.relative_to(folder).as_posix()} for p in folder.rglob("*") if p.is_file()]
            return self._send(200, json.dumps({"id": repo, "sha": COMMIT, "siblings": files}).encode())
        data = (folder / name).read_bytes()
        large = name.endswith(".safetensors")
        digest = hashlib.sha256(data) if large else hashlib.sha1(b"blob %d\0" % len(data) + data)
        if large and hub.corrupt:
            data = data[:-1] + bytes([data[-1] ^ 1])
        start = 0 if hub.ignore_range else int(re.sub(r"\D", "", self.headers["Range"] or "0"))
        return self._send(206 if start else 200, data[start:], digest.hexdigest(), hub.cut_after if large else None)

    do_HEAD = do_GET

    def _send(self, status, body, etag="", cut_after=None):
        self.send_response(status)
        for key, value in {"Content-Length": len(body), "ETag": f'"{etag}"', "X-Repo-Commit": COMMIT}.items():
            self.send_header(key, str(value))
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(body[:cut_after])

    def log_message(self, *_):
        pass
