#pragma once

namespace diglot::test {

/// A small project in MindSpore's dialect, in the form that `Folder` takes.
inline constexpr const char* apiProject = R"(
//- diglot.toml
version = 1
//- pkg/__init__.py
from .core import *
//- pkg/core.py
def clip(x, low: float = 0.5) -> "Tensor":
    """
    Limit a value.
    """
    return max(x, low)


class Gate:
    """A gate."""

    def __init__(self, name):
        self.name = name

    def on(self, qubit):
        """Place the gate."""
//- docs/api/pkg.clip.rst
pkg.clip
========

.. py:function:: pkg.clip(x, low=0.5)

    限制数值。
//- docs/api/pkg.Gate.rst
pkg.Gate
========

.. py:class:: pkg.Gate(name)

    量子门，参见 :func:`pkg.clip`。

    参数：
        - **name** (str) - 名称。

    .. py:method:: on(qubit)

        放置量子门。
//- docs/guide_cn.md
# 指南

公式 $a_1 + b_1$，图片 ![图](a.svg)，以及 [量子门](api/pkg.Gate.rst)。
//- docs/guide_en.md
# Guide

A formula, $a_1 + b_1$.
//- docs/only_cn.rst
独页
====

只有中文。
//- docs/a.svg
<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10"/>
//- docs/demo.adoc
= Demo
)";

} // namespace diglot::test
