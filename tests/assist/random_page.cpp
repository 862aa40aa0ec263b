#include "assist/random_page.h"

#include "text/characters.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QStringList>

namespace diglot::test {
namespace {

QString hung(const QString& first, QString text, const QString& margin) {
    return first + text.replace(QRegularExpression("\n(?=.)"), '\n' + margin);
}

class PageMaker {
public:
    PageMaker(quint32 seed, bool isMarkdown, int omitted)
        : random_(seed), isMarkdown_(isMarkdown), omitted_(omitted) {}

    QString page() {
        QString styles = R"(=-~^"'+*#:<>!$%&@)";
        std::shuffle(styles.begin(), styles.end(), random_);
        QStringList parts{isMarkdown_ ? "(lamp)=" : ".. _lamp:"};
        for (int count = 3 + pick(3), level = 1; count > 0; --count, level = 2 + pick(std::min(level, 4))) {
            const QString title = word() + ' ' + code(word());
            const QString line(displayWidth(title), styles[level]);
            // Only the last heading can go without changing the levels of the others.
            if (count > 1 || isKept())
                parts.append(isMarkdown_ ? QString(level, '#') + ' ' + title
                                         : (level == 1 ? line + '\n' : "") + title + '\n' + line);
            parts.append(blocks(0, 1 + pick(3)));
        }
        return parts.join("\n\n") + '\n';
    }

private:
    int pick(int count) { return random_.bounded(count); }
    bool isKept() { return units_++ != omitted_; }
    QString word() {
        const int number = words_++;
        return pick(3) == 0 ? QString(QChar(0x4E00 + number)) + QChar(0x6000 + number)
                            : "w" + QString::number(number) + "x";
    }
    QString code(const QString& text) const { return isMarkdown_ ? '`' + text + '`' : "``" + text + "``"; }

    QString phrase(int count) {
        QStringList words{code("k" + QString::number(words_++))};
        while (count-- > 0) {
            const QString next = word();
            const QStringList choices{next,
                                      next,
                                      next,
                                      next + "，" + next,
                                      next + " -",
                                      "**" + next + "**",
                                      code(next + " lamp_"),
                                      isMarkdown_ ? "{ref}`lamp`" : ":ref:`lamp`"};
            words.append(choices[pick(int(choices.size()))]);
        }
        return words.join(' ');
    }

    QString paragraph() {
        const QString first = phrase(1 + pick(9));
        return pick(3) == 0 ? first + '\n' + phrase(pick(5)) : first;
    }

    // A paragraph parts any two other blocks, so that they never run together.
    QString blocks(int depth, int count) {
        QStringList parts{paragraph()};
        while (count-- > 0) {
            const int kind = pick(depth < 2 ? 6 : 2);
            const bool mayGo = kind < 2 && !isKept();
            const QString block = kind == 0   ? paragraph()
                                  : kind == 1 ? listing()
                                  : kind == 2 ? table()
                                  : kind == 3 ? note(depth)
                                              : list(depth);
            if (!mayGo)
                parts.append(block);
            if (count > 0)
                parts.append(paragraph());
        }
        return parts.join("\n\n");
    }

    QString listing() {
        const QString lines =
            "lamp_ = " + word() + "\n- :ref:`lamp`\n\n# Title\n=======\n+---+\n| a |\n+---+";
        return isMarkdown_ ? "```text\n" + lines + "\n```"
                           : hung(".. code-block:: text", "\n\n" + lines, "   ");
    }

    QString note(int depth) {
        const QString body = blocks(depth + 1, pick(2));
        const QString fence(6 - depth, '`');
        return isMarkdown_ ? fence + "{note}\n" + body + '\n' + fence : hung(".. note:: ", body, "   ");
    }

    QString list(int depth) {
        const bool isNumbered = pick(2) == 0;
        QStringList items;
        bool isApart = pick(3) == 0;
        for (int count = 2 + pick(3), number = 1; count > 0; --count) {
            const bool isSimple = pick(3) > 0;
            const bool goes = isSimple && !isKept();
            const QString body = blocks(depth + 1, isSimple ? 0 : 1);
            const QString marker = isNumbered ? QString::number(number) + ". " : "- ";
            isApart = isApart || !isSimple;
            if (!goes)
                items.append(hung(marker, body, QString(marker.size(), ' ')));
            number += goes ? 0 : 1;
        }
        return items.join(isApart ? "\n\n" : "\n");
    }

    QString table() {
        const int form = pick(4);
        QList<QStringList> rows;
        Index width = 0;
        for (int count = 3 + pick(2); count > 0; --count) {
            const QStringList row{phrase(pick(2)), phrase(1)};
            if (rows.isEmpty() || isKept()) {
                rows.append(row);
                width = std::max({width, displayWidth(row[0]), displayWidth(row[1])});
            }
        }
        const auto padded = [width](const QString& cell) {
            return cell + QString(width - displayWidth(cell), ' ');
        };
        const auto border = [width](QChar stroke) {
            return ('+' + QString(width + 2, stroke)).repeated(2) + '+';
        };
        const QString rule = QString(width, '=') + "  " + QString(width, '=');
        QStringList lines;
        for (const QStringList& row : rows) {
            const bool isHead = lines.isEmpty();
            const QString piped = "| " + padded(row[0]) + " | " + padded(row[1]) + " |";
            const QString spaced = padded(row[0]) + "  " + row[1];
            lines.append(isMarkdown_ ? piped + (isHead ? "\n|-|-|" : "")
                         : form == 0
                             ? (isHead ? border('-') + '\n' : "") + piped + '\n' + border(isHead ? '=' : '-')
                         : form == 1 ? (isHead ? rule + '\n' + spaced + '\n' + rule : spaced)
                         : form == 2 ? (isHead ? ".. list-table::\n   :header-rows: 1\n\n" : "") +
                                           ("   * - " + row[0] + "\n     - " + row[1])
                                     : (isHead ? ".. csv-table::\n   :header-rows: 1\n\n" : "") +
                                           ("   \"" + row.join("\", \"") + '"'));
        }
        return lines.join('\n') + (!isMarkdown_ && form == 1 ? '\n' + rule : "");
    }

    QRandomGenerator random_;
    const bool isMarkdown_;
    const int omitted_;
    int units_ = 0;
    int words_ = 0;
};

} // namespace

QString randomPage(quint32 seed, bool isMarkdown, int omitted) {
    return PageMaker(seed, isMarkdown, omitted).page();
}

} // namespace diglot::test
