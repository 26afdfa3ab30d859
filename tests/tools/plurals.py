"""Writes the English translation file, which turns each "%n wall(s)" into "1 wall" and "2 walls"."""

import subprocess
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
FILE = ROOT / "resources/translations/mazewright_en.ts"


def main() -> None:
    tools = subprocess.check_output(["qmake6", "-query", "QT_HOST_BINS"], text=True).strip()
    FILE.unlink(missing_ok=True)
    complaints = subprocess.check_output(
        [f"{tools}/lupdate", "-silent", "-pluralonly", "-locations", "none", "-target-language", "en",
         "-I", ".", "app", "core", "ui", "-ts", str(FILE)], cwd=ROOT, stderr=subprocess.STDOUT, text=True)
    tree = ElementTree.parse(FILE)
    for message in tree.iter("message"):
        source = message.findtext("source", "")
        for translation in message.iter("translation"):
            translation.attrib.pop("type", None)
            for form, ending in zip(translation, ("", "s")):
                form.text = source.replace("(s)", ending)
    tree.write(FILE, encoding="utf-8", xml_declaration=True)
    # Text that lupdate files under the wrong class is never translated.
    if "Qualifying with unknown" in complaints:
        raise SystemExit(complaints)


if __name__ == "__main__":
    main()
