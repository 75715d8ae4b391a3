"""Just enough of an editor to talk to a language server."""

import json
import queue
import subprocess
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

Message = dict[str, Any]
PATIENCE_SECONDS = 120


class Client:
    def __init__(self, command: list[str], root: Path, settings: Message) -> None:
        self.settings = settings
        self.requests = 0
        self.inbox: queue.Queue[Message] = queue.Queue()
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        threading.Thread(target=self.listen, daemon=True).start()
        self.request(
            "initialize",
            processId=None,
            rootUri=root.as_uri(),
            workspaceFolders=[{"uri": root.as_uri(), "name": root.name}],
            capabilities={"workspace": {"configuration": True}},
        )
        self.send(method="initialized", params={})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.kill()
        self.process.wait()

    def listen(self) -> None:
        assert self.process.stdout
        length = 0
        while line := self.process.stdout.readline():
            if line.lower().startswith(b"content-length:"):
                length = int(line.split(b":")[1])
            elif not line.strip():
                self.inbox.put(json.loads(self.process.stdout.read(length)))

    def send(self, **message: Any) -> None:
        assert self.process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def wait_for(self, is_wanted: Callable[[Message], bool]) -> Message:
        """Answers the server's own requests meanwhile."""
        while True:
            message = self.inbox.get(timeout=PATIENCE_SECONDS)
            if message.get("method") == "workspace/configuration":
                sections = [item.get("section") for item in message["params"]["items"]]
                self.send(id=message["id"], result=[self.settings.get(s, {}) for s in sections])
            elif message.get("method") == "window/showMessageRequest":
                # The Lua server asks whether to trust a pack's plugin, and the first answer is yes.
                self.send(id=message["id"], result=message["params"]["actions"][0])
            elif "method" in message and "id" in message:
                self.send(id=message["id"], result=None)
            elif is_wanted(message):
                return message

    def request(self, method: str, **params: Any) -> Any:
        self.requests += 1
        self.send(id=self.requests, method=method, params=params)
        return self.wait_for(lambda message: message.get("id") == self.requests).get("result")

    def open(self, path: Path, text: str) -> None:
        language = path.suffix.lstrip(".")
        document = {"uri": path.as_uri(), "languageId": language, "version": 1, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": document})

    def complaints(self, path: Path, text: str, once: str = "") -> list[tuple[int, str]]:
        """Opens a file, and gives each diagnostic's line, from 1, and its message.

        A server may publish in rounds. This takes the first that holds `once`.
        """
        self.open(path, text)
        published = self.wait_for(
            lambda message: message.get("method") == "textDocument/publishDiagnostics"
            and message["params"]["uri"] == path.as_uri()
            and once in json.dumps(message["params"]["diagnostics"])
        )
        found = published["params"]["diagnostics"]
        return [(each["range"]["start"]["line"] + 1, each["message"]) for each in found]

    def shows(self, method: str, path: Path, text: str, wanted: str) -> None:
        """Asks at the `|` in `text` until the reply has `wanted`; a server may still be loading."""
        lines = text[: text.index("|")].split("\n")
        position = {"line": len(lines) - 1, "character": len(lines[-1])}
        self.open(path, text.replace("|", "", 1))
        deadline = time.monotonic() + PATIENCE_SECONDS / 4
        while True:
            reply = self.request(
                f"textDocument/{method}", textDocument={"uri": path.as_uri()}, position=position
            )
            shown = json.dumps(reply).replace("\\\\", "")
            if wanted in shown:
                return
            assert time.monotonic() < deadline, f"no {wanted} at {lines[-1]!r}: {shown[:600]}"
            time.sleep(0.5)
