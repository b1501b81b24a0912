"""Generate repositories to profile on, without measuring anything."""

import argparse
from pathlib import Path

from benchmarks.corpus.formats import FORMATS
from benchmarks.corpus.generate import corpus_in, task_count

parser = argparse.ArgumentParser(prog="python -m benchmarks.corpus", description=__doc__)
parser.add_argument("folder", type=Path)
parser.add_argument("sizes", type=task_count, nargs="+", metavar="TASKS")
options = parser.parse_args()
for size in options.sizes:
    for task_format in FORMATS:
        print(corpus_in(options.folder.resolve(), size, task_format).repository)
