#!/usr/bin/env python3
"""Compares the files in translations/ with the texts in the sources, and fails on any fault.

Usage, in the root of the sources: completeness.py LUPDATE ARGUMENTS...
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

PLURAL_FORMS = {"en": 2, "de": 2, "fr": 2, "zh_CN": 1}
# What a translation must have just as its source has it, in any order.
KEPT = {
    "placeholders": re.compile(r"%L?(?:[1-9][0-9]?|n)"),
    "options": re.compile(r"(?<![-A-Za-z])--[a-z][-a-z]*[a-z]"),
    "tags": re.compile(r"</?[A-Za-z][A-Za-z0-9]*"),
    "file patterns": re.compile(r"\(\*[^)]*\)(?:;;)?"),
    "last line end": re.compile(r"\n\Z"),
}
MNEMONIC = re.compile(r"&(?![a-z]+;)\w")
SHORTCUT = re.compile(r"((Ctrl|Alt|Shift|Meta)\+)+\S+|F[0-9]+")


class Key(NamedTuple):
    context: str
    source: str
    comment: str
    plural: bool


def read(root: ElementTree.Element) -> dict[Key, ElementTree.Element]:
    messages = {}
    for context in root.iter("context"):
        for message in context.iter("message"):
            texts = context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")
            messages[Key(*texts, plural=message.get("numerus") == "yes")] = message
    return messages


def form_faults(key: Key, form: str) -> Iterator[str]:
    for name, pattern in KEPT.items():
        if sorted(pattern.findall(form)) != sorted(pattern.findall(key.source)):
            yield f"wrong {name}"
    if len(MNEMONIC.findall(form.replace("&&", ""))) != len(MNEMONIC.findall(key.source.replace("&&", ""))):
        yield "wrong mnemonic"
    if SHORTCUT.fullmatch(key.source) and form != key.source:
        yield "translated shortcut"
    if re.search(r"[a-z]\(e?[sn]\)", form):
        yield "plural in brackets"


def message_faults(key: Key, message: ElementTree.Element, language: str) -> Iterator[str]:
    if message.find("location") is not None:
        yield "has a location"
    translation = message.find("translation")
    if translation is None:
        yield "missing"
        return
    forms = [form.text or "" for form in (translation.findall("numerusform") if key.plural else [translation])]
    if state := translation.get("type"):
        yield state
    elif key.plural and len(forms) != PLURAL_FORMS[language]:
        yield "wrong number of plural forms"
    elif not all(form.strip() for form in forms):
        yield "empty"
    else:
        for form in forms:
            yield from form_faults(key, form)


def faults(template: ElementTree.Element, file: ElementTree.Element, language: str) -> Iterator[str]:
    if file.get("language") != language:
        yield f"the file's language is not {language}"
    # English is the sources' language, and needs only its plurals.
    wanted = {key for key in read(template) if key.plural or language != "en"}
    messages = read(file)
    for key in sorted(wanted | messages.keys()):
        if key not in messages:
            found = ["missing"]
        elif key not in wanted:
            found = ["obsolete"]
        else:
            found = list(message_faults(key, messages[key], language))
        yield from (f"{fault}: {key.context}: {key.source!r}" for fault in found)


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "template.ts"
        lupdate = subprocess.run([*sys.argv[1:], "-ts", path], check=True, capture_output=True, text=True)
        template = ElementTree.parse(path).getroot()
    # It warns of a class whose texts would be looked up under another's name.
    lines = [f"lupdate: {line}" for line in lupdate.stderr.splitlines() if line]
    for language in sorted({*PLURAL_FORMS, *(each.stem[8:] for each in Path("translations").glob("unspool_*.ts"))}):
        path = Path(f"translations/unspool_{language}.ts")
        if language in PLURAL_FORMS:
            lines += [f"{path}: {fault}" for fault in faults(template, ElementTree.parse(path).getroot(), language)]
        else:
            lines.append(f"{path}: add the language to PLURAL_FORMS in {__file__}")
    print(*lines, f"Texts: {len(read(template))}. Faults: {len(lines)}. See docs/translating.md.", sep="\n")
    return 1 if lines else 0


if __name__ == "__main__":
    sys.exit(main())
