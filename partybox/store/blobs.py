"""Values as they lie in the database: MessagePack inside zlib, whose checksum shows damage."""

import zlib
from typing import Any

import msgspec

from partybox.language import tr
from partybox.store.errors import StoreError

_FASTEST = 1


def encode(value: object) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(value), _FASTEST)


def decode(blob: bytes, kind: Any) -> Any:
    """The value, checked against its type. The error never quotes it: it may hold a secret."""
    try:
        return msgspec.msgpack.decode(zlib.decompress(blob), type=kind)
    except (zlib.error, msgspec.DecodeError, TypeError, ValueError):
        raise StoreError(tr("Some saved data is damaged and cannot be read.")) from None
