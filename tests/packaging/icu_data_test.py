"""Usage: icu_data_test.py LIBRARIES. Asks the ICU in that folder for the kinds of data that Diglot uses."""

import ctypes
import sys
from pathlib import Path

folder = Path(sys.argv[1])
# The data is loaded first, so that the others do not take the system's.
paths = [next(folder.glob(f"libicu{name}.so.*")) for name in ("data", "uc", "i18n")]
_, common, international = (ctypes.CDLL(str(path)) for path in paths)


def succeeds(library: ctypes.CDLL, function: str, *arguments: object) -> bool:
    status = ctypes.c_int(0)
    getattr(library, f"{function}_{paths[0].suffix[1:]}")(*arguments, ctypes.byref(status))
    # Not even a warning, by which ICU says that it fell back on other data.
    return status.value == 0


assert succeeds(international, "utrans_openU", "Han-Latin".encode("utf-16-le"), 9, 0, None, 0, None)
assert succeeds(international, "ucol_open", b"zh")
assert succeeds(common, "ucnv_open", b"GB18030")
assert succeeds(common, "u_charFromName", 0, b"EM DASH")
assert not succeeds(common, "ures_open", b"ICUDATA-unit", b"en"), "this is not the trimmed data"
