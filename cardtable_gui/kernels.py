"""The one way in which this project compiles Python with Numba."""

import hashlib
import pickle
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import CodeType, FunctionType, ModuleType
from typing import Any, TypeVar, cast, overload

import numba
import numpy as np
from numba.core.caching import FunctionCache, IndexDataCacheFile
from numba.extending import is_jitted, register_jitable

F = TypeVar("F", bound=Callable[..., Any])

_compilable: set[Callable[..., Any]] = set()


@overload
def kernel(function: F, /) -> F: ...
@overload
def kernel(**options: Any) -> Callable[[F], F]: ...
def kernel(function: F | None = None, /, **options: Any) -> F | Callable[[F], F]:
    """`numba.njit`, free of the GIL and cached on disk. Use it bare or with njit's options."""

    def compile_(plain: F) -> F:
        compiled = numba.njit(**{"nogil": True, "no_cfunc_wrapper": True, **options})(plain)
        # Numba tries NUMBA_CACHE_DIR, __pycache__ and the user's cache folder. If none can be
        # written it raises, and the kernel is then compiled afresh in each process.
        with suppress(RuntimeError):
            compiled._cache = _DependencyCache(plain)
        return cast(F, compiled)

    return compile_ if function is None else compile_(function)


def compilable(*functions: Callable[..., Any]) -> None:
    """Let kernels call these plain functions. List the functions that they call, too."""
    for function in functions:
        if function not in _compilable:
            _compilable.add(function)
            register_jitable(function)


class _DependencyCache(FunctionCache):  # type: ignore[misc]
    """Numba watches only a kernel's own file; this also watches what it takes from others."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _LabelledFiles(self._cache_path, self._impl.filename_base, stamp)

    def _index_key(self, signature: Any, codegen: Any) -> tuple[Any, ...]:
        digest = hashlib.sha256()
        for part in _ingredients(self._py_func.__code__, self._py_func.__globals__, set()):
            digest.update(part)
        return (*super()._index_key(signature, codegen), digest.hexdigest())

    def save_overload(self, signature: Any, compiled: Any) -> None:
        # On a full disk the kernel has compiled all the same.
        with suppress(OSError):
            super().save_overload(signature, compiled)


class _LabelledFiles(IndexDataCacheFile):  # type: ignore[misc]
    """Each file of machine code says what it was compiled from, and is used only for that.

    Numba writes its index first and reuses file names. So after a kill, a full disk or a race with
    another process, the index can point to some other version's code.
    """

    def save(self, key: Any, data: Any) -> None:
        super().save(key, (self._label(key), data))

    def load(self, key: Any) -> Any:
        stored = super().load(key)
        return stored[1] if stored and stored[0] == self._label(key) else None

    def _label(self, key: Any) -> tuple[Any, ...]:
        return self._version, self._source_stamp, key


def _ingredients(code: CodeType, scope: dict[str, Any], seen: set[CodeType]) -> Iterator[bytes]:
    """The code and constants that Numba bakes into a kernel, followed through its calls."""
    if code in seen:
        return
    seen.add(code)
    yield code.co_code + repr(code.co_names).encode()
    values = [*code.co_consts, *(scope[name] for name in code.co_names if name in scope)]
    for module in [value for value in values if isinstance(value, ModuleType)]:
        values += [vars(module)[name] for name in code.co_names if name in vars(module)]
    for value in values:
        if is_jitted(value):
            yield from _ingredients(value.py_func.__code__, value.py_func.__globals__, seen)
        elif isinstance(value, FunctionType) and value in _compilable:
            yield from _ingredients(value.__code__, value.__globals__, seen)
        elif isinstance(value, CodeType):
            yield from _ingredients(value, scope, seen)
        elif isinstance(value, int | float | str | tuple | np.generic | np.ndarray):
            yield pickle.dumps(value) if isinstance(value, np.ndarray) else repr(value).encode()
