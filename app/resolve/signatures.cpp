// Sphinx parses a Python signature and prints it again, in a spelling of its own.

#include "resolve/steps.h"

#include <QRegularExpression>

namespace diglot::resolving {
namespace {

using python::Token;
using python::Tokens;

// "Optional[A]" is "A | None", and "Union[A, B]" is "A | B".
QString annotationOf(Tokens tokens) {
    QString text;
    while (!tokens.empty()) {
        const bool isUnion = tokens.size() > 3 && (tokens[0].is(u"Union") || tokens[0].is(u"Optional")) &&
                             tokens[1].is(u"[") && tokens[0].depth < maxNesting;
        const auto close =
            isUnion ? std::ranges::find(tokens.subspan(2), tokens[0].depth, &Token::depth) : tokens.end();
        if (close == tokens.end()) {
            text += tokens[0].is(u"|") ? u" | "_s : tokens[0].is(u",") ? u", "_s : tokens[0].text.toString();
            tokens = tokens.subspan(1);
            continue;
        }
        QStringList members;
        std::ranges::transform(python::splitTokens({tokens.begin() + 2, close}, u",", tokens[0].depth + 1),
                               std::back_inserter(members), annotationOf);
        text += members.join(" | ") + (tokens[0].is(u"Optional") ? " | None" : "");
        tokens = {close + 1, tokens.end()};
    }
    return text;
}

QString respelledAnnotation(const QString& annotation) {
    QList<Token> tokens;
    python::Tokenizer(annotation).nextLine(tokens);
    return annotationOf({tokens.constData(), size_t(tokens.size())});
}

// A list that Python would reject is shown as it was written.
bool isValid(const python::Signature& signature) {
    static const QRegularExpression name(R"(\A(\*{0,2}[A-Za-z_]\w*|\*|/)\z)");
    bool needsDefault = false;
    bool isKeywordOnly = false;
    for (const python::Parameter& parameter : signature.parameters) {
        isKeywordOnly = isKeywordOnly || parameter.name.startsWith(u'*');
        const bool lacksDefault =
            needsDefault && !isKeywordOnly && parameter.defaultValue.isEmpty() && !parameter.isMarker();
        if (lacksDefault || !name.match(parameter.name).hasMatch())
            return false;
        needsDefault = needsDefault || !parameter.defaultValue.isEmpty();
    }
    return true;
}

QString respelled(const QString& written, const QString& type) {
    static const QRegularExpression wellFormed(R"(\A\s*\([ -~]*\)(\s*->[ -~]+)?\z)");
    static const QRegularExpression doubleQuoted(R"-(('[^']*')(*SKIP)(*FAIL)|"([^"'\\]*)")-");
    const bool isAlwaysCalled = type.endsWith(u"method") || type == u"function";
    python::Signature signature = python::readSignature(written);
    if (!written.isEmpty() && (!wellFormed.match(written).hasMatch() ||
                               written.count(u'(') != written.count(u')') || !isValid(signature)))
        return written;
    for (python::Parameter& parameter : signature.parameters) {
        parameter.annotation = respelledAnnotation(parameter.annotation);
        parameter.defaultValue.replace(doubleQuoted, "'\\2'");
    }
    signature.returns = respelledAnnotation(signature.returns);
    return signature.parameters.isEmpty() && !isAlwaysCalled ? signature.toString().mid(2)
                                                             : signature.toString();
}

} // namespace

void respellSignatures(Job& job) {
    visitWanted(job.tree().root, isOfKind(Kind::Object), [](Node& object) {
        if (object.get("domain") != u"py")
            return;
        for (Node& signature : object.children) {
            if (const QString name = signature.get("name");
                signature.kind == Kind::Signature && !name.isEmpty())
                signature.text = name + respelled(signature.text.mid(name.size()).replace("\\*", "*"),
                                                  object.get("objtype"));
        }
    });
}

} // namespace diglot::resolving
