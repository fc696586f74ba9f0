#!/bin/bash
# Run the tests with Windows Python, under Wine. It needs apt and micromamba, and keeps its files in .wine/.
# Wine maps device names such as aux and com1 to the host's real ports, so no test may use one as a file's name.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
home=$root/.wine
site=$home/python/Lib/site-packages
# With Wine's own ucrtbase, msvcrt.locking fails.
export WINEPREFIX=$home/prefix WINEDEBUG=-all LANG=C.UTF-8 WINEDLLOVERRIDES='mscoree,mshtml=;ucrtbase=n,b'
export WINEPATH=Z:$home/python/Library/bin

set_up() {
    if ! { command -v wine && command -v ld; } >/dev/null; then
        [ "$(id -u)" = 0 ] && sudo= || sudo=sudo
        $sudo apt-get update -qq
        $sudo apt-get install -y -qq --no-install-recommends wine wine64 binutils
    fi
    rm -rf "$home/python"
    mkdir -p "$home"
    cd "$home"
    micromamba create -y -q -r "$home/mamba" -p "$home/python" --platform win-64 -c conda-forge python=3.13
    "$root/.venv/bin/uv" pip install -q --system-certs --python-platform windows --python-version 3.13 \
        --only-binary :all: --target "$site" --extra dev -r "$root/pyproject.toml"
    echo "Z:$root" >"$site/cardgen.pth"

    # Wine 8 has no bcryptprimitives.dll, which Rust wheels need. This one forwards its only function.
    printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >shim.def
    as -o shim.o </dev/null
    objcopy -O pe-x86-64 shim.o shim.obj
    ld -m i386pep --shared -e 0 -o python/bcryptprimitives.dll shim.def shim.obj
    # platform.system() asks WMI, which aborts Wine 8.
    rm python/DLLs/_wmi.pyd
    # The host's /etc/mime.types would mask the registry.
    echo 'import mimetypes; mimetypes.knownfiles.clear()' >"$site/sitecustomize.py"
    # Wine 8 has no CopyFile2, and without it shutil copies by itself.
    echo 'import _winapi; del _winapi.CopyFile2' >>"$site/sitecustomize.py"
    WINEDLLOVERRIDES='mscoree,mshtml=' wine winecfg -v win10
    touch "$home/ready"
}

[ "$home/ready" -nt "$root/pyproject.toml" ] || set_up

# The tests compare what Windows builds with this.
rm -rf "$home/linux"
mkdir "$home/linux"
(cd "$home/linux" && "$root/.venv/bin/cardgen" build --paper a4 >/dev/null)
export CARDGEN_LINUX_OUTPUT=Z:$home/linux/output
cd "$root"
CARDGEN_TEST_MODEL=Z:$(.venv/bin/python -c 'from tests.support.face_model import *; print(face_model_for_tests())')
export CARDGEN_TEST_MODEL
# Python cannot start with a Linux file as its input or output, so both are pipes.
true | wine "$home/python/python.exe" -m pytest -n "$(nproc)" -rsfE -p no:cacheprovider "$@" 2>&1 | cat
