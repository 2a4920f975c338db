// Starts Pyodide with JOB/library.zip as its standard library, and runs the packer in it.
import { loadPyodide } from "pyodide";

// Node's own report of an error would quote a megabyte of minified source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const job = process.argv[2];
const pyodide = await loadPyodide({
  stdLibURL: `${job}/library.zip`,
  // Without the columns of each instruction, compiled modules are a fifth smaller. Errors keep their line numbers.
  env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/job", job);
const wrong = pyodide.pyimport("packer").pack();
if (wrong) throw new Error(wrong);
