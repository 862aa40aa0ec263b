#pragma once

// moc loses its way in these raw strings.
#ifndef Q_MOC_RUN
namespace diglot::test {

/// Pages to add to `apiProject`, in which prose and code stand beside much that reaches across a page.
inline constexpr const char* rewordedSamples = R"files(
//- docs/conf.py
rst_prolog = ".. |product| replace:: Kettle"
numfig = True
//- docs/part.txt
Included words.
//- docs/prose.rst
.. _top:

Title
=====

.. contents::
.. currentmodule:: pkg
.. role:: raw-html(raw)
   :format: html

Plain words on two lines,
with no markup at all.

Links to :func:`clip`, :ref:`top`, `a site`_ and a note [#]_ of |product| and |name| here.

Some **bold words**, *slanted words*, ``literal words``, :math:`x + y` and a :fnuc:`slip`.

中文**紧挨**标记，以及 *没有结束的标记。

.. include:: part.txt

Section
-------
- An item
  that goes on.

  - Within it.

a. First letter
b. Second letter

Term
    Its definition.

:Field: Its body.

Some code::

    total = count + 1
	tabbed = "line"

.. code-block:: python
   :caption: Listing
   :emphasize-lines: 1

   print("words")

>>> clip(value)
value

======  =====
Left    Right
======  =====
one     two and more

three   four
======  =====

.. note:: Inside a note.

   A quotation follows.

       Quoted words.

.. only:: html

   Only on the web.

.. tab-set::

   .. tab-item:: First

      In a tab.

.. tab-set::

   .. tab-item:: Second

      In another tab.

.. math::

   a = b

.. [#] The note's words.
.. _a site: https://example.org
.. |name| replace:: the name

Last words.
//- pkg/wide.py
def scale(x):
    """Scale it.

    Examples:
        >>> scale(1)
    """
//- docs/api/pkg.wide.rst
pkg.wide
========

.. py:function:: pkg.wide.scale(x)

    缩放数值，参见 :func:`pkg.clip`。

    样

    :param x: 输入的数值。
    :type x: float

.. py:class:: pkg.Gate(name)

    参数：
        - **name** (str) - 名称。

    .. py:method:: on(qubit)

        放置量子门，
        然后返回。

COPY-FROM: pkg.wide.scale

最后一段文字。
//- docs/plain.md
---
title: Front matter
---

# Title
Words under the title, with *slanted*, **bold**, `literal` and $x + y$ parts.

A [link](prose.rst), an ![image](a.svg), www.example.org &amp; a hard\
break.

- An item
- A second item
lazily continued

  1. Within it

> [!NOTE]
> Quoted words.

```python
total = count + 1

print(total)
```

    indented code

| Left | Right |
|---|---|
| one word | two words |

<details>

Between two tags.

</details>

$$
a = b
$$

Underlined
----------

最后一段
文字。
//- docs/linked.md
# Links

See [name], [nam] and [*other* name], with a note[^one].

Plain words between them, and more plain words after those.

[name]: prose.rst
[*other* name]: plain.md "Its title"

[^one]: The note's words.

    And its second paragraph.

[^unused]: Nothing refers to this.

Last words of the page.
//- myst/conf.py
extensions = ["myst_parser"]
myst_enable_extensions = ["amsmath", "attrs_block", "attrs_inline", "colon_fence", "deflist", "dollarmath",
                          "fieldlist", "replacements", "substitution"]
myst_substitutions = {"product": "*Kettle*"}
//- myst/page.md
(top)=
# Title

Words with {ref}`top`, {{ product }}, [a span]{.wide} and a sign (c) here.

% A comment

{.lead}
A paragraph with a class.

Term

: Its definition.

:Field: Its body.

```{note}
Inside a note.
```

:::{warning}
Inside a warning.
:::

\begin{align}
a = b

c = d
\end{align}

```{eval-rst}
.. default-role:: math

Words in reST, and `x`.
```

Last words.
)files";

} // namespace diglot::test
#endif
