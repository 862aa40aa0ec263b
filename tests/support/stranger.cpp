#include "support/stranger.h"

#include <QDir>

#include <array>
#include <sys/inotify.h>
#include <unistd.h>

namespace diglot::test {
namespace {

// %1 is the address and %2 the folder `outside`.
const char* const restPage = R"(标题
====

.. include:: ../outside/a.rst
.. include:: /../outside/a.rst
.. include:: %2/a.rst
.. include:: linked.rst
.. include:: linked/a.rst
.. include:: missing/../linked/a.rst
.. include:: .git/config
.. include:: <../../outside/a.rst>
.. literalinclude:: ../outside/a.py
.. literalinclude:: linked/a.py
   :pyobject: f
.. raw:: html
   :file: ../outside/a.rst
.. raw:: html
   :url: %1/raw
.. raw:: html
   :url: file://%2/a.rst
.. csv-table::
   :file: ../outside/a.csv
.. csv-table::
   :url: %1/table
.. image:: ../outside/a.svg
.. image:: linked.svg
.. image:: linked/a.*
.. image:: file://%2/a.svg
.. image:: %1/image.png
.. image:: active.svg
.. autofunction:: outside.a.f
.. autofunction:: linked.a.f
.. toctree::

   ../outside/a
   linked

:download:`a <../outside/a.csv>` :download:`b <linked.svg>` :download:`c <.git/config>` :doc:`linked/a`
:math:`\href{javascript:document.title='ran'}{x} \includegraphics{%1/formula.png}`

.. raw:: html

   <script>document.title = 'ran'; document.write('Script' + 'Ran')</script>

Arrived.
)";

const char* const markdownPage = R"(# Title

![](../outside/a.svg) ![](%2e%2e/outside/a.svg) ![](%1/image.png) [a](javascript:document.title='ran')

<img src="../outside/a.svg"><img src="file://%2/a.svg"><img src="%1/tag.png" srcset="%1/set.png 2x">
<img src="x" onerror="document.title='ran'"><iframe src="%1/frame"></iframe><object data="active.svg"></object>
<link rel="preconnect" href="%1"><link rel="stylesheet" href="%1/a.css"><script src="%1/a.js"></script>
<meta http-equiv="refresh" content="0;url=%1"><video poster="%1/a.png"></video>
<p style="background:url(%1/style.png);"><style>@import "%1/b.css";</style>

```{include} ../outside/a.rst
```

Arrived.
)";

const char* const activeImage = R"(<svg xmlns="http://www.w3.org/2000/svg" width="20" height="10">
<script>fetch("%1/script")</script><image href="%1/inner.png"/><image href="file://%2/a.svg"/></svg>)";

const char* const sphinxSettings = R"(open("%2/../ran", "w").close()
rst_epilog = ".. include:: ../outside/a.rst"
intersphinx_mapping = {"a": ("%1", "../outside/a.inv"), "b": ("%1", None), "c": ("%1", "%1/objects.inv")}
)";

} // namespace

Stranger::Stranger(const Folder& folder, const QString& url)
    : folder_(folder), watch_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {
    const auto write = [&](const QString& name, QString text) {
        folder.write(name, text.replace("%1", url).replace("%2/", folder.path("outside") + '/').toUtf8());
    };
    const auto git = [&](const QStringList& arguments) {
        folder.git(QStringList{"-C", "project"} + arguments);
    };
    for (const char* name : {"a.rst", "a.csv", "a.inv", "a.toml"})
        write(QString("outside/") + name, secret);
    for (const char* name : {"outside/a.py", "outside/__init__.py"})
        write(name, QString("def f():\n    '%3'\n").arg(secret));
    write("outside/a.svg",
          QString("<svg xmlns='http://www.w3.org/2000/svg'><text y='9'>%3</text></svg>").arg(secret));
    write("project/page_cn.rst", restPage);
    write("project/page_en.md", markdownPage);
    write("project/active.svg", activeImage);
    write("project/conf.py", sphinxSettings);
    write("project/pkg/__init__.py", "open('%2/../ran', 'w').close()\nfrom ...outside.a import *\n");
    write("project/api_cn.rst", ".. automodule:: pkg\n   :members:\n\n.. py:function:: pkg.f()\n");
    write("project/diglot.toml",
          "sources = ['.', '..', '../outside', 'linked']\nglossary = '../outside/a.csv'\n"
          "[[pairs]]\nzh = 'api_cn.rst'\nen = '../outside/a.rst'\n");
    QFile::link("../outside", folder.path("project/linked"));
    for (const QString extension : {"rst", "svg"})
        QFile::link("../outside/a." + extension, folder.path("project/linked." + extension));
    QDir().mkpath(folder.path("project/.diglot/reviews/page_cn.rst.review"));
    QFile::link(folder.path("outside/a.toml"),
                folder.path("project/.diglot/reviews/page_cn.rst.review/1.toml"));

    write("project/.gitattributes", "* filter=own diff=own\n");
    git({"init", "-q"});
    git({"config", "user.name", "Reviewer"});
    git({"config", "user.email", "reviewer@example.com"});
    git({"add", "-A"});
    git({"commit", "-q", "-m", "Add pages"});
    // A changed file is what makes git call its filters.
    write("project/page_en.md", QString(markdownPage) + "\nChanged.\n");
    for (const char* name :
         {"program", "pre-commit", "post-commit", "post-index-change", "reference-transaction"}) {
        const QString hook = QString("project/.git/hooks/") + name;
        write(hook, "#!/bin/sh\ntouch '%2/../ran'\n");
        QFile::setPermissions(folder.path(hook), QFile::ReadOwner | QFile::ExeOwner);
    }
    for (const char* key : {"core.fsmonitor", "core.pager", "core.editor", "diff.external",
                            "diff.own.textconv", "filter.own.clean", "filter.own.smudge"})
        git({"config", key, ".git/hooks/program"});
    git({"config", "remote.origin.url", url + '/' + secret});
    if (inotify_add_watch(watch_, QFile::encodeName(folder.path("outside")).constData(), IN_OPEN) < 0)
        qFatal("cannot watch the folder outside the project");
}

Stranger::~Stranger() {
    ::close(watch_);
}

QStringList Stranger::openedOutside() const {
    QStringList names;
    alignas(inotify_event) std::array<char, 4096> events{};
    for (ssize_t size = 0; (size = ::read(watch_, events.data(), events.size())) > 0;) {
        for (const char* at = events.data(); at < events.data() + size;) {
            const auto* event = reinterpret_cast<const inotify_event*>(at);
            names.append(event->len > 0 ? QFile::decodeName(at + sizeof(inotify_event)) : ".");
            at += sizeof(inotify_event) + event->len;
        }
    }
    return names;
}

} // namespace diglot::test
