"""Fuzzes the cassette reader: it may refuse a file, but never crash or misread one.

pip install atheris
python benchmarks/fuzz_cassette.py -max_total_time=120 CORPUS_FOLDER
"""

import sys

import atheris

with atheris.instrument_imports(include=["pytest_taskv3"]):
    from pytest_taskv3.cassette import files
    from pytest_taskv3.support.errors import Taskv3Error


def read(data):
    try:
        recording = files.from_text(data.decode(errors="replace"), "fuzzed")
    except Taskv3Error:
        return
    assert files.from_text(files.to_text(recording), "rewritten") == recording


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
