"""Write a program's help as a manual page."""

PROGRAMS = ["diglot", "diglot-cli"]
HEADINGS = {
    "en": ["NAME", "SYNOPSIS", "DESCRIPTION", "OPTIONS", "COMMANDS", "SEE ALSO"],
    "zh_CN": ["名称", "概要", "描述", "选项", "命令", "参见"],
}


def escaped(text):
    return text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")


def paragraph(text):
    return [".PP", r"\&" + escaped(text)]


def synopsis(usage):
    # A long list of alternatives must be able to break.
    return paragraph(usage.synopsis)[1].replace("|", r"|\:")


def option_list(usage):
    for option in usage.options:
        flags = ", ".join(rf"\fB{escaped(flag)}\fR" for flag in option.flags)
        yield ".TP"
        yield rf"{flags} \fI{escaped(option.value)}\fR" if option.value else flags
        yield r"\&" + escaped(option.description)


def man_page(program, version, usage, language):
    name, form, description, options, commands, others = (f'.SH "{text}"' for text in HEADINGS[language])
    lines = [f'.TH {escaped(program.upper())} 1 "" "Diglot {version}" "Diglot"', ".nh", ".ad l"]
    lines += [name, rf"{escaped(program)} \- {escaped(usage.summary.rstrip('.。'))}", form, synopsis(usage)]
    lines += [description, r"\&" + escaped(usage.summary)]
    for note in usage.notes:
        lines += paragraph(note)
    lines += [options, *option_list(usage)]
    if usage.commands:
        lines.append(commands)
    for word, command in usage.commands.items():
        lines += [f".SS {escaped(word)}", synopsis(command), *paragraph(command.summary)]
        lines += option_list(command)
    lines += [others, ", ".join(rf"\fB{escaped(other)}\fR(1)" for other in PROGRAMS if other != program)]
    return "\n".join(lines) + "\n"
