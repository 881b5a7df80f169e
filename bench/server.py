"""A scripted model server that does as little as it can between a request and its reply."""

import json
import socket
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

Call = tuple[str, dict[str, object]]
Step = Call | str


@dataclass
class Exchange:
    size: int
    arrived: float
    replied: float


def chat_events(serial: int, step: Step) -> list[object]:
    if isinstance(step, str):
        pieces = [step[at : at + 40] for at in range(0, len(step), 40)]
        deltas: list[object] = [{"content": piece} for piece in pieces]
    else:
        function = {"name": step[0], "arguments": json.dumps(step[1])}
        deltas = [{"tool_calls": [{"index": 0, "id": f"call_{serial}", "function": function}]}]
    reason = "stop" if isinstance(step, str) else "tool_calls"
    end: object = {"delta": {}, "finish_reason": reason}
    return [*({"choices": [{"delta": delta}]} for delta in deltas), {"choices": [end]}, "[DONE]"]


def responses_events(serial: int, step: Step) -> list[object]:
    item: dict[str, object] = {"id": f"item_{serial}", "status": "completed"}
    if isinstance(step, str):
        content = [{"type": "output_text", "text": step}]
        item |= {"type": "message", "role": "assistant", "content": content}
    else:
        item |= {"type": "function_call", "call_id": f"call_{serial}", "name": step[0]}
        item["arguments"] = json.dumps(step[1])
    response = {"id": f"response_{serial}", "status": "completed", "output": [item]}
    return [
        {"type": "response.output_item.done", "output_index": 0, "item": item},
        {"type": "response.completed", "response": response},
    ]


def http(events: list[object]) -> bytes:
    texts = (event if isinstance(event, str) else json.dumps(event) for event in events)
    body = "".join(f"data: {text}\n\n" for text in texts).encode()
    head = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\nContent-Length: %d\r\n\r\n"
    return head % len(body) + body


class Server:
    """Plays `steps` to the requests that offer tools. `observe` gets each step's number."""

    def __init__(self, steps: list[Step], responses: bool, observe: Callable[[int], None]) -> None:
        events = responses_events if responses else chat_events
        self.replies = [http(events(serial, step)) for serial, step in enumerate(steps)]
        self.summary = http(events(-1, "Notes."))
        self.observe = observe
        self.exchanges: list[Exchange] = []
        self.last_request = b""
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}/v1"
        threading.Thread(target=self.accept, daemon=True).start()

    def close(self) -> None:
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def accept(self) -> None:
        while True:
            try:
                connection, _ = self.listener.accept()
            except OSError:
                return
            threading.Thread(target=self.serve, args=(connection,), daemon=True).start()

    def serve(self, connection: socket.socket) -> None:
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with connection, connection.makefile("rb", buffering=1 << 16) as stream:
            while first := stream.readline():
                length = 0
                while line := stream.readline().strip().lower():
                    if line.startswith(b"content-length:"):
                        length = int(line.split(b":")[1])
                body = stream.read(length)
                arrived = time.monotonic()
                if not first.startswith(b"POST"):
                    connection.sendall(b"HTTP/1.1 404 Not Found\r\nContent-Length: 0\r\n\r\n")
                elif b'"tools":' not in body:
                    connection.sendall(self.summary)
                else:
                    serial, self.last_request = len(self.exchanges), body
                    self.observe(serial)
                    self.exchanges.append(Exchange(length, arrived, time.monotonic()))
                    connection.sendall(self.replies[serial])
