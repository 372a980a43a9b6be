"""Share codes: a record, compressed and checksummed, in letters that survive a chat program."""

import base64
import re
import unicodedata
import zlib
from itertools import islice

from rules.catalog import find_game
from rules.game import FormatError, extras_of
from rules.record import Record, read_record, write_record

__all__ = ["read_code", "write_code"]

CODE_VERSION = 2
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
_NEWER = "this share code is damaged, or comes from a newer release of Tercet"
_DASHES = "[\u2010-\u2015\u2212]"  # what a word processor makes of a hyphen
_MOST_TRIED = 8
_FEW_MOVES = 1000
_MOST_STATE_BYTES = 100_000_000


def write_code(record: Record) -> str:
    packer = zlib.compressobj(9, wbits=-15, zdict=_PHRASES)
    body = packer.compress(write_record(record).encode("ascii")) + packer.flush()
    return f"tercet{record.version}-{_letters(zlib.crc32(body).to_bytes(4) + body)}"


def read_code(text: str) -> Record:
    """The record in the first whole code of a message. Raises `FormatError`."""
    if len(text) > MAX_CODE_LENGTH:
        raise FormatError(f"a share code has at most {MAX_CODE_LENGTH:,} characters")
    dashed = re.sub(_DASHES, "-", unicodedata.normalize("NFKC", text).lower())
    bare = re.sub(r"[^a-z0-9-]", "", dashed)
    failure = FormatError("this is not a share code: one begins like 'tercet1-'")
    for start in islice(re.finditer(r"tercet([0-9]{1,3})-", bare), _MOST_TRIED):
        try:
            if not 1 <= int(start[1]) <= CODE_VERSION:
                raise FormatError(_NEWER)
            return within_limits(read_record(_unpack(bare[start.end() :].replace("-", ""))))
        except FormatError as error:
            failure = error
    raise failure


def _unpack(letters: str) -> str:
    """DEFLATE marks its own end, so whatever was written after the code is left unread."""
    letters = re.split("[0189]", letters, maxsplit=1)[0]  # Base32 has none of these
    packed = base64.b32decode(letters + "a" * (-len(letters) % 8), casefold=True)
    unpacker = zlib.decompressobj(-15, _PHRASES)
    try:
        unpacked = unpacker.decompress(packed[4:], MAX_UNPACKED_BYTES + 1)
    except zlib.error as error:
        raise FormatError(_DAMAGED) from error
    if len(unpacked) > MAX_UNPACKED_BYTES:
        raise FormatError(f"this share code unpacks past the limit of {MAX_UNPACKED_BYTES:,} bytes")
    body = packed[4 : len(packed) - len(unpacker.unused_data)]
    # Writing it again checks the checksum, and the spare bits of the last letter too.
    if not unpacker.eof or not letters.startswith(_letters(zlib.crc32(body).to_bytes(4) + body)):
        raise FormatError(_DAMAGED)
    return unpacked.decode("ascii", errors="replace")


def within_limits(record: Record) -> Record:
    """A session keeps every state, and a short code can ask for very many large ones."""
    moves = len(record.moves.split())
    if moves > _FEW_MOVES:
        game = find_game(record.game)
        start = game.start(game.read_setup(record.setup))
        if extras_of(game).state_bytes(start) * moves > _MOST_STATE_BYTES:
            raise FormatError(f"{moves:,} moves are too many for a position of this size")
    return record


def _letters(packed: bytes) -> str:
    return base64.b32encode(packed).decode("ascii").rstrip("=").lower()
