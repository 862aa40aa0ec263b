"""Figures beside their targets, as lines of Markdown tables."""

from typing import NamedTuple

COMPARISONS = ("Work", "Diglot", "Peer", "Peer's time", "Ratio", "Target", "Peak memory")
LIMITS = ("Measure", "Figure", "Limit")
SCALING = ("Work", "Input", "Time", "Peak memory")


class Line(NamedTuple):
    columns: tuple
    cells: list
    holds: bool


def duration(milliseconds):
    return f"{milliseconds / 1000:.2f} s" if milliseconds >= 1000 else f"{milliseconds:.3g} ms"


def memory(megabytes):
    return f"{megabytes:,.0f} MB"


def comparison(work, ours, peer, theirs, ratio, target, holds):
    peak = f"{memory(ours.megabytes)}; peer {memory(theirs.megabytes)}" if theirs.megabytes \
        else memory(ours.megabytes)
    cells = [work, duration(ours.milliseconds), peer, duration(theirs.milliseconds), ratio, target, peak]
    return Line(COMPARISONS, cells, holds)


def faster(work, ours, peer, theirs, target):
    ratio = theirs.milliseconds / ours.milliseconds
    return comparison(work, ours, peer, theirs, f"{ratio:,.1f} times faster", f"{target}", ratio >= target)


def slower(work, ours, peer, theirs, most):
    ratio = ours.milliseconds / theirs.milliseconds
    return comparison(work, ours, peer, theirs, f"{ratio:.2f} times as long", f"at most {most}",
                      ratio <= most)


def limit(measure, figure, most, unit):
    return Line(LIMITS, [measure, f"{figure:.3g} {unit}", f"{most} {unit}"], figure <= most)


def growth(work, inputs, small, large, most=None):
    time = large.milliseconds / small.milliseconds
    peak = large.megabytes / small.megabytes
    cells = [work, f"{inputs:.1f} times", f"{duration(large.milliseconds)}, {time:.1f} times",
             f"{memory(large.megabytes)}, {peak:.1f} times"]
    return Line(SCALING, cells, max(time, peak) <= (most or inputs))


def print_tables(lines):
    for columns in COMPARISONS, LIMITS, SCALING:
        rows = [[*line.cells, "yes" if line.holds else "NO"] for line in lines if line.columns == columns]
        if rows:
            print("\n| " + " | ".join([*columns, "Holds"]) + " |\n" + "|---" * (len(columns) + 1) + "|")
        for row in rows:
            print("| " + " | ".join(row) + " |")
