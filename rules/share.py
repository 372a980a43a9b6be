"""Share codes: a record, compressed, checksummed and Base32-encoded to be pasted into a chat."""

import base64
import re
import unicodedata
import zlib
from itertools import islice

from rules.catalog import find_game
from rules.game import FormatError, extras_of
from rules.record import Record, read_record, write_record

__all__ = ["read_code", "write_code"]

CODE_VERSION = 3
MAX_CODE_LENGTH = 400_000
MAX_UNPACKED_BYTES = 300_000

# Text that most records contain, given to DEFLATE in advance to make codes shorter. It is part of
# the format, so it must never change.
_PRESET_DICTIONARY = (
    b'"daily":"2027-01-01","undone":1,"assisted":true,"failures":1,"seconds":1,'
    b'{"version":1,"game":"number","setup":{"mode":"casual","extreme","difficulty":"very-hard",'
    b'"normal","clues":true,"seed":"daily/{"version":1,"game":"ball","setup":{"board":"'
    b'","title":"Level Endless ","generated":false},"moves":"L R U D '
    b'{"version":1,"game":"maze","setup":{"position":"P1 . . # . # # # . . . . +1 +2 +3 +4 +5 '
    b'+6 +7 +8 +9 x2 x3 ?+ ?- ?x2 ?x3 ?/2 ?/3 .\\n. # . P2","kinds":["human","medium","easy",'
    b'"hard"],"names":["",""],"generated":true},"moves":"d a s w '
)
_DAMAGED = "this share code is damaged or incomplete: copy all of it again"
_NEWER = "this share code is damaged, or comes from a newer release of Tercet"
_DASHES = "[\u2010-\u2015\u2212]"  # a word processor may turn a hyphen into one of these
# How many apparent codes in one message are tried before giving up.
_MAX_CODES_TRIED = 8
# `within_limits` accepts a record with up to this many moves without estimating its memory.
_UNCHECKED_MOVES = 1000
_MAX_STATE_BYTES = 100_000_000


def write_code(record: Record) -> str:
    """Return the share code for a record."""
    packer = zlib.compressobj(9, wbits=-15, zdict=_PRESET_DICTIONARY)
    body = packer.compress(write_record(record).encode("ascii")) + packer.flush()
    return f"tercet{CODE_VERSION}-{_base32(zlib.crc32(body).to_bytes(4) + body)}"


def read_code(text: str) -> Record:
    """Return the record of the first valid share code in `text`, which may be a whole message.

    Raises `FormatError` if there is none.
    """
    if len(text) > MAX_CODE_LENGTH:
        raise FormatError(f"a share code has at most {MAX_CODE_LENGTH:,} characters")
    dashed = re.sub(_DASHES, "-", unicodedata.normalize("NFKC", text).lower())
    bare = re.sub(r"[^a-z0-9-]", "", dashed)
    failure = FormatError(f"this is not a share code: one begins like 'tercet{CODE_VERSION}-'")
    for start in islice(re.finditer(r"tercet([0-9]{1,3})-", bare), _MAX_CODES_TRIED):
        try:
            if not 1 <= int(start[1]) <= CODE_VERSION:
                raise FormatError(_NEWER)
            return within_limits(read_record(_unpack(bare[start.end() :].replace("-", ""))))
        except FormatError as error:
            failure = error
    raise failure


def _unpack(letters: str) -> str:
    """Decode, decompress and verify the letters of a code, and return the record's JSON.

    DEFLATE marks its own end, so any text after the code is ignored.
    """
    letters = re.split("[0189]", letters, maxsplit=1)[0]  # Base32 has none of these
    packed = base64.b32decode(letters + "a" * (-len(letters) % 8), casefold=True)
    unpacker = zlib.decompressobj(-15, _PRESET_DICTIONARY)
    try:
        unpacked = unpacker.decompress(packed[4:], MAX_UNPACKED_BYTES + 1)
    except zlib.error as error:
        raise FormatError(_DAMAGED) from error
    if len(unpacked) > MAX_UNPACKED_BYTES:
        raise FormatError(f"this share code unpacks past the limit of {MAX_UNPACKED_BYTES:,} bytes")
    body = packed[4 : len(packed) - len(unpacker.unused_data)]
    # Encoding the body again verifies both the checksum and the spare bits of the last letter.
    if not unpacker.eof or not letters.startswith(_base32(zlib.crc32(body).to_bytes(4) + body)):
        raise FormatError(_DAMAGED)
    return unpacked.decode("ascii", errors="replace")


def within_limits(record: Record) -> Record:
    """Return `record`, or raise `FormatError` if replaying it would use too much memory.

    A session keeps every state, and a short code can describe very many large ones.
    """
    moves = len(record.moves.split())
    if moves > _UNCHECKED_MOVES:
        game = find_game(record.game)
        start = game.start(game.read_setup(record.setup))
        if extras_of(game).state_bytes(start) * moves > _MAX_STATE_BYTES:
            raise FormatError(f"{moves:,} moves are too many for a position of this size")
    return record


def _base32(packed: bytes) -> str:
    return base64.b32encode(packed).decode("ascii").rstrip("=").lower()
