"""Check and settle game records of 干瞪眼 and 跑得快.

Only the names in `__all__` are public. The submodules may change in any release.
"""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .api import check_file, check_text
    from .results.public import Finding, Game, Settlement
    from .table import IllegalPlay, Table

__version__ = "2.0.0"
__all__ = ["Finding", "Game", "IllegalPlay", "Settlement", "Table", "check_file", "check_text"]


def __dir__() -> list[str]:
    return [*__all__, "__version__"]


if not TYPE_CHECKING:
    # The command line never needs these, and starts sooner without them.
    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        if name in ("IllegalPlay", "Table"):
            from . import table

            return getattr(table, name)
        from . import api
        from .results import public

        return getattr(api if hasattr(api, name) else public, name)
