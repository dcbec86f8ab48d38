"""A visitor's library, over HTTP."""

import json

from omaha8 import history
from tests.library.hands import scripted
from tests.live import eventually


def folds(first, last, **marks):
    """Those hands of a site's file, by their numbers."""
    hands = [scripted("ff", number=number, **marks) for number in range(first, last + 1)]
    return "".join(history.write(hands, "pokerstars"))


class Library:
    def __init__(self, visitor):
        self.visitor = visitor

    def call(self, method, path, **options):
        response = self.visitor.request(method, f"/api/library/{path}".rstrip("/"), **options)
        assert response.is_success, response.text
        return response.json()

    def get(self, path="", **query):
        return self.call("GET", path, params=query)

    def send(self, content, name="a.txt", **query):
        return self.call("POST", "imports", params={"name": name, **query}, content=content)["id"]

    def finished(self, id):
        eventually(lambda: self.get(f"imports/{id}")["summary"]["state"] != "reading")
        return self.get(f"imports/{id}")

    def add(self, content, name="a.txt", **query):
        return self.finished(self.send(content, name, **query))["summary"]

    def add_pack(self, *files):
        listed = [{"name": name, "size": len(text.encode())} for name, text in files]
        body = json.dumps(listed) + "\n" + "".join(text for _, text in files)
        return self.finished(self.call("POST", "imports", content=body)["id"])

    def remove(self, id, removed=True):
        self.call("PATCH", f"imports/{id}", json={"removed": removed})

    def count(self, **filter):
        return self.get("hands", **filter)["total"]

    def leaks(self):
        eventually(lambda: (found := self.get("leaks")["leaks"])["reviewed"] == found["hands"])
        return self.get("leaks")
