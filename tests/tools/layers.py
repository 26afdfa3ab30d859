"""Checks that includes run one way, and that every file is written in the one place that checks its writes."""

import re
import sys
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# Each may include only itself and those before it.
LAYERS = ("core", "ui/model", "ui/drawing", "ui/widgets", "app")

OPENS_FOR_WRITING = re.compile(r"QSaveFile|::(WriteOnly|ReadWrite|Append)\b|ofstream")
MAY_WRITE = ("core/base/Files.cpp", "ui/model/play/EventLog.cpp")


def layer_of(path: str) -> int:
    return next((index for index, layer in enumerate(LAYERS) if path.startswith(layer + "/")), len(LAYERS))


def main() -> int:
    problems: list[str] = []
    uses: defaultdict[str, dict[str, str]] = defaultdict(dict)
    for source in sorted(file for top in ("core", "ui", "app") for file in (ROOT / top).rglob("*")):
        if source.suffix not in (".h", ".cpp"):
            continue
        path = source.relative_to(ROOT).as_posix()
        text = source.read_text()
        if path not in MAY_WRITE and OPENS_FOR_WRITING.search(text):
            problems.append(f"{path} opens a file for writing; call writeFile")
        for header in re.findall(r'#include "(.+/.+)"', text):
            if layer_of(header) > layer_of(path):
                problems.append(f"{path} includes {header}, which is of a higher layer")
            folder, used = path.rpartition("/")[0], header.rpartition("/")[0]
            if used != folder:
                uses[folder][used] = f"{path} includes {header}"
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        circle: list[str] = error.args[1]
        steps = "".join(f"\n  {uses[user][used]}" for used, user in zip(circle, circle[1:]))
        problems.append(f"These folders include each other:{steps}")
    print("\n".join(problems) or f"layers: no circle among {len(uses)} folders")
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
