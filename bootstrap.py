"""Sets Naturalize up in `.venv` and runs it, with nothing installed but Python.

python3 bootstrap.py serve [--port 8000]     (or any other `naturalize` command)
python3 bootstrap.py test [pytest's arguments]
python3 bootstrap.py bench [names of benchmarks]
python3 bootstrap.py install test lint       (only install, with these extras)
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
TOOLS = {"test": ["pytest", "--numprocesses=2", "--dist=loadfile"], "bench": ["benchmarks"]}


def fingerprint() -> str:
    """Of all that installing depends on. The Python source is not among it, as the install is editable."""
    frontend = ROOT / "frontend"
    files = [ROOT / "pyproject.toml", *frontend.glob("*.*"), *frontend.glob("src/**/*.*")]
    sources = (file for file in sorted(files) if file.is_file() and file.name != "schema.d.ts")  # That is generated.
    return hashlib.sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()


def install(*extras: str) -> None:
    stamp, wanted = ENVIRONMENT / "installed.txt", {fingerprint(), *extras}
    if stamp.exists() and wanted <= set(stamp.read_text().split()) and (ROOT / "naturalize/web").exists():
        return
    print(f"Installing into {ENVIRONMENT}. The first time takes a few minutes.", file=sys.stderr, flush=True)
    if not any(PYTHON.parent.glob("pip*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    project = f".[{','.join(extras)}]" if extras else "."
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", project]
    if subprocess.run(pip, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("Installing failed: pip's message is above.")
    stamp.write_text(" ".join(wanted))


def main(arguments: list[str]) -> None:
    if not arguments:
        sys.exit(__doc__)
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Naturalize needs Python 3.11 or newer.")
    if arguments[0] == "install":
        install(*arguments[1:])
        return
    if arguments[0] in TOOLS:
        install("test", arguments[0])
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", *TOOLS[arguments[0]], *arguments[1:]]
    else:
        install()
        command = [str(PYTHON), "-m", "naturalize", *arguments]
    if os.name == "nt":  # There, exec returns to the shell while the new process runs on.
        sys.exit(subprocess.run(command).returncode)
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main(sys.argv[1:])
