"""The floor: bare Daphne, answering each message with a fixed string to a table's four sockets."""

import os
from collections import defaultdict

TEXT = "x" * int(os.environ.get("FLOOR_BYTES", "0"))
tables = defaultdict(list)


async def application(scope, receive, send):
    table = tables[scope["path"]]
    await receive()
    await send({"type": "websocket.accept"})
    table.append(send)
    while (await receive())["type"] == "websocket.receive":
        for each in table:
            await each({"type": "websocket.send", "text": TEXT})
    table.remove(send)
