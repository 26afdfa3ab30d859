"""Keeps the translation files in step with the program's text and the course.

    translations.py update [LANGUAGE]   brings every file up to date, and begins one for a new language
    translations.py check               fails where a text is missing, or a translation does not fit its source
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "resources/translations"
ENGLISH = "mazewright_en.ts"

# What a translation must keep as it is: places for values, options, file endings, and program text in a lesson.
FIXED_PARTS = re.compile(r"%\d|%n|--[a-z][a-z-]*|\*\.\w+|`[^`]+`")


def course_texts() -> Iterator[tuple[str, str]]:
    """Each text with its level's name. ui/model/document/CourseTranslation.cpp looks up the same texts."""
    pack = json.loads((ROOT / "resources/levels/campaign.mwpack").read_text(encoding="utf-8"))
    yield "", pack["title"]
    for level in pack["levels"]:
        texts = [level.get(key, "") for key in ("chapter", "title", "lesson", "hint")] + level.get("hints", [])
        if level.get("task") != "predict":
            texts += re.findall(r"# (.*)", level.get("starter", ""))
        yield from ((level["name"], text) for text in texts if text)


def run_lupdate(files: list[Path], *options: str) -> None:
    tools = subprocess.check_output(["qmake6", "-query", "QT_HOST_BINS"], text=True).strip()
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder, "course.cpp")
        course.write_text("".join(f'//: {name}\nQT_TRANSLATE_NOOP("Course", {json.dumps(text, ensure_ascii=False)});\n'
                                  for name, text in course_texts()), encoding="utf-8")
        complaints = subprocess.check_output(
            [f"{tools}/lupdate", "-silent", "-no-obsolete", "-no-sort", "-locations", "none", *options,
             *(word for kind in ("number", "sametext", "similartext") for word in ("-disable-heuristic", kind)),
             "-I", ".", "app", "core", "ui", str(course), "-ts", *map(str, files)],
            cwd=ROOT, stderr=subprocess.STDOUT, text=True)
    # Text that lupdate files under the wrong class is never translated.
    if "Qualifying with unknown" in complaints:
        raise SystemExit(complaints)


def write_english(file: Path) -> None:
    """English has a file only to turn each "%n wall(s)" into "1 wall" and "2 walls"."""
    file.unlink(missing_ok=True)
    run_lupdate([file], "-pluralonly", "-target-language", "en")
    tree = ElementTree.parse(file)
    for message in tree.iter("message"):
        for translation in message.iter("translation"):
            translation.attrib.pop("type", None)
            for form, ending in zip(translation, ("", "s")):
                form.text = message.findtext("source", "").replace("(s)", ending)
    tree.write(file, encoding="utf-8", xml_declaration=True)


def update(folder: Path, new_languages: list[str]) -> None:
    write_english(folder / ENGLISH)
    files = {*folder.glob("*.ts"), *(folder / f"mazewright_{language}.ts" for language in new_languages)}
    run_lupdate(sorted(files - {folder / ENGLISH}))


def messages_of(file: Path) -> dict[tuple[str, ...], list[str]]:
    """The forms of each translation. One that is unfinished has none."""
    messages: dict[tuple[str, ...], list[str]] = {}
    for context in ElementTree.parse(file).iter("context"):
        for message in context.iter("message"):
            key = (message.findtext("source", ""), context.findtext("name", ""), message.findtext("comment", ""))
            for translation in message.iter("translation"):
                forms = [form.text or "" for form in list(translation) or [translation]]
                messages[key] = [] if translation.get("type") else forms
    return messages


def faults_of(file: Path, updated: Path) -> Iterator[str]:
    stored = messages_of(file)
    wanted = messages_of(updated)
    yield from (f"{key[0]!r} is no longer used" for key in stored.keys() - wanted.keys())
    for key in wanted:
        source = key[0]
        forms = stored.get(key)
        if not forms or not all(forms):
            yield f"{source!r} is not translated"
        elif any(set(FIXED_PARTS.findall(form)) != set(FIXED_PARTS.findall(source)) for form in forms):
            yield f"{source!r} must keep {sorted(set(FIXED_PARTS.findall(source)))}, and add no such part"


def check() -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(FOLDER, folder, dirs_exist_ok=True)
        update(Path(folder), [])
        faults = [f"{file.name}: {fault}"
                  for file in sorted(FOLDER.glob("*.ts")) for fault in faults_of(file, Path(folder, file.name))]
    if faults:
        raise SystemExit("\n".join([*faults, "Run ./dev translate, and fill in what is missing."]))


if __name__ == "__main__":
    if sys.argv[1:] == ["check"]:
        check()
    else:
        update(FOLDER, sys.argv[2:])
