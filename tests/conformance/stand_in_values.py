"""All that a stand-in module calls. It knows this module as `_inert`."""

import dataclasses
import functools
from abc import abstractmethod
from builtins import classmethod, property, staticmethod
from collections import namedtuple
from functools import cached_property, partial
from typing import NewType, TypeVar

CALLS = ("partial", "namedtuple", "NewType", "TypeVar", "property", "classmethod", "staticmethod")
DECORATORS = ("abstractmethod", "cached_property", "dataclass", "property", "classmethod", "staticmethod")
__all__ = ["abstractmethod", "cached_property", "classmethod", "dataclass", "namedtuple", "NewType",
           "partial", "property", "Source", "staticmethod", "TypeVar"]

# A field() without a default has one in a stand-in, so the order of fields must not matter.
dataclass = functools.partial(dataclasses.dataclass, kw_only=True)


# Stands for an expression, and prints as it. It has no docstring, which autodoc would show.
class Source:
    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text
