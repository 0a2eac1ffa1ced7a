"""Runs clang-tidy and clazy over the C++ of a configured build. Nothing needs to be built first.

    analyze.py SOURCE_DIR BUILD_DIR [FOLDER...]

Nearly all of their time would go into Qt's headers. So each folder that has a CMakeLists.txt is
analysed as one unit, and those headers are precompiled without the bodies of their functions.
"""

import ctypes
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

# range-loop-reference misreads the proxies of Qt's JSON iterators; clang-tidy has a sound one.
# The two checks of connect() cannot read Qt 6.12's overloads of it.
CLAZY_CHECKS = "level1,no-range-loop-reference,no-lambda-unique-connection,no-connect-non-signal"
# A spare copy or a static that is built at load time costs a test nothing.
CLAZY_TEST_CHECKS = (f"{CLAZY_CHECKS},no-detaching-temporary,no-range-loop-detach,"
                     "no-non-pod-global-static,no-use-static-qregularexpression")
LANGUAGE = ["-std=c++17", "-fPIC", "-Wall", "-Wextra"]

source_dir, build_dir, *chosen = (Path(argument).resolve() for argument in sys.argv[1:])
work_dir = build_dir / "lint"
heavy_headers = source_dir / "tests/support/precompiled.h"


def folder_of(path):
    return next(folder for folder in path.parents if (folder / "CMakeLists.txt").exists())


def sources_by_folder():
    """All C++ of the project, committed or not."""
    listing = subprocess.check_output(
        ["git", "ls-files", "--cached", "--others", "--exclude-standard", "*.cpp"],
        cwd=source_dir, text=True)
    sources = defaultdict(list)
    for file in sorted(source_dir / name for name in listing.splitlines()):
        if file.exists():
            sources[folder_of(file)].append(file)
    return sources


def flags_by_folder():
    """The include paths and macros of all the targets that each folder's CMakeLists.txt makes."""
    flags = defaultdict(dict)  # as an ordered set
    for entry in json.loads((build_dir / "compile_commands.json").read_text()):
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        output = Path(entry["directory"], words[words.index("-o") + 1]).resolve()
        folder = source_dir / str(output.relative_to(build_dir)).split("CMakeFiles")[0]
        flags[folder].update(dict.fromkeys(
            word for word in words if re.match("-I|-isystem|-D(?!QT_)", word)))
    return flags


@cache
def precompile(llvm, flags):
    """Only libclang can leave out the bodies of functions; the compiler has no such option."""
    clang = ctypes.CDLL(f"libclang-{llvm}.so.1")
    clang.clang_createIndex.restype = clang.clang_parseTranslationUnit.restype = ctypes.c_void_p
    words = [word.encode() for word in ("-xc++-header", *flags)]
    incomplete, for_saving, skip_function_bodies = 0x02, 0x10, 0x40
    unit = clang.clang_parseTranslationUnit(
        ctypes.c_void_p(clang.clang_createIndex(0, 1)), bytes(heavy_headers),
        (ctypes.c_char_p * len(words))(*words), len(words), None, 0,
        incomplete | for_saving | skip_function_bodies)
    output = work_dir / f"llvm{llvm}.pch"
    if not unit or clang.clang_saveTranslationUnit(ctypes.c_void_p(unit), bytes(output), 0):
        sys.exit(f"Could not precompile {heavy_headers}")
    return output


@cache
def llvm_of(tool):
    version = subprocess.check_output([tool, "--version"], text=True)
    return re.search(r"LLVM version (\d+)", version)[1]


def write_unit(folder, sources):
    """Writes the folder's unit. What moc would generate is not ours to judge, and stays empty."""
    lines = []
    for index, source in enumerate(sources):
        for generated in re.findall(r'#include "(\w+\.moc|moc_\w+\.cpp)"', source.read_text()):
            (work_dir / generated).touch()
        lines += [f'#include "{source}"']
        if re.search(r"int main\(|TEST_MAIN", source.read_text()):  # a folder may make several
            lines += ["#undef main", f"#define main main{index}"]
    unit = work_dir / ("_".join(folder.relative_to(source_dir).parts) + ".cpp")
    unit.write_text("\n".join(lines) + "\n")
    return unit


def analyse(command):
    """Returns the tool's complaints, or nothing."""
    run = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    failed = run.returncode != 0 or "warning:" in run.stdout
    return f"{command[0]} {command[1]}\n{run.stdout}" if failed else ""


def main():
    work_dir.mkdir(exist_ok=True)
    flags = flags_by_folder()
    qt = (*LANGUAGE, "-DQT_GUI_LIB", "-DQT_WIDGETS_LIB",  # tests/window uses the most of Qt
          *(flag for flag in flags[source_dir / "tests/window"] if flag.startswith("-isystem")))
    # For the folders that make no target in this build: the plugin's, and the user's project.
    public = [f"-I{path}" for path in source_dir.glob("src/*/include")]

    commands = []
    for folder, sources in sources_by_folder().items():
        if chosen and not any(path in (file, *file.parents) for path in chosen for file in sources):
            continue
        unit = write_unit(folder, sources)
        # tests/core has a rig.h too, which comes first for the folders that use it.
        own = sorted(flags[folder], key=lambda flag: "/tests/support" in flag)
        checks = CLAZY_TEST_CHECKS if source_dir / "tests" in folder.parents else CLAZY_CHECKS
        for tool, *options in (
                ["clang-tidy", "--quiet", f"--config-file={source_dir}/.clang-tidy"],
                ["clazy-standalone", f"--checks={checks}",
                 f"--header-filter=^{re.escape(str(source_dir))}/"]):
            commands.append([tool, unit, *options, "--", f"-I{work_dir}", *qt, *own, *public,
                             "-include-pch", precompile(llvm_of(tool), qt)])

    complaints = 0
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for text in filter(None, pool.map(analyse, commands)):
            print(text, flush=True)
            complaints += 1
    print(f"{len(commands) // 2} folders analysed")
    return 1 if complaints or not commands else 0


sys.exit(main())
