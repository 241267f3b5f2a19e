# PyInstaller's recipe: two programs that share one folder of libraries. build.py runs it.
import sys
from pathlib import Path

from indexcalc import __version__

HERE = Path(SPECPATH)
ROOT, STAGE = HERE.parent.parent, Path(workpath).parent
sys.path.insert(0, str(HERE))
from licence_folder import write_licences
from trimming import UNUSED_MODULES, trimmed

found = Analysis(
    [str(HERE / "start.py")],
    pathex=[str(HERE), str(ROOT)],
    hiddenimports=["gui.launch", "numba._devicearray", "pandas"],  # which are imported by name
    datas=[
        (str(ROOT / "data" / "*.csv"), "indexcalc/data"),
        (str(ROOT / "gui" / "icon.svg"), "gui"),
        (str(STAGE / "fingerprint.txt"), "indexcalc"),
        (str(STAGE / "kernels"), "kernels"),
    ],
    excludes=UNUSED_MODULES,
)
binaries, datas = trimmed(found.binaries), trimmed(found.datas)
write_licences(STAGE / "licences", [name for name, *_ in found.pure], [source for _, source, _ in binaries])

icon = next((str(path) for path in STAGE.glob("icon.*")), None)
modules = PYZ(found.pure)
programs = [
    EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon, upx=False)
    for name, console in (("indexcalc-gui", False), ("indexcalc", True))
]
folder = COLLECT(*programs, binaries, datas, name="indexcalc", upx=False)
if sys.platform == "darwin":
    # It would take its manner from the last program, which is the console's.
    about = {"CFBundleExecutable": "indexcalc-gui", "LSBackgroundOnly": False, "NSHighResolutionCapable": True}
    BUNDLE(folder, name="indexcalc.app", icon=icon, version=__version__, info_plist=about)
