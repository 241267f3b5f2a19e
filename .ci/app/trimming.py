"""What PyInstaller finds, and the app does without."""

import re
import sys
from pathlib import Path

Entry = tuple[str, str, str]  # its place in the app, its source, and its kind

UNUSED_MODULES = [
    # For developers, or the network. Readline is also under the GPL.
    *("_pytest", "doctest", "hypothesis", "mypy", "pygments", "pytest", "setuptools", "tkinter"),
    *("_hashlib", "_ssl", "curses", "readline", "ssl"),
    *("numba.cuda", "numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool", "numpy.f2py", "pyqtgraph.opengl"),
    *(f"PySide6.Qt{part}" for part in ("DBus", "Network", "Test", "UiTools")),
]
_PLUGIN = r".*/plugins/"
_PLUGINS_USED = (
    r"platforms/(lib)?q(cocoa|offscreen|wayland|windows|xcb)|platformthemes/libqxdg|platforminputcontexts/"
    r"lib(compose|ibus)|(iconengines|imageformats)/(lib)?qsvg|printsupport/|wayland-(decoration|shell)"
)
_UNUSED = r"/translations/|opengl32sw|Qt6?(EglFS|EglFs|Network|Pdf|Qml|Quick|Test|Virtual)|colors/maps/"
# Of a Linux machine's own libraries, those that a desktop may lack. The rest must be the user's, to match
# their fonts and drivers.
_BROUGHT = r"lib(bz2|ffi|lzma|python|sqlite3|xkbcommon|xcb-(cursor|icccm|image|keysyms|render-util|util|xkb))"


def is_from_the_system(source: str) -> bool:
    return sys.platform == "linux" and bool(re.match(r"(/usr)?/lib[^/]*/(?!python)", source))


def _is_used(place: str, source: str) -> bool:
    if is_from_the_system(source):
        return bool(re.match(_BROUGHT, place))
    if re.match(_PLUGIN, place):
        return bool(re.match(f"{_PLUGIN}({_PLUGINS_USED})", place))
    return not re.search(_UNUSED, place)


def trimmed(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_used(Path(entry[0]).as_posix(), entry[1])]
