"""Pages in Python-Markdown's syntax, drawn by chance. Some are written as GitHub would want them."""

import random

WORDS = "gate state noise value order graph node shape 电路 测量 噪声 矩阵 a_b 2*3 R&D x<y".split()
MARKS = ["*{}*", "**{}**", "***{}***", "_{}_", "__{}__", "~~{}~~", "=={}==", "^^{}^^", "<b>{}</b>",
         "[{}](https://example.org/a_b)", '[{}](https://example.org/ "Title")', "[{}][site]", "（{}）"]
ATOMS = ["`code`", "`` a`b ``", "`*x* <y>`", r"\*", r"\_", "&amp;", "&copy;", "<https://example.org/>",
         "https://example.org/b", "++ctrl+c++", "H~2~O", "x^2^", "$a_1 * b$", ":smile:", "<br>", "[^note]",
         "[site]", "[unknown]", "HTML", "*", "`#!python x = 1`", "[t](https://example.org/){ .button }"]
ENDING = "\n\n[site]: https://example.org/site\n\n[^note]: The *note*.\n\n*[HTML]: Hypertext\n"
CODE = ["x = 1", "# not a heading", "    indented", "- not an item", "<b>&amp;</b>", "", "*a* `b`"]


def indented(text: str, width: int = 4) -> str:
    return "\n".join(" " * width + line if line else "" for line in text.split("\n"))


class PageWriter:
    def __init__(self, seed: int) -> None:
        self.chance = random.Random(seed)

    def page(self) -> str:
        return f"# {self.words()}\n\n{self.blocks(0, 5)}{ENDING}"

    def sometimes(self, rare: str, usual: str, share: float = 0.1) -> str:
        return rare if self.chance.random() < share else usual

    def words(self) -> str:
        return " ".join(self.chance.choices(WORDS, k=self.chance.randint(1, 3)))

    def phrase(self, depth: int = 0) -> str:
        draw = self.chance.random()
        if draw < 0.25 and depth < 2:
            return self.chance.choice(MARKS[:9] if depth else MARKS).format(self.phrase(depth + 1))
        return self.chance.choice(ATOMS) if draw < 0.4 and not depth else self.words()

    def line(self) -> str:
        phrases = [self.phrase() + self.sometimes("", " ") for _ in range(self.chance.randint(1, 3))]
        return "".join(phrases).strip()

    def blocks(self, depth: int, most: int = 2) -> str:
        kinds = [self.paragraph, self.paragraph, self.heading, self.fence, self.code, self.table, self.html,
                 self.rule, self.formula]
        if depth < 3:
            kinds += [self.items, self.items, self.items, self.quote, self.admonition, self.admonition,
                      self.tabs, self.definitions, self.slashes]
        if depth == 0:
            kinds.append(self.marked_html)
        return "".join(self.chance.choice(kinds)(depth + 1) + self.sometimes("\n", "\n\n")
                       for _ in range(self.chance.randint(1, most))).rstrip("\n")

    def paragraph(self, _: int) -> str:
        return self.sometimes("  \n", "\n").join(self.line() for _ in range(self.chance.randint(1, 2)))

    def heading(self, _: int) -> str:
        title = self.line()
        return self.chance.choice([f"## {title}", f"### {title} ###", f"##{title}", f"{title}\n---",
                                   f"## {title} {{#id-{self.chance.randrange(999)}}}"])

    def fence(self, _: int) -> str:
        marker = self.chance.choice(["```", "```", "~~~", "````"])
        head = self.chance.choice(["", "python", ' py title="a.py"', 'json linenums="1"', "{ .yaml }"])
        return "\n".join([marker + head, "first", *self.chance.choices(CODE, k=2), marker])

    def code(self, _: int) -> str:
        return indented("\n".join(["first", *self.chance.choices(CODE, k=2), "last"]))

    def table(self, _: int) -> str:
        edge = self.sometimes("", "|", 0.3)
        rows = [[self.words(), self.line()], ["---", ":-:"],
                [self.line(), self.sometimes("`a|b`", r"a \| b")],
                [self.words() for _ in range(self.chance.randint(1, 3))]]
        return "\n".join(f"{edge} {' | '.join(row)} {edge}".strip() for row in rows)

    def html(self, _: int) -> str:
        forms = ["<div>\n*{}*\n</div>", "<!-- {} -->", '<p align="center">{}</p>',
                 "<table><tr><td>{}</td></tr></table>"]
        return self.chance.choice(forms).format(self.chance.choice(WORDS[:12]))

    def marked_html(self, depth: int) -> str:
        gap = self.sometimes("\n", "\n\n", 0.5)
        return f"<div markdown>{gap}{self.blocks(depth)}{gap}</div>"

    def rule(self, _: int) -> str:
        return self.chance.choice(["---", "***", "_ _ _"])

    def formula(self, _: int) -> str:
        return self.chance.choice(["$$\na_1 * b_2\n$$", "$$ x^2 $$", "\\[\nx\n\\]"])

    def items(self, depth: int) -> str:
        marker = self.chance.choice(["-", "*", "1.", "3."])
        gap = self.sometimes("\n\n", "\n", 0.3)
        width = int(self.sometimes(str(len(marker) + 1), "4", 0.2))
        items = []
        for _ in range(self.chance.randint(1, 3)):
            below = self.chance.choice([lambda: "", lambda: "", lambda: "\n" + self.items(depth + 1),
                                        lambda: "\n\n" + self.blocks(depth)])() if depth < 3 else ""
            items.append(f"{marker} {self.sometimes('[x] ', '')}{self.line()}{indented(below, width)}")
        return gap.join(items)

    def quote(self, depth: int) -> str:
        return "\n".join(f"> {line}".rstrip() for line in self.blocks(depth).split("\n"))

    def panel(self, head: str, depth: int) -> str:
        return head + self.sometimes("\n", "\n\n", 0.4) + indented(self.blocks(depth))

    def admonition(self, depth: int) -> str:
        title = self.chance.choice(["", f' "{self.words()}"', f' "**{self.words()}**"'])
        return self.panel(f"{self.chance.choice(['!!!', '!!!', '???', '???+'])} note{title}", depth)

    def tabs(self, depth: int) -> str:
        return "\n\n".join(self.panel(f'=== "{self.words()}"', depth) for _ in range(2))

    def definitions(self, depth: int) -> str:
        more = "\n\n" + indented(self.blocks(depth))
        gap = self.sometimes("\n\n", "\n", 0.3)
        return f"{self.words()}{gap}:   {self.line()}{self.sometimes(more, '', 0.4)}"

    def slashes(self, depth: int) -> str:
        marker = "/" * (7 - depth)
        name = self.chance.choice(["note", "details"])
        return f"{marker} {name} | {self.words()}\n{self.blocks(depth)}\n{marker}"
