"""Scores and times Copydesk's reading of web pages beside trafilatura's.

    python pages.py build/bin/pages_bench FOLDER

FOLDER holds ID.html files, and their true texts in bodies.json. The measure is that of Zyte's article
extraction benchmark. Copydesk was developed on three in four of the sorted ids: report every fourth.
"""

import json
import re
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import trafilatura

ROUNDS = 3


@dataclass
class Run:
    texts: dict[str, str]
    seconds: float
    cpu: float


def shingles(text: str) -> Counter[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    return Counter(tuple(words[start : start + 4]) for start in range(max(1, len(words) - 3)) if words)


def accuracy(found: dict[str, str], truth: dict[str, str], ids: list[str]) -> str:
    pairs = [(shingles(found[key]), shingles(truth[key])) for key in ids]
    precision = fmean((ours & true).total() / ours.total() for ours, true in pairs if ours)
    recall = fmean((ours & true).total() / true.total() for ours, true in pairs if true)
    return f"F1 {2 * precision * recall / (precision + recall):.3f} (P {precision:.3f}, R {recall:.3f})"


def run_copydesk(program: str, paths: list[Path]) -> Run:
    result = json.loads(subprocess.check_output([program, *paths]))
    return Run({key: page["body"] for key, page in result["pages"].items()}, result["seconds"], result["cpu"])


def run_trafilatura(paths: list[Path], *, fast: bool) -> Run:
    pages = {path.stem: path.read_text(encoding="utf-8") for path in paths}
    start, start_cpu = time.perf_counter(), time.process_time()
    texts = {key: trafilatura.extract(html, include_comments=False, fast=fast) or "" for key, html in pages.items()}
    return Run(texts, time.perf_counter() - start, time.process_time() - start_cpu)


def main(program: str, folder: Path) -> None:
    truth = json.loads((folder / "bodies.json").read_text(encoding="utf-8"))
    ids = sorted(truth)
    paths = [folder / f"{key}.html" for key in ids]
    rounds = [
        (run_copydesk(program, paths), run_trafilatura(paths, fast=False), run_trafilatura(paths, fast=True))
        for _ in range(ROUNDS)
    ]
    names = ["Copydesk", f"trafilatura {trafilatura.__version__}", "trafilatura, fast"]
    for name, runs in zip(names, zip(*rounds, strict=True), strict=True):
        best = min(runs, key=lambda run: run.seconds)
        print(name)
        print(f"  developed on: {accuracy(best.texts, truth, sorted(set(ids) - set(ids[3::4])))}")
        print(f"  held out:     {accuracy(best.texts, truth, ids[3::4])}")
        print(f"  a page: {1000 * best.seconds / len(ids):.1f} ms, {1000 * best.cpu / len(ids):.1f} ms of CPU")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
