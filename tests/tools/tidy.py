"""Runs clang-tidy on every source file, a folder at a time: reading Qt's headers is most of its work.

Given a build for Windows, it checks the files that only Windows compiles.
"""

import json
import os
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def flags_for_mingw(compiler: str) -> list[str]:
    """Clang does not find the C++ headers of Debian's MinGW by itself."""
    target = "x86_64-w64-mingw32"
    headers = subprocess.check_output([compiler, "-print-file-name=include/c++"], text=True).strip()
    return [f"--target={target}", f"-isystem{headers}", f"-isystem{headers}/{target}"]


def main(build: Path) -> int:
    commands = json.loads((build / "compile_commands.json").read_text())
    words = {word for entry in commands for word in shlex.split(entry["command"].replace("-isystem ", "-isystem"))}
    flags = sorted(word for word in words if word.startswith(("-isystem", "-DMAZEWRIGHT", "-DQT_")))
    compiler = shlex.split(commands[0]["command"])[0]
    is_for_windows = "mingw32" in compiler
    flags += flags_for_mingw(compiler) if is_for_windows else ["-fPIC"]
    units: defaultdict[str, list[Path]] = defaultdict(list)
    for folder in ("ui", "tests", "core", "app", "resources"):
        for source in sorted((ROOT / folder).rglob("*.cpp")):
            if source.stem.endswith("Windows") != is_for_windows:
                continue
            alone = "int main(" in source.read_text()
            parts = (source if alone else source.parent).relative_to(ROOT).parts
            # A suite keeps its helpers in its class, so suites of many folders can share a unit.
            units["-".join(parts[:2] if source.stem.endswith("Test") else parts)].append(source)

    def lint(name: str) -> bool:
        unit = build / f"lint-{name}.cpp"
        unit.write_text("".join(f'#include "{source}"\n' for source in units[name]))
        result = subprocess.run(["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unit), "--",
                                 "-std=c++20", "-DMAZEWRIGHT_LINT", f"-I{ROOT}", *flags],
                                capture_output=True, text=True)
        if result.returncode != 0:
            print(f"{name}:", result.stdout, result.stderr, sep="\n", flush=True)
        return result.returncode == 0

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lint, units))
    print(f"clang-tidy: {sum(passed)} of {len(passed)} units are clean")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
