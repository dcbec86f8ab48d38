"""Errors that have an HTTP status of their own. Any other `Omaha8Error` is a 400."""

from omaha8.errors import Omaha8Error


class HttpError(Omaha8Error):
    def __init__(self, status: int, message: str, code: str, **values: str | int) -> None:
        super().__init__(message, code, **values)
        self.status = status


def too_many(what: str, limit: int) -> HttpError:
    message = f"Too many {what} (the limit is {limit}). Try again in a moment."
    return HttpError(429, message, f"too_many_{what}", limit=limit)


def busy() -> HttpError:
    return HttpError(503, "The server is busy. Try again in a moment.", "busy")


def wrong_server() -> HttpError:
    return HttpError(403, "This server does not hold that lease.", "wrong_server")
