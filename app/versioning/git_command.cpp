#include "versioning/git_command.h"

#include "project/settings/permissions.h"
#include "storage/process.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QDir>
#include <QUrl>

namespace diglot {
namespace {

// Git lists the names of sections and keys in lower case.
const QString localPrograms =
    R"(^filter\.|^gpg\..*(program|command)$|^merge\..*\.driver$|^hook\.|^gc\.recentobjectshook$|^pull\.(twohead|octopus)$|^branch\..*\.mergeoptions$)";
const QString remotePrograms =
    R"(^core\.(sshcommand|askpass|gitproxy|alternaterefscommand)$|^credential\.(.*\.)?helper$|^remote\..*\.(uploadpack|receivepack|vcs)$|^lfs\.(customtransfer|extension)\.)";

// The writer's settings are the writer's. So are Git LFS, called as it installs itself, and git's own
// helpers.
QStringList ownProgramSettings(const QString& listing) {
    static const QStringList usual{"filter.lfs.clean\ngit-lfs clean -- %f",
                                   "filter.lfs.smudge\ngit-lfs smudge -- %f",
                                   "filter.lfs.process\ngit-lfs filter-process",
                                   "filter.lfs.required\ntrue",
                                   "credential.helper\nstore",
                                   "credential.helper\ncache",
                                   "credential.helper\n"};
    const QStringList fields = listing.split(u'\0');
    QStringList names;
    for (Index at = 0; at + 1 < fields.size(); at += 2) {
        if (fields[at] != u"global" && fields[at] != u"system" && !usual.contains(fields[at + 1]))
            names.append(fields[at + 1].section(u'\n', 0, 0));
    }
    return names;
}

// A submodule has settings of its own, which are not looked at.
QStringList guards() {
    QStringList arguments;
    for (const char* setting : {"core.hooksPath=/dev/null", "core.fsmonitor=false", "submodule.recurse=false",
                                "diff.ignoreSubmodules=all", "status.submoduleSummary=false",
                                "fetch.recurseSubmodules=false", "push.recurseSubmodules=no"})
        arguments << "-c" << setting;
    return arguments;
}

// Pushing to a folder runs that folder's hooks, so one that came with the repository is no safer than they
// are.
bool liesWithin(const QString& top, const QString& address) {
    const QString path = address.startsWith(u"file:") ? QUrl(address).toLocalFile() : address;
    return std::ranges::any_of(QStringList{path, path + ".git"}, [&top](const QString& each) {
        const QString real = QFileInfo(QDir(top), each).canonicalFilePath();
        return !real.isEmpty() && (real == top || isWithin(top, real));
    });
}

} // namespace

GitCommand::GitCommand(QString folder, Progress progress)
    : root(std::move(folder)), isTrusted(!trustedInterpreter(root).isEmpty()),
      progress_(std::move(progress)) {}

Result<QString> GitCommand::local(const QStringList& arguments, const QByteArray& input) const {
    const auto allowed = requireNoOwnProgram(false);
    return allowed ? run(arguments, input, false) : allowed.failure();
}

Result<QString> GitCommand::remote(const QStringList& arguments) const {
    const auto allowed = requireNoOwnProgram(true);
    return allowed ? run(arguments, {}, true) : allowed.failure();
}

QString GitCommand::setting(const QString& name) const {
    const auto value = run({"config", "--get", name}, {}, false);
    return value ? value->trimmed() : QString();
}

Result<> GitCommand::requireNoOwnProgram(bool isRemote) const {
    if (isTrusted)
        return {};
    const auto settings = run({"config", "--show-scope", "--includes", "--null", "--get-regexp",
                               isRemote ? localPrograms + u'|' + remotePrograms : localPrograms},
                              {}, false);
    if (const QStringList named = settings ? ownProgramSettings(*settings) : QStringList(); !named.isEmpty())
        return Failure{
            {},
            Tr::tr(
                "The repository's git settings name a program to run (%1). Trust the project to use git from here.")
                .arg(named.join(u' '))};
    const auto top = isRemote ? run({"rev-parse", "--show-toplevel"}, {}, false) : Failure();
    const auto remotes = top ? run({"remote", "--verbose"}, {}, false) : Failure();
    if (!remotes)
        return {};
    QStringList addresses;
    for (const QString& line : remotes->split(u'\n', Qt::SkipEmptyParts))
        addresses.append(line.section(u'\t', 1).section(u" ("_s, 0, -2));
    // A branch may name an address where a remote's name is usual.
    if (const auto direct =
            run({"config", "--null", "--get-regexp", R"(^branch\..*\.(push)?remote$|^remote\.pushdefault$)"},
                {}, false)) {
        for (const QString& entry : direct->split(u'\0', Qt::SkipEmptyParts)) {
            const QString value = entry.section(u'\n', 1);
            if (value == u"." || remotes->startsWith(value + u'\t') ||
                remotes->contains(u'\n' + value + u'\t'))
                continue;
            return Failure{
                {},
                Tr::tr(
                    "The repository's git settings name “%1”, which is not one of its remotes. Trust the project to use git from here.")
                    .arg(value)};
        }
    }
    for (const QString& address : std::as_const(addresses)) {
        if (liesWithin(top->trimmed(), address))
            return Failure{
                {},
                Tr::tr(
                    "The remote “%1” lies inside the repository, and its hooks would run. Trust the project to use git from here.")
                    .arg(address)};
    }
    return {};
}

Result<QString> GitCommand::run(const QStringList& arguments, const QByteArray& input, bool isRemote) const {
    ProcessCall call{"git",
                     (isTrusted ? QStringList() : guards()) + QStringList{"--literal-pathspecs"} + arguments,
                     root, input};
    call.keepsErrorsApart = true;
    // There is no terminal to ask in, and no editor to wait for.
    call.environment.insert("GIT_TERMINAL_PROMPT", "0");
    call.environment.insert("GIT_EDITOR", "true");
    call.environment.insert("GIT_SEQUENCE_EDITOR", "true");
    // Any other name of a protocol is the name of a program.
    if (!isRemote || !isTrusted)
        call.environment.insert("GIT_ALLOW_PROTOCOL", isRemote ? "file:git:http:https:ssh" : "none");
    const auto outcome = runProcess(call, progress_);
    if (!outcome)
        return outcome.failure();
    if (outcome->status != 0)
        return Failure{{}, QString(outcome->output + outcome->errors).trimmed()};
    return outcome->output;
}

} // namespace diglot
