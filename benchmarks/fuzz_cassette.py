"""Fuzzes the cassette reader: it may refuse a file, but never crash or misread one.

pip install atheris
python benchmarks/fuzz_cassette.py -max_total_time=120 CORPUS_FOLDER
"""

import sys

import atheris

with atheris.instrument_imports(include=["pytest_taskv3"]):
    from pytest_taskv3.cassette import format1
    from pytest_taskv3.support.errors import Taskv3Error


def read(data):
    try:
        recording = format1.from_text(data.decode(errors="replace"), "fuzzed")
    except Taskv3Error:
        return
    assert format1.from_text(format1.to_text(recording), "rewritten") == recording


if __name__ == "__main__":
    atheris.Setup(sys.argv, read)
    atheris.Fuzz()
