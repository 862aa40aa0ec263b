#!/usr/bin/env bash
# Runs a copy of `dev` whose set-up only lists the packages that it is asked for.
checkout=$(realpath "$(dirname "$0")/../..")
# shellcheck source=tests/packaging/expect.sh
. "$checkout/tests/packaging/expect.sh"

cp -r "$checkout"/{dev,packaging} "$scratch"
cat >>"$scratch/packaging/dev/mermaid.sh" <<'END'
provide() { for group; do group_packages "$group" | grep . || die "there is no group $group."; done; }
provide_mermaid() { :; }
enter() { exit; }
END
installs() { "$scratch/dev" "${@:2}" | grep -x "$1" >/dev/null; }

for oracle in python3-sphinx python3-myst-parser gettext poppler-utils; do
    expect "run does without $oracle" not installs $oracle run
    for task in test sanitize bench conformance; do
        expect "$task has $oracle" installs $oracle $task
    done
done
for task in run test build package lint fuzz translations; do
    expect "$task has a compiler" installs g++ $task
done
expect "package can compress" installs xz-utils package
