"""Progress bars, and tables for a notebook."""

import html
from collections.abc import Callable, Iterable, Sequence
from typing import Any

Progress = bool | Callable[[float], object]

MOST_ROWS = 200


class _Bar:
    def __init__(self, title: str) -> None:
        self._title = title
        self._bar: Any = None

    def __call__(self, share: float) -> None:
        if self._bar is None:
            from tqdm.auto import tqdm

            self._bar = tqdm(desc=self._title, total=1000, bar_format="{l_bar}{bar}| {elapsed}<{remaining}")
        self._bar.update(int(1000 * share) - self._bar.n)
        if share == 1:
            self._bar.close()


def follower(progress: Progress, title: str) -> Callable[[float], object] | None:
    """What one piece of work is to tell the share that it has done."""
    return progress if callable(progress) else _Bar(title) if progress else None


def html_table(caption: str, titles: Sequence[str], rows: Sequence[Iterable[object]]) -> str:
    def row(tag: str, cells: Iterable[object]) -> str:
        return "".join(f'<{tag} style="text-align: left">{html.escape(str(cell))}</{tag}>' for cell in cells)

    shown = [*rows[:MOST_ROWS], *([[f"{len(rows) - MOST_ROWS} more"]] if len(rows) > MOST_ROWS else [])]
    body = "".join(f"<tr>{row('td', cells)}</tr>" for cells in shown)
    return f"<p>{html.escape(caption)}</p><table><tr>{row('th', titles)}</tr>{body}</table>"
