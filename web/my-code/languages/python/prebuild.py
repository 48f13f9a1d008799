"""Run by the build, in Pyodide: adds bytecode to the standard library's archive, and gives its bytes.

Pyodide ships sources alone, and most of its start goes in compiling those that it imports.
"""

import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

# What the harness and solutions import, beyond what Pyodide does.
import bisect, copy, datetime, heapq, queue, random, signal, statistics, string, threading

# The flag says that the source need not be compared with it.
HEADER = importlib.util.MAGIC_NUMBER + b"\1" + bytes(11)

library = next(path for path in sys.path if path.endswith(".zip"))
imported = {getattr(module, "__file__", None) for module in sys.modules.values()}
result = Path("library.zip")
result.write_bytes(Path(library).read_bytes())
with zipfile.ZipFile(result, "a") as archive:
    for name in archive.namelist():
        if (path := f"{library}/{name}") in imported:
            code = marshal.dumps(compile(archive.read(name), path, "exec"))
            archive.writestr(zipfile.ZipInfo(f"{name}c"), HEADER + code, zipfile.ZIP_DEFLATED)

result.read_bytes()
