"""The licence of each thing that the app bundles."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

from trimming import is_from_the_system

_QT = ("pyside6_essentials", "shiboken6")  # their wheels have no licence file, so we keep those


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)


def _add_package(folder: Path, name: str) -> str:
    package = distribution(name)
    files = [
        x for x in package.files or () if re.search(r"(?i)\.dist-info/.*(licen|copying|notice)", x.as_posix())
    ]
    if not files and package.name.lower().replace("-", "_") not in _QT:
        raise SystemExit(f"{name} is bundled, and has no licence file.")
    for file in files:
        _copy(
            Path(file.locate()),
            folder.joinpath(package.name, *(x for x in file.parts[1:] if x != "licenses")),
        )
    return f"{package.name} {package.version}"


def _add_debian_library(folder: Path, path: str) -> str:
    owner = subprocess.check_output(["dpkg-query", "--search", f"*/{Path(path).resolve().name}"], text=True)
    name = owner.split(":")[0]
    _copy(Path("/usr/share/doc", name, "copyright"), folder / name / "copyright")
    return name


def write_licences(folder: Path, modules: Iterable[str], libraries: Iterable[str]) -> None:
    shutil.copytree(Path(__file__).with_name("licences"), folder)
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    _copy(
        next(file for place in places for file in place.glob("LICENSE*.txt")),
        folder / "Python" / "LICENSE.txt",
    )
    owners = packages_distributions()
    packages = {name for module in modules for name in owners.get(module.split(".")[0], ())} - {"indexcalc"}
    listed = {
        f"Python {sys.version.split()[0]}",
        *(_add_package(folder, name) for name in packages | {"pyinstaller"}),
        *(_add_debian_library(folder, path) for path in filter(is_from_the_system, libraries)),
    }
    with (folder / "README.txt").open("a", encoding="utf-8") as file:
        file.writelines(f"    {name}\n" for name in sorted(listed, key=str.lower))
