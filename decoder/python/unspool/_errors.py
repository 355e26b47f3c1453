class Error(Exception):
    """A schema, a recording, a name or the GPU failed."""

    __module__ = "unspool"


class SchemaError(Error):
    """A schema cannot be used. The text lists every error; `file`, `line` and `column` are the first one's.

    Lines and columns count from 1, and are 0 for the file as a whole.
    """

    __module__ = "unspool"

    def __init__(self, text: str, file: str = "", line: int = 0, column: int = 0) -> None:
        super().__init__(text)
        self.file = file
        self.line = line
        self.column = column


class QueryError(Error):
    """A filter or a term is wrong. The text shows where."""

    __module__ = "unspool"
