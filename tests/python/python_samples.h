#pragma once

// These stand apart from the test because moc cannot read raw strings with unpaired quotes.

namespace diglot::test {

inline constexpr const char* halfTypedModule = R"-(
s = f"{x["def no():"]:>{w}}" '''
def neither(): pass
'''
class A(base.B[T], metaclass=M):
    @staticmethod
    async def s(a, /, *, key=lambda x, y: (x, y), **more: int) -> None: "One line."
    @property
    def p(self):
        """Getter."""
        def inner(): pass
    @p.setter
    def p(self, value): pass
broken = call(
if True:
    def late(x: dict[str, int] = {
        "a": 1}):
        pass
)-";

// Prints the first case in which Python sees other code, or another docstring, than was meant.
inline constexpr const char* docstringOracle = R"(
import ast, json, sys, warnings
warnings.simplefilter("ignore")
def split(source):
    tree = ast.parse(source)
    value = ast.get_docstring(tree.body[1], clean=False)
    del tree.body[1].body[:value is not None]
    return ast.dump(tree), value or ""
def lines(text):
    return [line.strip(" \t") for line in text.strip(" \t\n").split("\n")]
cases = json.load(sys.stdin)
for before, after, typed in cases:
    code, value = split(after)
    if code != split(before)[0] or lines(value) != lines(typed):
        sys.exit(repr((after, typed)))
print(len(cases), end="")
)";

} // namespace diglot::test
