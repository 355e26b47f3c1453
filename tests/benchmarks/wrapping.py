"""Puts packets into carriers: captures of UDP and TCP, and CCSDS frames after 131.0-B, 132.0-B and 732.0-B."""

import struct
from collections.abc import Iterator

PCAP_HEADER = struct.pack("<IHHiIII", 0xA1B2C3D4, 2, 4, 0, 0, 65535, 1)
FRAME_LENGTH = 892
INTERLEAVE = 4


def space_packets(stream: bytes) -> Iterator[bytes]:
    at = 0
    while at < len(stream):
        length = 7 + int.from_bytes(stream[at + 4 : at + 6], "big")
        yield stream[at : at + length]
        at += length


def pieces(data: bytes, size: int) -> list[bytes]:
    return [data[at : at + size] for at in range(0, len(data), size)]


def record(number: int, protocol: int, payload: bytes) -> bytes:
    ip = struct.pack(">BBHIBBHII", 0x45, 0, 20 + len(payload), 0x4000, 64, protocol, 0, 0x0A000001, 0x0A000002)
    frame = bytes(12) + b"\x08\x00" + ip + payload
    return struct.pack("<IIII", 1_700_000_000, number, len(frame), len(frame)) + frame


def udp_records(packets: list[bytes], per_datagram: int) -> bytes:
    datagrams = (b"".join(packets[at : at + per_datagram]) for at in range(0, len(packets), per_datagram))
    return b"".join(
        record(number, 17, struct.pack(">HHHH", 5000, 6000, 8 + len(data), 0) + data)
        for number, data in enumerate(datagrams)
    )


def tcp_records(data: bytes, swap_every: int) -> bytes:
    """A connection from SYN to FIN, whose sequence numbers wrap. Some segments change places with the next."""
    first, size, syn, fin = 2**32 - 5000, 1448, 2, 1
    segments = [(first + number * size, 0, piece) for number, piece in enumerate(pieces(data, size))]
    for at in range(0, len(segments) - 1, swap_every):
        segments[at], segments[at + 1] = segments[at + 1], segments[at]
    return b"".join(
        record(number, 6, struct.pack(">HHIIBBHI", 5000, 6000, sequence % 2**32, 0, 0x50, flags, 65535, 0) + piece)
        for number, (sequence, flags, piece) in enumerate(
            [(first - 1, syn, b""), *segments, (first + len(data), fin, b"")]
        )
    )


def transfer_frames(packets: list[bytes], is_aos: bool) -> list[bytes]:
    """On virtual channel 5. An idle packet or several fill them up to a multiple of 256, where TM's counter wraps."""
    zone = FRAME_LENGTH - (8 if is_aos else 6)
    room = -(sum(map(len, packets)) + 7) % (256 * zone) + 7
    packets = list(packets)
    while room:
        length = room if room < 2000 else 1000
        packets.append(struct.pack(">HHH", 2047, 0xC000, length - 7) + bytes(length - 6))
        room -= length
    pointers: dict[int, int] = {}
    at = 0
    for packet in packets:
        pointers.setdefault(at // zone, at % zone)
        at += len(packet)

    def header(number: int, pointer: int) -> bytes:
        if is_aos:
            return struct.pack(">HIH", 1 << 14 | 42 << 6 | 5, number << 8, pointer)
        return struct.pack(">HBBH", 42 << 4 | 5 << 1, number % 256, number % 256, 0x1800 | pointer)

    return [header(n, pointers.get(n, 2047)) + data for n, data in enumerate(pieces(b"".join(packets), zone))]


def parity_steps() -> list[int]:
    """Each symbol times the generator of Reed-Solomon (255,223) without its first term, in the conventional basis."""
    powers = [1]
    for _ in range(254):
        powers.append(powers[-1] << 1 ^ (0x187 if powers[-1] & 0x80 else 0))
    logs = {power: exponent for exponent, power in enumerate(powers)}

    def times(a: int, b: int) -> int:
        return powers[(logs[a] + logs[b]) % 255] if a and b else 0

    generator = [1]
    for root in (powers[11 * j % 255] for j in range(112, 144)):
        generator = [a ^ times(b, root) for a, b in zip([*generator, 0], [0, *generator], strict=True)]
    return [int.from_bytes(bytes(times(symbol, term) for term in generator[1:]), "big") for symbol in range(256)]


def cadus(frames: list[bytes]) -> bytes:
    """With Reed-Solomon parity, and randomized."""
    steps = parity_steps()
    length = 255 * INTERLEAVE
    bits = [1] * 8
    while len(bits) < 8 * length:
        bits.append(bits[-1] ^ bits[-3] ^ bits[-5] ^ bits[-8])
    randomizer = int("".join(map(str, bits)), 2)

    def cadu(frame: bytes) -> bytes:
        block = bytearray(frame.ljust(length))
        for word in range(INTERLEAVE):
            rest = 0
            for symbol in frame[word::INTERLEAVE]:
                rest = (rest << 8) % (1 << 256) ^ steps[rest >> 248 ^ symbol]
            block[FRAME_LENGTH + word :: INTERLEAVE] = rest.to_bytes(32, "big")
        return b"\x1a\xcf\xfc\x1d" + (int.from_bytes(block, "big") ^ randomizer).to_bytes(length, "big")

    return b"".join(map(cadu, frames))


TM = f"tm:length={FRAME_LENGTH}"
AOS = f"aos:length={FRAME_LENGTH}"
CADU = f"cadu:length={FRAME_LENGTH},randomized,rs={INTERLEAVE},basis=conventional"
