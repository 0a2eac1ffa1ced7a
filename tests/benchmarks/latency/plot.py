"""Draws times against sizes as SVG, on logarithmic axes, in panels side by side."""

import math
from collections import namedtuple

Series = namedtuple("Series", "name points")  # points are (size, nanoseconds)
Panel = namedtuple("Panel", "name series")

WIDTH, HEIGHT = 300, 280  # inside a panel's axes
LEFT, RIGHT, TOP, BOTTOM = 64, 100, 64, 56
COLOURS = ("#b3541e", "#6b6b6b", "#1565c0")
LINE_HEIGHT = 15


def duration(nanoseconds):
    rounded = float(f"{nanoseconds:.3g}")
    for unit, size in (("s", 1e9), ("ms", 1e6), ("µs", 1e3), ("ns", 1)):
        if rounded >= size:
            return f"{rounded / size:.3g} {unit}"


def text(x, y, words, anchor="middle", style='fill="#333"'):
    return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}" {style}>{words}</text>'


def line(points, colour, width=1):
    path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


class Axis:
    """Spans the whole powers of ten around the values."""

    def __init__(self, values, start, end):
        self.low = math.floor(math.log10(min(values)))
        self.high = math.ceil(math.log10(max(values)))
        self.start, self.end = start, end
        self.ticks = [10**power for power in range(self.low, self.high + 1)]

    def __call__(self, value):
        share = (math.log10(value) - self.low) / (self.high - self.low)
        return self.start + share * (self.end - self.start)


def shapes(panel, caption, x, y):
    yield text(WIDTH / 2, -12, panel.name, style='font-weight="bold"')
    yield text(WIDTH / 2, HEIGHT + 42, caption)
    for size in x.ticks:
        yield line([(x(size), 0), (x(size), HEIGHT)], "#e4e4e4")
        yield text(x(size), HEIGHT + 20, f"{size:,}")
    for time in y.ticks:
        yield line([(0, y(time)), (WIDTH, y(time))], "#e4e4e4")
        yield text(-8, y(time) + 4, duration(time), "end")

    labels = []
    for series, colour in zip(panel.series, COLOURS):
        points = [(x(size), y(time)) for size, time in series.points]
        yield line(points, colour, 2)
        for left, top in points:
            yield f'<circle cx="{left:.1f}" cy="{top:.1f}" r="3" fill="{colour}"/>'
        labels.append((points[-1][1], series.name, colour))
    # Lines that end together have their names one under the other.
    free = -math.inf
    for top, name, colour in sorted(labels):
        free = max(top, free + LINE_HEIGHT)
        yield text(WIDTH + 10, free + 4, name, "start", f'fill="{colour}"')


def draw(title, caption, panels):
    sizes, times = zip(*(point for panel in panels for series in panel.series
                         for point in series.points))
    x, y = Axis(sizes, 0, WIDTH), Axis(times, HEIGHT, 0)
    pitch = LEFT + WIDTH + RIGHT
    width, height = pitch * len(panels), TOP + HEIGHT + BOTTOM
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
             f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="12">',
             f'<rect width="{width}" height="{height}" fill="white"/>',
             text(width / 2, 26, title, style='font-size="16" font-weight="bold"')]
    for number, panel in enumerate(panels):
        parts += [f'<g transform="translate({number * pitch + LEFT} {TOP})">',
                  *shapes(panel, caption, x, y), "</g>"]
    return "\n".join(parts) + "\n</svg>\n"
