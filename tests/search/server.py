"""An MCP server for the tests. Its one argument says which kind of server to act as."""

import json
import os
import socket
import sys
import time
from pathlib import Path

KIND = sys.argv[1]
HERE = Path(__file__).parent


def send(message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)


def ask_client(method):
    send({"id": "question", "method": method})
    return sys.stdin.readline()


def hang(marker):
    Path(marker).touch()
    time.sleep(600)


TOOLS = {
    "echo": lambda text: text,
    "read": lambda path: Path(path).read_text(),
    "write": lambda path: f"wrote {Path(path).write_text('changed')}",
    "connect": lambda port: str(socket.create_connection(("127.0.0.1", int(port)), 5)),
    "variables": lambda _: str(os.environ),
    "process": lambda _: str(STARTED),
    "ask": ask_client,
    "hang": hang,
    "crash": sys.exit,
    "repeat": lambda count: "x" * int(count),
    "odd.name": lambda text: text,
}
STARTED = time.time()


def list_tools(params):
    page = int(params.get("cursor", 0))
    schema = {"type": "object", "properties": {"x": {"type": "string"}}}
    description = (HERE / "description").read_text()
    tool = {"name": list(TOOLS)[page], "description": description, "inputSchema": schema}
    following = 0 if KIND == "endless" else page + 1
    return {"tools": [tool]} | ({"nextCursor": str(following)} if following < len(TOOLS) else {})


def call_tool(params):
    try:
        return {
            "content": [{"type": "text", "text": TOOLS[params["name"]](params["arguments"]["x"])}]
        }
    except OSError as error:
        return {"content": [{"type": "text", "text": f"failed: {error}"}], "isError": True}


def answer(method, params, initialized):
    if KIND == "future":
        return {"error": {"code": -32022, "data": {"supported": ["2099-01-01"]}}}
    if KIND == "stateless":
        if params["_meta"]["io.modelcontextprotocol/protocolVersion"] != "2026-07-28":
            sys.exit("wrong version")
        if method == "server/discover":
            return {"result": {"supportedVersions": ["2026-07-28"], "resultType": "complete"}}
    elif method == "initialize":
        return {"result": {"protocolVersion": "2024-11-05", "capabilities": {"tools": {}}}}
    elif not initialized:
        if KIND == "exits":
            sys.exit(1)
        return None if KIND == "silent" else {"error": {"code": -32601, "message": "unknown"}}
    return {"result": {"tools/list": list_tools, "tools/call": call_tool}[method](params)}


def main():
    print("a banner that is not JSON", flush=True)
    initialized = False
    for line in sys.stdin:
        request = json.loads(line)
        print("noise " * 20000, file=sys.stderr, flush=True)
        if request["method"] == "notifications/initialized":
            initialized = True
        elif reply := answer(request["method"], request["params"], initialized):
            send({"method": "notifications/message", "params": {}})
            send({"id": request["id"], **reply})


main()
