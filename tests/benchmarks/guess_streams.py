"""Random schemas whose packets have a sync word, a length field or a fixed length, for the benchmark of `guess`."""

import random
from dataclasses import dataclass

FRAMINGS = ("fixed", "sync+fixed", "length", "sync+length", "sync+kind")
CHECKSUMS = (
    ("crc8", 8),
    ("crc16-ccitt", 16),
    ("crc16-modbus", 16),
    ("crc24q", 24),
    ("crc32", 32),
    ("crc32c", 32),
    ("sum", 8),
    ("sum", 16),
    ("xor", 8),
    ("internet", 16),
    ("fletcher8", 16),
    ("sum32-be", 32),
)


@dataclass
class Case:
    framing: str
    schema: str
    options: list[str]
    """For `generate`."""
    has_checksum: bool
    cut_start: int
    cut_end: int


def element(name: str, kind: str, **attributes: object) -> str:
    more = "".join(f' {key.rstrip("_")}="{value}"' for key, value in attributes.items())
    return f'<element name="{name}" type="{kind}"{more}/>'


def values(rng: random.Random, stem: str, least: int, most: int) -> tuple[str, int]:
    """Some elements, and their bytes."""
    text, size = "", 0
    for i in range(rng.randint(least, most)):
        kind, count = rng.choice(
            [
                ("u8", 1),
                ("u16", 2),
                ("i16", 2),
                ("u32", 4),
                ("i32", 4),
                ("f32", 4),
                ("f64", 8),
                ("string", 8),
                ("bytes", 5),
                ("array", rng.choice([8, 32, 200])),
            ]
        )
        name = f"{stem}{i}"
        if kind == "array":
            text += element(name, "i16", count=count // 2)
        else:
            text += element(name, kind, size=count) if kind in ("string", "bytes") else element(name, kind)
        size += count
    return text, size


def make(seed: int) -> Case:
    rng = random.Random(seed)
    framing = FRAMINGS[seed % len(FRAMINGS)]
    has_sync = framing.startswith("sync")
    noise = rng.random() < 0.3 and framing != "fixed"
    sync = rng.randbytes(rng.choice([1, 2, 2, 3, 4])) if has_sync else b""
    header = [(element("type", "u8", valid="type &lt; 12"), 1)] if framing == "sync+kind" or rng.random() < 0.6 else []
    has_kinds = bool(header)
    for name, kind, size in (("counter", "u16", 2), ("time", "u32", 4), ("flags", "u8", 1)):
        if rng.random() < 0.55 or (framing == "fixed" and name == "counter"):
            header.append((element(name, kind), size))
    scale = rng.choice([1, 1, 1, 2, 4])
    if framing.endswith("length"):
        bits = rng.choice([8, 8, 16, 16, 16, 32, 10, 12])
        parts = [element("length", "uint", bits=bits)] + [element("spare", "uint", bits=16 - bits)] * (bits % 8 != 0)
        header.append(("".join(rng.sample(parts, len(parts))), (bits + 7) // 8))
    rng.shuffle(header)
    head = (element("sync", "bytes", size=len(sync), const=sync.hex()) if sync else "") + "".join(t for t, _ in header)
    head_bytes = len(sync) + sum(size for _, size in header)

    tail, tail_bytes = "", 0
    if has_checksum := rng.random() < 0.5:
        name, bits = rng.choice(CHECKSUMS)
        tail, tail_bytes = element("sum", f"u{bits}", checksum=name, from_=rng.choice([0, len(sync)])), bits // 8
    if rng.random() < 0.15:
        tail, tail_bytes = tail + element("end", "u8", const=rng.randrange(1, 256)), tail_bytes + 1

    bodies = [values(rng, "v", 2, 10) for _ in range(rng.randint(2, 6) if has_kinds else 1)]
    size_term = ""
    if framing.endswith("fixed"):
        size_term = str(max(size for _, size in bodies))
    elif framing.endswith("length"):
        uncounted = rng.choice([0, 0, 1, -head_bytes - tail_bytes, -tail_bytes])
        size_term = f"length * {scale} + {uncounted}"
        if not has_kinds or rng.random() < 0.4 or scale != 1:
            bodies = [(values(rng, "v", 0, 3)[0] + element("data", "u8", count="*"), 0) for _ in bodies]
    structures = "".join(f'<structure name="K{i}">{text}</structure>' for i, (text, _) in enumerate(bodies))
    sized = f' size="{size_term}"' if size_term else ""
    if has_kinds:
        keys = rng.sample(range(12), len(bodies))
        head = head.replace("type &lt; 12", " or ".join(f"type == {key}" for key in keys))
        cases = "".join(f'<case value="{key}" type="K{i}"/>' for i, key in enumerate(keys))
        body = f'<switch name="body" on="type"{sized}>{cases}</switch>'
    else:
        body = f'<element name="body" type="K0"{sized}/>'
    preamble = f"<preamble>{element('title', 'bytes', size=rng.randint(4, 300))}</preamble>" * (rng.random() < 0.15)
    endian = rng.choice(["big", "little"])
    schema = f'<schema endian="{endian}">{structures}{preamble}<packet>{head}{body}{tail}</packet></schema>'

    options = ["--size", rng.choice(["32K", "200K", "2M"]), "--seed", str(seed)] + ["--noise"] * noise
    if (has_sync or (framing == "length" and has_kinds)) and rng.random() < 0.35:
        options += ["--damage", rng.choice(["0.001", "0.005"])]
    cut_start = rng.randint(1, 9) if has_sync and not preamble and rng.random() < 0.2 else 0
    return Case(framing, schema, options, has_checksum, cut_start, rng.randint(1, 9) if rng.random() < 0.2 else 0)
