"""Times `import dwell` beside pandas and DuckDB on simulated visits, and checks that the histograms agree.

Usage: python dwell_peers.py [--visits 10000000] [--runs 3] [--dated] [--spark]   (needs requirements.txt)

Each time is of a whole process. The peers only compute the histograms, while Copydesk also joins them to
its articles and stores them. --spark runs the manual's SQL on a local Spark (pyspark and Java), and
imports its result.
"""

import argparse
import csv
import os
import sqlite3
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
CLI = str(ROOT / "build/bin/copydesk-cli")
ARTICLES = 20_000
Histograms = dict[tuple[str, int], int]


def manuals_sql() -> str:
    return (ROOT / "docs/dwell.md").read_text().split("```sql")[1].split("```")[0]


def simulate(folder: Path, count: int, is_dated: bool) -> None:
    import duckdb

    stamp = ", 'u' || hash(i, 3) % 900000 AS user_id, TIMESTAMP '2026-01-01' + to_seconds(i // 4) AS timestamp"
    duckdb.sql(f"""
        COPY (SELECT 'a' || i AS id, 'Story ' || i AS title FROM range({ARTICLES}) AS t(i)) TO '{folder}/articles.csv';
        COPY (SELECT 'a' || floor({ARTICLES} * pow(hash(i, 1) % 1000000 / 1e6, 3))::INT AS article_id,
                     round(pow(2, hash(i * 7919) % 600 / 100 + hash(i * 104729) % 700 / 100) - 1, 1) AS seconds
                     {stamp if is_dated else ""}
              FROM range({count}) AS t(i)) TO '{folder}/visits.csv'""")


def with_pandas(folder: Path) -> None:
    import numpy
    import pandas

    visits = pandas.read_csv(folder / "visits.csv", usecols=["article_id", "seconds"])
    visits = visits[visits["seconds"] >= 0]
    visits["bin"] = numpy.log2(1 + visits["seconds"].clip(upper=4096)).astype(int)
    visits.groupby(["article_id", "bin"]).size().rename("count").to_csv(folder / "pandas.csv")


def with_duckdb(folder: Path) -> None:
    import duckdb

    duckdb.sql(f"CREATE VIEW visits AS FROM '{folder}/visits.csv'; COPY ({manuals_sql()}) TO '{folder}/duckdb.csv'")


def with_spark(folder: Path) -> None:
    from pyspark.sql import SparkSession

    settings = {"spark.ui.enabled": "false", "spark.driver.host": "127.0.0.1", "spark.sql.shuffle.partitions": "4"}
    spark = SparkSession.builder.master("local[2]").config(map=settings).getOrCreate()
    spark.read.csv(str(folder / "visits.csv"), header=True, inferSchema=True).createOrReplaceTempView("visits")
    spark.sql(manuals_sql()).coalesce(1).write.parquet(str(folder / "spark"))
    print("Spark", spark.version, file=sys.stderr)


def timed(command: list[str]) -> tuple[float, float, float]:
    """Wall seconds, CPU seconds and peak megabytes."""
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status != 0:
        sys.exit(f"Failed: {command}")
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def import_into(library: Path, export: Path) -> tuple[float, float, float]:
    command = [CLI, "--library", str(library), "import"]
    subprocess.run([*command, "articles", str(library.parent / "articles.csv")], check=True, capture_output=True)
    return timed([*command, "dwell", str(export)])


def stored_in(library: Path) -> Histograms:
    rows = sqlite3.connect(library).execute("SELECT id, bins FROM observed JOIN articles ON key = article")
    return {(key, at): int(n) for key, bins in rows for at, n in enumerate(struct.unpack("13d", bins)) if n > 0}


def written_to(path: Path) -> Histograms:
    with path.open() as file:
        return {(row["article_id"], int(row["bin"])): int(row["count"]) for row in csv.DictReader(file)}


def compare(folder: Path, options: argparse.Namespace) -> None:
    def step(name: str) -> tuple[float, float, float]:
        return timed([sys.executable, *sys.argv, "--step", name, "--folder", str(folder)])

    step("simulate")
    runs: dict[str, list[tuple[float, float, float]]] = {"Copydesk": [], "pandas": [], "duckdb": []}
    for run in range(options.runs):
        runs["Copydesk"].append(import_into(folder / f"{run}.copydesk", folder / "visits.csv"))
        for peer in ("pandas", "duckdb"):
            runs[peer].append(step(peer))
    for name, figures in runs.items():
        wall, cpu, memory = (statistics.median(column) for column in zip(*figures, strict=True))
        print(f"{name:9} {wall:5.2f} s, {cpu:5.2f} s of CPU, {memory:5.0f} MB")

    ours = stored_in(folder / "0.copydesk")
    theirs = {peer: written_to(folder / f"{peer}.csv") for peer in ("pandas", "duckdb")}
    if options.spark:
        step("spark")
        import_into(folder / "spark.copydesk", next((folder / "spark").glob("*.parquet")))
        theirs["Spark"] = stored_in(folder / "spark.copydesk")
    for peer, histograms in theirs.items():
        print(f"{peer}: {len(histograms):,} bins,", "all equal to Copydesk's" if histograms == ours else "DIFFERENT")


def main() -> None:
    peers = {"pandas": with_pandas, "duckdb": with_duckdb, "spark": with_spark}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=10_000_000)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--dated", action="store_true", help="give each visit a reader and a time")
    parser.add_argument("--spark", action="store_true")
    parser.add_argument("--step", help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.step == "simulate":
        simulate(options.folder, options.visits, options.dated)
    elif options.step:
        peers[options.step](options.folder)
    else:
        with tempfile.TemporaryDirectory() as folder:
            compare(Path(folder), options)


if __name__ == "__main__":
    main()
