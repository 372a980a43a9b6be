"""Share codes: a record, compressed and checksummed, in letters that survive a chat program."""

import base64
import re
import zlib

from rules.game import FormatError
from rules.record import Record, read_record, write_record

__all__ = ["read_code", "write_code"]

CODE_VERSION = 1
MAX_CODE_LENGTH = 400_000
MAX_UNPACKED_BYTES = 300_000

# What most records say, so that a code need not. Part of the format: it must never change.
_PHRASES = (
    b'"daily":"2027-01-01","undone":1,"assisted":true,"failures":1,"seconds":1,'
    b'{"version":1,"game":"number","setup":{"mode":"casual","extreme","difficulty":"very-hard",'
    b'"normal","clues":true,"seed":"daily/{"version":1,"game":"ball","setup":{"board":"'
    b'","title":"Level Endless ","generated":false},"moves":"L R U D '
    b'{"version":1,"game":"maze","setup":{"position":"P1 . . # . # # # . . . . +1 +2 +3 +4 +5 '
    b'+6 +7 +8 +9 x2 x3 ?+ ?- ?x2 ?x3 ?/2 ?/3 .\\n. # . P2","kinds":["human","medium","easy",'
    b'"hard"],"names":["",""],"generated":true},"moves":"d a s w '
)
_DAMAGED = "this share code is damaged or incomplete: copy all of it again"


def write_code(record: Record) -> str:
    packer = zlib.compressobj(9, wbits=-15, zdict=_PHRASES)
    body = packer.compress(write_record(record).encode("ascii")) + packer.flush()
    return f"tercet{CODE_VERSION}-{_letters(zlib.crc32(body).to_bytes(4) + body)}"


def read_code(text: str) -> Record:
    """The record in a code, however it was wrapped or quoted. Raises `FormatError`."""
    if len(text) > MAX_CODE_LENGTH:
        raise FormatError(f"a share code has at most {MAX_CODE_LENGTH:,} characters")
    found = re.search(r"tercet([0-9]{1,3})-(.*)", re.sub(r"[^a-z0-9-]", "", text.lower()))
    if not found:
        raise FormatError(f"this is not a share code: one begins with 'tercet{CODE_VERSION}-'")
    if int(found[1]) != CODE_VERSION:
        raise FormatError("this share code is damaged, or comes from a newer release of Tercet")
    letters = found[2].replace("-", "")
    try:
        packed = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        checksum, body = packed[:4], packed[4:]
        # The last letter has spare bits, so a change to it shows only on writing it again.
        if checksum != zlib.crc32(body).to_bytes(4) or _letters(packed) != letters:
            raise FormatError(_DAMAGED)
        unpacked = zlib.decompressobj(-15, _PHRASES).decompress(body, MAX_UNPACKED_BYTES + 1)
    except (ValueError, zlib.error) as error:
        raise FormatError(_DAMAGED) from error
    if len(unpacked) > MAX_UNPACKED_BYTES:
        raise FormatError(f"this share code unpacks past the limit of {MAX_UNPACKED_BYTES:,} bytes")
    return read_record(unpacked.decode("ascii", errors="replace"))


def _letters(packed: bytes) -> str:
    return base64.b32encode(packed).decode("ascii").rstrip("=").lower()
