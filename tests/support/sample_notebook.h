#pragma once

#include <QString>

// moc loses its way in these raw strings.
#ifndef Q_MOC_RUN
namespace diglot::test {

/// As Jupyter saves it, with an attachment, outputs, and metadata on its cells.
inline const QString kettleNotebook = QString::fromUtf8(R"json({
 "cells": [
  {
   "attachments": {
    "image.png": {
     "image/png": "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="
    }
   },
   "cell_type": "markdown",
   "id": "title",
   "metadata": {},
   "source": [
    "# Kettle\n",
    "\n",
    "![A dot](attachment:image.png)"
   ]
  },
  {
   "cell_type": "code",
   "execution_count": 1,
   "id": "boil",
   "metadata": {
    "scrolled": true
   },
   "outputs": [
    {
     "name": "stdout",
     "output_type": "stream",
     "text": [
      "100 degrees\n"
     ]
    }
   ],
   "source": [
    "boil(\"water\")"
   ]
  },
  {
   "cell_type": "markdown",
   "id": "then",
   "metadata": {},
   "source": [
    "Then pour it."
   ]
  },
  {
   "cell_type": "code",
   "execution_count": 2,
   "id": "pour",
   "metadata": {},
   "outputs": [
    {
     "data": {
      "text/plain": [
       "'one cup'"
      ]
     },
     "execution_count": 2,
     "metadata": {},
     "output_type": "execute_result"
    }
   ],
   "source": [
    "pour()"
   ]
  }
 ],
 "metadata": {
  "language_info": {
   "name": "python"
  }
 },
 "nbformat": 4,
 "nbformat_minor": 5
}
)json");

/// A notebook on one line, from the JSON of its cells. In that, a backquote stands for a double quote.
inline QString notebookOf(QString cells) {
    return R"({"cells": [)" + cells.replace(u'`', u'"') +
           R"(], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})";
}

inline QString markdownCell(const QString& source, const QString& metadata = {}) {
    return "{`cell_type`: `markdown`, `metadata`: {" + metadata + "}, `source`: `" + source + "`}";
}

inline QString codeCell(const QString& source, const QString& outputs = {}, const QString& metadata = {}) {
    return "{`cell_type`: `code`, `execution_count`: null, `metadata`: {" + metadata + "}, `outputs`: [" +
           outputs + "], `source`: `" + source + "`}";
}

} // namespace diglot::test
#endif
