"""Write a program's help as completion for bash and zsh."""

import re
from shlex import quote

# Each arm of the `case` says what is known of one command. The rest is the same for every program.
BASH = """\
# Generated from `@PROGRAM@ --help`.
@FUNCTION@() {
    local word=$2 previous=$3 command=@COMMAND@ flags='' first='' kind=file words='' index
    local -A values=()
    case $command in
@ARMS@
    *) kind=words ;;
    esac
    # Bash splits --option=value at the sign.
    [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
    for ((index = ${#command} ? 2 : 1; index < COMP_CWORD; index++)); do
        [[ ${COMP_WORDS[index]} == [-=]* || ${COMP_WORDS[index - 1]} == = ||
            ${values[x${COMP_WORDS[index - 1]}]-} ]] || first=''
    done
    if [[ ${values[x$previous]-} ]]; then
        read -r kind words <<<"${values[x$previous]}"
    elif [[ $word == -* ]]; then
        kind=words words=$flags
    elif [[ $first ]]; then
        kind=words words=$first
    fi
    if [[ $kind == words ]]; then
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
    else
        compopt -o filenames 2>/dev/null
        mapfile -t COMPREPLY < <(compgen -A "$kind" -- "$word")
    fi
}
complete -F @FUNCTION@ @PROGRAM@
"""


def bash_arm(name, usage):
    values = " ".join(
        f"[x{option.flags[-1]}]="
        + quote({"DIR": "directory", "FILE": "file"}.get(option.value, " ".join(["words", *option.choices])))
        for option in usage.options
        if option.value
    )
    flags = " ".join(option.flags[-1] for option in usage.options)
    first = " ".join(usage.commands or usage.first_words)
    return f"    {quote(name)}) flags={quote(flags)} first={quote(first)} values=({values}) ;;"


def bash(program, usage):
    parts = {
        "PROGRAM": program,
        "FUNCTION": "_" + program.replace("-", "_"),
        "COMMAND": "${COMP_WORDS[1]:0:COMP_CWORD > 1 ? 99 : 0}" if usage.commands else "''",
        "ARMS": "\n".join(bash_arm(*command) for command in {"": usage, **usage.commands}.items()),
    }
    return re.sub(r"@(\w+)@", lambda name: parts[name[1]], BASH)


def zsh_options(usage):
    for option in usage.options:
        description = re.sub(r"[][\\]", r"\\\g<0>", option.description)
        choices = f"({' '.join(option.choices)})" if option.choices else " "
        action = {"DIR": "_files -/", "FILE": "_files"}.get(option.value, choices)
        repeats = "*" if "May be repeated" in option.description else ""
        ending = f"=[{description}]:{option.value}:{action}" if option.value else f"[{description}]"
        yield repeats + option.flags[-1] + ending


def zsh_call(usage):
    first = [f"1:word:({' '.join(usage.first_words)})"] if usage.first_words else []
    return "_arguments " + " ".join(map(quote, [*zsh_options(usage), *first, "*:path:_files"]))


def zsh(program, usage):
    lines = [f"#compdef {program}", f"# Generated from `{program} --help`."]
    if not usage.commands:
        return "\n".join([*lines, zsh_call(usage), ""])
    commands = " ".join(quote(f"{name}:{command.summary}") for name, command in usage.commands.items())
    lines += [
        f"local -a commands=({commands})",
        "if (( CURRENT == 2 )); then",
        f"    _arguments {' '.join(map(quote, zsh_options(usage)))} '1: :{{_describe command commands}}'",
        "    return",
        "fi",
        "shift words",
        "(( CURRENT-- ))",
        "case $words[1] in",
        *(f"{name}) {zsh_call(command)} ;;" for name, command in usage.commands.items()),
        "esac",
    ]
    return "\n".join([*lines, ""])
