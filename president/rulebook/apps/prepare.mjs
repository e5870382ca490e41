// node prepare.mjs PACKAGE TARGET: turns Pyodide's npm package into the files that the site serves.
//
// Most of Pyodide's start is spent compiling the same standard modules, on every page load. Only Pyodide's
// own Python can write their bytecode, so it does that here, once.
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const [source, target] = process.argv.slice(2).map((path) => resolve(path));
mkdirSync(target);

// Not every web server knows that .mjs is JavaScript.
copyFileSync(join(source, "pyodide.mjs"), join(target, "pyodide.js"));
copyFileSync(join(source, "pyodide.asm.mjs"), join(target, "pyodide.asm.js"));
// Nor does every server compress WebAssembly, and this makes it a third of the size. The worker unpacks it.
writeFileSync(join(target, "pyodide.asm.wasm.gzip"), gzipSync(readFileSync(join(source, "pyodide.asm.wasm"))));

const { info } = JSON.parse(readFileSync(join(source, "pyodide-lock.json"), "utf8"));
writeFileSync(join(target, "pyodide-lock.json"), JSON.stringify({ info, packages: {} }));

const { version, license, homepage } = JSON.parse(readFileSync(join(source, "package.json"), "utf8"));
writeFileSync(
  join(target, "NOTICE.txt"),
  `Pyodide ${version}, licensed under ${license}. Source: ${homepage}\n` +
    `It contains Python ${info.python}, under the Python Software Foundation License. ` +
    "Parts of the standard library are left out here, and parts are compiled to bytecode.\n",
);

const { loadPyodide } = await import(pathToFileURL(join(source, "pyodide.mjs")));
const pyodide = await loadPyodide();
pyodide.runPython(`
import importlib.util, marshal, sys, zipfile
import difflib, getpass, hashlib, pickle, pkgutil  # what lark and president add to Pyodide's own imports

UNUSED = tuple("""
    _pyrepl/ email/ html/ http/ multiprocessing/ sqlite3/ tomllib/ unittest/ wsgiref/ xml/ xmlrpc/ zoneinfo/
    _pydatetime _pydecimal _pyio argparse bdb configparser doctest ftplib imaplib mailbox optparse pdb
    pickletools plistlib poplib pydoc smtplib urllib/request webbrowser
    encodings/cp1 encodings/cp7 encodings/cp8 encodings/iso encodings/mac
""".split())
UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(12, "little")

library = next(path for path in sys.path if path.endswith(".zip"))
loaded = {getattr(module, "__file__", None) for module in sys.modules.values()}
with zipfile.ZipFile(library) as whole, zipfile.ZipFile("/slim.zip", "w") as slim:
    for name in whole.namelist():
        content = whole.read(name)
        if f"{library}/{name}" in loaded:
            # Pyodide reads its own docstrings.
            code = compile(content, name, "exec", optimize=0 if "pyodide" in name else 2)
            name, content = f"{name}c", UNCHECKED + marshal.dumps(code)
        elif name.startswith(UNUSED):
            continue
        slim.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
`);
writeFileSync(join(target, "python_stdlib.zip"), pyodide.FS.readFile("/slim.zip"));
