"""Running a probe in a fresh CPython, or in Pyodide under Node, and reading its peak memory."""

import json
import subprocess
import sys
from pathlib import Path

from patience.site.node import packages

ROOT = Path(__file__).parent.parent

_NODE = """
const [runtime, root, code] = process.argv.slice(1);
const { loadPyodide } = await import(runtime);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", root);
pyodide.runPython("import sys; sys.dont_write_bytecode = True; sys.path += ['/project', '/project/engine']");
const found = JSON.parse(pyodide.runPython(`${code}; json.dumps(found)`));
console.log(JSON.stringify({ ...found, megabytes: pyodide._module.HEAP8.length / 1e6 }));
"""
_PEAK = (
    "resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == 'darwin' else 1e6 / 1024)"
)


def probe(runtime: str, name: str, *arguments: object) -> dict[str, float]:
    """What a probe returns in "CPython" or "Pyodide", and the whole interpreter's peak memory."""
    code = f"import json; from benchmarks.probes import {name}; found = {name}(*{arguments!r})"
    if runtime == "Pyodide":
        module = (packages() / "pyodide" / "pyodide.mjs").as_uri()
        command = ["node", "--input-type=module", "-e", _NODE, module, str(ROOT), code]
    else:
        report = f"import resource, sys; print(json.dumps(found | {{'megabytes': {_PEAK}}}))"
        command = [sys.executable, "-c", f"{code}; {report}"]
    output = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    found: dict[str, float] = json.loads(output)
    return found
