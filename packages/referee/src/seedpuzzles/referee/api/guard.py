"""What holds for every request: a bounded body and wait, and an answer that no cache keeps."""

import asyncio

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from seedpuzzles.referee.api.problems import problem

LARGEST_BODY = 64 * 1024
LONGEST_WAIT = 20.0
"""Seconds, whatever a request waits for: a thread, the database or the mail queue."""


class Guard:
    """ASGI middleware. It reads the whole body first, so a slow upload is on the player's clock."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Passes a request on, unless its body is too large. HEAD is GET without the body."""
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return

        is_head, started = scope["method"] == "HEAD", False

        async def send_private(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started, headers = True, MutableHeaders(scope=message)
                headers.setdefault("Cache-Control", "no-store")
                headers["X-Content-Type-Options"] = "nosniff"
            elif is_head:
                message["body"] = b""
            await send(message)

        declared = Headers(scope=scope).get("content-length", "").lstrip("0")
        too_large = declared.isdecimal() and (len(declared) > 9 or int(declared) > LARGEST_BODY)
        body, more = bytearray(), True
        while more and not too_large:
            message = await receive()
            if message["type"] == "http.disconnect":
                return
            body += message.get("body", b"")
            more, too_large = message.get("more_body", False), len(body) > LARGEST_BODY
        if too_large:
            refusal = problem(413, "too_large", f"a body has at most {LARGEST_BODY:,} bytes")
            await refusal(scope, receive, send_private)
            return
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        try:
            async with asyncio.timeout(LONGEST_WAIT) as deadline:
                await self._app(
                    {**scope, "method": "GET"} if is_head else scope, replay, send_private
                )
        except TimeoutError:
            if started or not deadline.expired():
                raise
            refusal = problem(503, "unavailable", "the server is taking too long; try again")
            await refusal(scope, receive, send_private)
