"""What can be wrong with a question about odds."""

from typing import Literal, Self, TypeAlias

from msgspec import Struct

from omaha8.errors import Omaha8Error

HintCode: TypeAlias = Literal[
    "shape", "filler", "hold_em", "list", "percent", "suit", "word", "sign", "comma"
]

_REASONS: dict[HintCode, str] = {
    "shape": "Double-suited is $ds, and single-suited $ss",
    "filler": "An x is a suit, and the other cards need not be written",
    "hold_em": "That is hold'em notation, which means something else here",
    "list": "A list needs commas",
    "percent": "A percentage needs its sign",
    "suit": "The suits are c, d, h and s",
    "word": "That looks like a word",
    "sign": "A comma means or, a colon means and, and ! means not",
    "comma": "Spaces mean nothing, and a comma means or",
}


class OddsError(Omaha8Error):
    """A spot that cannot be dealt, or a request past a limit."""

    def with_hint(self, hint: "Hint") -> Self:
        """The same error, which also says what was probably meant."""
        values = {**self.values, "hint": hint.code, "meant": hint.meant}
        return type(self)(f"{self}\n{hint}", self.code, **values)


class RangeError(OddsError):
    """A fault in the text of a range; `values["column"]` says where, counting from 1.

    Where the fault is a usual slip, `values` also has its `hint` and what was `meant`.
    """


class Hint(Struct, frozen=True):
    """A likely slip in a range: the part as it was typed, and the whole as probably meant."""

    code: HintCode
    typed: str
    meant: str

    def __str__(self) -> str:
        return f"{_REASONS[self.code]}: did you mean {self.meant}?"


def cannot_deal() -> OddsError:
    message = "these hands cannot be dealt together, or so rarely that no deal was found"
    return OddsError(message, "cannot_deal")
