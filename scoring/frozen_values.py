"""Points by key, which cannot be changed."""

from typing import Any, NoReturn, TypeVar

Key = TypeVar("Key")


class FrozenValues(dict[Key, int]):
    """Unlike `MappingProxyType`, it survives `deepcopy`, `pickle` and `dataclasses.asdict`."""

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise TypeError("rules cannot be changed; derive new ones with dataclasses.replace")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (dict(self),)
