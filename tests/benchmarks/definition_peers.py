"""Prints the bytes a second at which another decoder reads a recording, by CPU time, and the packets that it found.

    definition_peers.py PEER DEFINITION STREAM

The time is from the file to every value. Loading the definition is not counted.
"""

import contextlib
import io
import logging
import runpy
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

Reader = Callable[[Path], int]


def cantools_reader(definition: Path) -> Reader:
    import can
    import cantools

    logging.disable(logging.WARNING)
    database = cantools.database.load_file(definition, strict=False)
    messages = {message.frame_id: message for message in database.messages}

    def read(stream: Path) -> int:
        frames = 0
        for frame in can.CanutilsLogReader(stream):
            frames += 1
            if message := messages.get(frame.arbitration_id):
                message.decode(bytes(frame.data), decode_choices=False, allow_truncated=True)
        return frames

    return read


def pymavlink_reader(definition: Path) -> Reader:
    from pymavlink.generator import mavgen

    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        module = f"{folder}/dialect.py"
        mavgen.mavgen(mavgen.Opts(module, wire_protocol="2.0", language="Python3", validate=False), [str(definition)])
        parser = runpy.run_path(module)["MAVLink"](None)
    parser.robust_parsing = True

    def read(stream: Path) -> int:
        with stream.open("rb") as file:
            return sum(len(parser.parse_buffer(piece) or []) for piece in iter(lambda: file.read(4096), b""))

    return read


def asterix_reader(_: Path) -> Reader:
    """Its definitions are built in. It cuts records into items and subitems, and converts none."""
    from asterix import base, generated

    categories = {34: generated.Cat_034_1_29, 48: generated.Cat_048_1_31}

    def read(stream: Path) -> int:
        # RawDatablock.parse() recurses for each block.
        rest, blocks = base.Bits.from_bytes(stream.read_bytes()), 0
        while len(rest):
            block, rest = base.RawDatablock.parse_single(rest)
            if isinstance(records := categories[block.get_category()].cv_uap.parse(block.get_raw_records()), Exception):
                raise records
            blocks += 1
        return blocks

    return read


READERS = {"cantools": cantools_reader, "pymavlink": pymavlink_reader, "asterix": asterix_reader}


def main() -> None:
    read, stream = READERS[sys.argv[1]](Path(sys.argv[2])), Path(sys.argv[3])
    start = time.process_time()
    packets = read(stream)
    print(stream.stat().st_size / (time.process_time() - start), packets)


if __name__ == "__main__":
    main()
