"""Reads the manual's pages: their fenced blocks, headings and links."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FENCE = re.compile(r"^( *)```([^\n]*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


@dataclass
class Block:
    line: int
    language: str
    argument: str  # What follows the language after the opening fence.
    text: str


class Page:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = path.read_text(encoding="utf-8")
        self.prose = FENCE.sub(lambda match: "\n" * match[0].count("\n"), self.text)

    def blocks(self) -> Iterator[Block]:
        for match in FENCE.finditer(self.text):
            language, _, argument = match[2].partition(" ")
            text = re.sub(f"(?m)^{match[1]}", "", match[3])
            yield Block(self.text.count("\n", 0, match.start()) + 1, language, argument, text)

    def column(self, title: str) -> Iterator[tuple[int, str]]:
        """The pieces of code in the table columns of that title, with their lines."""
        index = None
        for number, line in enumerate(self.prose.split("\n"), 1):
            cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", line)]
            if not line.startswith("|"):
                index = None
            elif title in cells:
                index = cells.index(title)
            elif index is not None:
                yield from ((number, code.replace("\\|", "|")) for code in re.findall("`([^`]+)`", cells[index]))

    def anchors(self) -> set[str]:
        """As GitHub makes them."""
        titles = re.findall(r"(?m)^#+ (.*)", re.sub(r"\[([^]]*)\]\([^)]*\)", r"\1", self.prose))
        names = Counter(re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles)
        return {f"{name}-{use}" if use else name for name, uses in names.items() for use in range(uses)}

    def broken_links(self) -> Iterator[tuple[int, str]]:
        for number, line in enumerate(self.prose.split("\n"), 1):
            for link in re.findall(r"\]\(([^)]+)\)", re.sub(r"`[^`]*`", "", line)):
                name, _, anchor = link.partition("#")
                target = self.path.parent / name if name else self.path
                if "://" not in link and (not target.exists() or (anchor and anchor not in Page(target).anchors())):
                    yield number, link
