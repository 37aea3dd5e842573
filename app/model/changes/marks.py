"""Short names for values. Stored files hold them, so a value must get the same one in every release."""

from typing import Any

import msgspec

MARK_LENGTH = 12


def hashed(text: bytes) -> str:
    from hashlib import sha256

    return sha256(text).hexdigest()[:32]


def mark_of(content: Any) -> str:
    return hashed(msgspec.json.encode(content, order="sorted"))[:MARK_LENGTH]
