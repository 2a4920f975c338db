// Writes Pyodide's WebAssembly and its script into the folder given, without what only extension modules link to.
// As shipped it exports over 8,000 names, and binds each at every start. The site loads no extension.
import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const stock = (/** @type {string} */ name) => readFileSync(new URL(import.meta.resolve(`pyodide/${name}`)));
const BINDING = /([\w$]+)=Module\["\1"\]=wasmExports\["([^"]+)"\](?:\.value>>>0)?;?/g;

const script = stock("pyodide.asm.mjs").toString();
const wasm = new Uint8Array(stock("pyodide.asm.wasm"));
const compiled = new WebAssembly.Module(wasm);

/** How often each name occurs, apart from where the script binds it. */
const mentions = new Map();
const imports = WebAssembly.Module.imports(compiled).map(({ name }) => name);
for (const name of `${script.replace(BINDING, "")} ${stock("pyodide.mjs")} ${imports}`.split(/[^\w$]+/))
  mentions.set(name, (mentions.get(name) ?? 0) + 1);

// Each bound variable is mentioned once, where it is declared.
const bindings = [...script.matchAll(BINDING)];
const used = bindings.filter(([, variable, name]) => mentions.get(variable) > 1 || mentions.has(name));
const kept = new Set(used.map(([, , name]) => name));
const dropped = new Set(bindings.filter(([, , name]) => !kept.has(name)).map(([, variable]) => variable));
const lean = script
  .replace(BINDING, (binding, variable) => (dropped.has(variable) ? "" : binding))
  .replace(/\b([\w$]+),/g, (declared, variable) => (dropped.has(variable) ? "" : declared));
writeFileSync(`${process.argv[2]}/pyodide.asm.mjs`, lean);

// Only the features that it uses already, so that nothing newer is written back.
const { Features } = binaryen;
const module = binaryen.readBinary(wasm);
module.setFeatures(
  Features.BulkMemory |
    Features.BulkMemoryOpt |
    Features.ExceptionHandling |
    Features.Multivalue |
    Features.MutableGlobals |
    Features.NontrappingFPToInt |
    Features.ReferenceTypes |
    Features.SignExt,
);
for (const { name } of WebAssembly.Module.exports(compiled))
  if (!kept.has(name) && !mentions.has(name)) module.removeExport(name);
module.runPasses(["remove-unused-module-elements"]);
if (!module.validate()) throw new Error("Pyodide uses a feature of WebAssembly that is not listed in trim.js.");
writeFileSync(`${process.argv[2]}/pyodide.asm.wasm`, module.emitBinary());
