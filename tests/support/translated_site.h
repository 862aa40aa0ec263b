#pragma once

#include <QString>

// moc loses its way in these raw strings.
#ifndef Q_MOC_RUN
namespace diglot::test {

inline const QString catalogueHead =
    QStringLiteral("msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n");
inline constexpr const char* guideCatalogue = "locales/zh_CN/LC_MESSAGES/guide.po";
inline constexpr const char* installTranslation = "locales/zh_CN/LC_MESSAGES/guide.po::guide/install";

/// A Sphinx site whose two guides share a catalogue, in the form that `Folder` takes.
inline const QString translatedSite = QStringLiteral(R"(
//- diglot.toml
version = 1
//- conf.py
extensions = ['myst_parser']
//- index.rst
Kettle
======

.. toctree::
   :caption: Guides

   guide/install
   guide/use
//- guide/install.rst
.. _installing:

Installing
==========

Fill the kettle with cold
water first::

    kettle fill

See below.

The kettle boils in three minutes.

See below.

Read the `manual <https://example.org/manual>`_ now.
//- guide/use.md
# Using

See {ref}`installing`.

See below.
//- locales/fr/LC_MESSAGES/guide.po
msgid "Gone"
msgstr "Parti"
//- locales/zh_CN/LC_MESSAGES/guide.po
)") + catalogueHead + QStringLiteral(R"(
# Keep it short.
#: ../../guide/install.rst:4
msgid "Installing"
msgstr "安装"

#: ../../guide/install.rst:6
msgid "Fill the kettle with cold water first::"
msgstr "先加入冷水::"

#: ../../guide/install.rst:11 ../../guide/install.rst:15 ../../guide/use.md:5
msgid "See below."
msgstr "见下文。"

#: ../../guide/install.rst:13
#, fuzzy, no-wrap
#| msgid "The kettle boils in two minutes."
msgid "The kettle boils in three minutes."
msgstr "水壶两分钟烧开。"

#: ../../guide/install.rst:17
msgid "Read the `manual <https://example.org/manual>`_ now."
msgstr ""

#: ../../guide/use.md:1
msgid "Using"
msgstr "使用"

#: ../../guide/use.md:3
msgid "See {ref}`installing`."
msgstr "参见 {ref}`installing`。"

#~ msgid "Old words."
#~ msgstr "旧话。"
)");

} // namespace diglot::test
#endif
