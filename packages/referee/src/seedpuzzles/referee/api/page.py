"""The players' page: static files that call the API by relative paths, so any mount works."""

import hashlib
from importlib.resources import files
from pathlib import PurePath

from fastapi import APIRouter, HTTPException, Request, Response

router = APIRouter(include_in_schema=False)

_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_FILES = {
    file.name: (file.read_bytes(), _TYPES[suffix])
    for file in files("seedpuzzles.referee").joinpath("page").iterdir()
    if (suffix := PurePath(file.name).suffix) in _TYPES
}
_INDEX = _FILES.pop("index.html")
# Trusted Types with no policy makes the browser refuse any text that is offered to it as HTML.
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "connect-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'; require-trusted-types-for 'script'; trusted-types 'none'",
    "Referrer-Policy": "no-referrer",
}


@router.get("/")
@router.get("/sign-in")
async def page() -> Response:
    """The page. Only its button uses a link's token, so a mail scanner does not."""
    return Response(_INDEX[0], headers=_HEADERS, media_type=_INDEX[1])


@router.get("/page/{name}")
async def page_file(name: str, request: Request) -> Response:
    """A script, a style sheet or the icon. A browser keeps it, and asks whether it has changed."""
    if name not in _FILES:
        raise HTTPException(404)
    body, media_type = _FILES[name]
    tag = f'"{hashlib.sha256(body).hexdigest()[:20]}"'
    headers = _HEADERS | {"Cache-Control": "no-cache", "ETag": tag}
    if tag in request.headers.get("If-None-Match", ""):
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type=media_type)
