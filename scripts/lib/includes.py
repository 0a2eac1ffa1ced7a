"""Checks that includes run one way: includes.py SOURCE_DIR

Each folder of a library includes only those before it in LAYERS, and no two units include each
other, even by way of others. A unit is a header with its source file.
"""

import re
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

LAYERS = {
    "src/core": ["include", "scene", "routing", "gestures"],
    "src/quick": ["include", "items", "qt", "mirror", "stage", "modal", "pointers", "input",
                  "explain", "types", "listeners", "views", "windows", "dialogs", "replay",
                  "inspector"],
    "src/test": None,
}
MOST_UNITS = 24  # in one folder


def includes_of(file, library):
    """The library's own files that the file includes."""
    for name in re.findall(r'^#include [<"](.+\.h)[>"]', file.read_text(), re.MULTILINE):
        places = (file.parent / name, library / name, library / "include" / name)
        found = next((place for place in places if place.is_file()), None)
        if found:
            yield found
        elif any(library.rglob(name)):
            sys.exit(f"{file} includes {name} without its folder")


def faults_of(library, layers):
    def rank(file):
        folder = file.relative_to(library).parts[0]
        if folder not in layers:
            sys.exit(f"{file} is in none of the folders that {__file__} lists")
        return layers.index(folder)

    needs = defaultdict(set)
    for file in sorted([*library.rglob("*.h"), *library.rglob("*.cpp")]):
        unit = file.with_suffix("")
        needs[unit] |= {other.with_suffix("") for other in includes_of(file, library)} - {unit}
        for other in includes_of(file, library):
            if layers and rank(other) > rank(file):
                yield f"{file} includes {other}, which is in a later folder"
    try:
        TopologicalSorter(needs).prepare()
    except CycleError as error:
        yield "These include each other: " + " > ".join(map(str, reversed(error.args[1])))
    for folder in {unit.parent for unit in needs}:
        if (count := sum(unit.parent == folder for unit in needs)) > MOST_UNITS:
            yield f"{folder} has {count} units: split it"


faults = [fault for library, layers in LAYERS.items()
          for fault in faults_of(Path(sys.argv[1]) / library, layers)]
print(*faults, sep="\n", end="\n" if faults else "")
sys.exit(bool(faults))
