"""Refuses an oversized request as it arrives. Django would first copy all of it to disk, even from a stranger."""

import json
from typing import Any


def bounded(application: Any, most_bytes: int) -> Any:
    refusal = json.dumps({"code": "too_large", "message": f"A request can have {most_bytes:,} bytes."}).encode()

    async def serve(scope: Any, receive: Any, send: Any) -> None:
        received = 0

        async def receive_counting() -> Any:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received <= most_bytes:
                return message
            await send(
                {"type": "http.response.start", "status": 413, "headers": [(b"content-type", b"application/json")]}
            )
            await send({"type": "http.response.body", "body": refusal})
            return {"type": "http.disconnect"}

        await application(scope, receive_counting, send)

    return serve
