"""Runs in Pyodide when the page is built, and writes its library with the loaded modules compiled.

Compiling those is two thirds of the time that Python takes to start.
"""

import importlib.util
import marshal
import sys
import zipfile

# The recorder needs these three, and learners often the others.
for module in ["ast", "dis", "tokenize", "bisect", "copy", "heapq", "random"]:
    importlib.import_module(module)
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
library = next(path for path in sys.path if path.endswith(".zip"))
# PEP 552: the flag 1 and a hash of eight bytes make a file that is not checked against its source.
HEADER = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile(library) as old, zipfile.ZipFile("/new.zip", "w", zipfile.ZIP_DEFLATED) as new:
    for name in old.namelist():
        path, content = f"{library}/{name}", old.read(name)
        if path in loaded:
            name, content = name + "c", HEADER + marshal.dumps(compile(content, path, "exec"))
        new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
