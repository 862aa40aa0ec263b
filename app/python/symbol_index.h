#pragma once

#include "python/library.h"

#include <deque>

namespace diglot::python {

struct IndexedSymbol {
    QString name; ///< Where it is defined.
    QStringList aliases;
    Symbol symbol;
    Index line = 0; ///< From 1.
    Signature signature;
    Documentation documentation;
    /// Another definition of the name is the one in effect, as for an overload or a property's setter.
    bool isShadowed = false;
};

/// The files, and all others of their packages, in which their symbols may have aliases. `listed` is a folder
/// of which `paths` has every file.
QStringList filesOfPackagesAround(Library& library, QStringList paths, const std::optional<QString>& listed);

/// Every class and function that files define outside functions, and what only a call documents.
class SymbolIndex {
public:
    /// Aliases are looked for in `searched`.
    SymbolIndex(Library library, const QStringList& searched);
    Q_DISABLE_COPY_MOVE(SymbolIndex)

    /// Spells the symbols of the files on two cores, and hands over each file's text in order, so that the
    /// whole is never held.
    void write(const QStringList& paths, const std::function<QByteArray(const IndexedSymbol&)>& spell,
               const std::function<void(const QByteArray&)>& deliver);
    Library& library() { return workers_[0].library; }

private:
    /// Each of some names with one ending, or else the ending alone. A method has as many as its class has
    /// heirs, so they are spelled only when they are written.
    struct Naming {
        const Definition* definition;
        const QStringList* names;
        QStringView ending;
    };
    /// What one thread works with. By then a library knows so much that more than two would cost more than
    /// they save.
    struct Worker {
        Library library;
        /// In the order of their definitions' addresses.
        std::vector<Naming> namings;
        /// What the namings refer to.
        std::deque<QStringList> names;
    };
    class MemberNamer;

    QStringList aliasesOf(const Definition& definition, const QString& ownName) const;
    void visitSymbols(Library& library, const QString& path,
                      const std::function<void(const IndexedSymbol&)>& visit) const;

    std::vector<Worker> workers_;
};

/// `class`, `function`, `method` and so on, as Sphinx's directives have it.
QString kindName(const Definition& definition);

} // namespace diglot::python
