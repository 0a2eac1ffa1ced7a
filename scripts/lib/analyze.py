"""Runs clang-tidy and clazy over the C++ of a configured build: analyze.py SOURCE_DIR BUILD_DIR

Nearly all of their time goes into Qt's headers, so each target is analysed as one unit that
includes all of its sources. Nothing needs to be built first. TOUCHSTAGE_LINT_TARGETS, a regular
expression, narrows the targets.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

# range-loop-reference misreads the proxies of Qt's JSON iterators; clang-tidy has a sound one.
# The two checks of connect() cannot read Qt 6.12's overloads of it.
CLAZY_CHECKS = "level1,no-range-loop-reference,no-lambda-unique-connection,no-connect-non-signal"
# A spare copy or a static that is built at load time costs a test nothing.
CLAZY_TEST_CHECKS = (f"{CLAZY_CHECKS},no-detaching-temporary,no-range-loop-detach,"
                     "no-non-pod-global-static,no-use-static-qregularexpression")

source_dir, build_dir = (Path(argument).resolve() for argument in sys.argv[1:])
work_dir = build_dir / "lint"


def targets():
    """Maps each target to its compiler flags and its hand-written sources."""
    flags, sources = {}, defaultdict(list)
    for entry in json.loads((build_dir / "compile_commands.json").read_text()):
        file = Path(entry["file"]).resolve()
        files = [file]
        if file.parent.name == "Unity":
            files = [(file.parent / name).resolve()
                     for name in re.findall(r'#include "(.+)"', file.read_text())]
        files = [f for f in files if source_dir in f.parents and build_dir not in f.parents]
        if not files:
            continue
        words = shlex.split(entry["command"])
        output = words.index("-o")
        target = re.search(r"([^/]+)\.dir/", words[output + 1])[1]
        flags[target] = [word for word in words[1:output] if not word.startswith("-fsanitize")]
        sources[target] += files
    return {target: (flags[target], sources[target]) for target in sources
            if re.fullmatch(os.environ.get("TOUCHSTAGE_LINT_TARGETS", ".*"), target)}


def write_unit(target, sources):
    """Writes the target's unit. What moc would generate is not ours to judge, and stays empty."""
    for source in sources:
        for generated in re.findall(r'#include "(\w+\.moc|moc_\w+\.cpp)"', source.read_text()):
            (work_dir / generated).touch()
    if len(sources) == 1:
        return sources[0]
    unit = work_dir / f"{target}.cpp"
    unit.write_text("".join(f'#include "{source}"\n' for source in sources))
    return unit


def analyse(command):
    """Returns the tool's complaints, or nothing."""
    run = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    failed = run.returncode != 0 or "warning:" in run.stdout
    return f"{command[0]} {command[1]}\n{run.stdout}" if failed else ""


def main():
    shutil.rmtree(work_dir, ignore_errors=True)
    work_dir.mkdir()
    ours = f"^{re.escape(str(source_dir))}/"
    commands = []
    for target, (flags, sources) in targets().items():
        unit = write_unit(target, sources)
        flags = ["--", f"-I{work_dir}", *flags]
        commands.append(["clang-tidy", unit, "--quiet", f"--config-file={source_dir}/.clang-tidy",
                         *flags])
        checks = CLAZY_TEST_CHECKS if source_dir / "tests" in sources[0].parents else CLAZY_CHECKS
        commands.append(["clazy-standalone", unit, f"--checks={checks}",
                         f"--header-filter={ours}", *flags])

    complaints = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for text in filter(None, pool.map(analyse, commands)):
            print(text, flush=True)
            complaints += 1
    print(f"{len(commands) // 2} targets analysed")
    return 1 if complaints or not commands else 0


sys.exit(main())
