"""Run the examples of one docstring, and answer with the text as it would be if they all passed."""

import doctest
import importlib
import json
import sys
import traceback


class Recorder(doctest.DocTestRunner):
    def __init__(self):
        super().__init__(verbose=False, optionflags=doctest.ELLIPSIS)
        self.surprises: list[tuple[doctest.Example, str]] = []

    def report_failure(self, out, test, example, got):
        if got.startswith("Traceback"):
            got = "Traceback (most recent call last):\n    ...\n" + got.splitlines()[-1]
        self.surprises.append((example, got))

    def report_unexpected_exception(self, out, test, example, exc_info):
        cause = "".join(traceback.format_exception_only(*exc_info[:2]))
        self.surprises.append((example, "Traceback (most recent call last):\n    ...\n" + cause))


def main():
    request = json.load(sys.stdin)
    # An installed build comes first: the sources alone may lack what is compiled.
    sys.path[:] = [each for each in sys.path if each] + [request["path"]]
    names = dict(vars(importlib.import_module(request["module"])))
    test = doctest.DocTestParser().get_doctest(request["text"], names, "example", None, 0)
    recorder = Recorder()
    recorder.run(test)
    lines = request["text"].split("\n")
    for example, got in reversed(recorder.surprises):
        first = example.lineno + example.source.count("\n")
        output = [" " * example.indent + (line or "<BLANKLINE>") for line in got.splitlines()]
        lines[first:first + example.want.count("\n")] = output
    print("\ndiglot-answer:" + json.dumps({"statements": len(test.examples), "text": "\n".join(lines)}))


main()
