"""A quick reading of a PDF just as we drew it: each distinct piece of text, by the file's own font maps.

pdfium takes longer to read a long job than we take to draw it. So the proof tries this first, and turns to
pdfium for a file that has been rewritten since, and for anything that is not found here.
"""

import re
from itertools import pairwise

from zlib_ng import zlib_ng

# To a PDF reader this is a space. We write it on both sides of each piece of text, and nowhere else.
AROUND_TEXT = "\t"
_REFERENCE = re.compile(rb"([0-9]+) 0 R")
_FONT = re.compile(r"/(F[0-9]+\+[0-9]+) [0-9.]+ Tf")
# Brackets and backslashes inside our strings are always written as octal codes.
_STRING = re.compile(r"\(([^)]*)\)")
_FONT_MAP = re.compile(rb"/Name /(\S+) /Subtype /TrueType\s+/ToUnicode ([0-9]+) 0 R")
# No font has a code so high.
_BETWEEN, _BETWEEN_ESCAPED = "\uffff", "\\uffff"
_MAPPING = re.compile(rb"<([0-9A-F]{2})> <([0-9A-F]{4,8})>")


def skim(data: bytes) -> str:
    if b"ReportLab generated PDF document" not in data[-400:]:
        return ""
    objects = _objects(data)
    pieces: dict[bytes, None] = {}
    maps = {}
    for body in objects.values():
        if body.endswith(b"endstream\nendobj\n"):
            continue
        if font := _FONT_MAP.search(body):
            mappings = _MAPPING.findall(_stream(objects[font[2]]))
            maps[font[1].decode()] = {int(code, 16): _letter(letter) for code, letter in mappings}
        for page in _REFERENCE.findall(body.partition(b"/Kids")[2]) if b"/Type /Pages" in body else ():
            contents = _REFERENCE.findall(objects[page].partition(b"/Contents")[2])[0]
            pieces |= dict.fromkeys(_stream(objects[contents]).split(AROUND_TEXT.encode())[1::2])
    _, *parts = _FONT.split(b" ".join(pieces).decode("latin-1"))
    fonts, codes = parts[::2], [" ".join(_STRING.findall(shown)) for shown in parts[1::2]]
    # Each font's text is decoded in one go, and then dealt back into its order.
    decoded = {
        font: iter(_decoded([text for own, text in zip(fonts, codes, strict=True) if own == font], letters))
        for font, letters in maps.items()
    }
    return " ".join([next(decoded[font]) for font in fonts if font in decoded])


def _objects(data: bytes) -> dict[bytes, bytes]:
    table = int(data[data.rindex(b"startxref") :].split()[1])
    starts = sorted(map(int, re.findall(rb"([0-9]{10}) 00000 n", data[table:])))
    bodies = (data[start:end] for start, end in pairwise([*starts, table]))
    return {body[: body.index(b" ")]: body for body in bodies}


def _stream(body: bytes) -> bytes:
    head, _, packed = body.partition(b"stream\n")
    return zlib_ng.decompressobj().decompress(packed) if b"/FlateDecode" in head else packed


def _letter(code: bytes) -> str:
    return bytes.fromhex(code.decode()).decode("utf-16-be", "replace")


def _decoded(texts: list[str], letters: dict[int, str]) -> list[str]:
    codes = _BETWEEN_ESCAPED.join(texts).encode("latin-1").decode("unicode_escape", "replace")
    changed = {chr(code): letter for code, letter in letters.items() if chr(code) != letter}
    unlike = re.compile(f"[{re.escape(''.join(changed))}]") if changed else None
    return (unlike.sub(lambda code: changed[code[0]], codes) if unlike else codes).split(_BETWEEN)
