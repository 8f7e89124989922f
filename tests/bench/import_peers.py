"""Times `import articles` beside pandas on a large simulated export.

The export repeats the given articles under new ids and headlines.
"""

import argparse
import hashlib
import sqlite3
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pandas


def write_export(articles: Path, count: int, characters: int, path: Path) -> None:
    source = pandas.read_json(articles, lines=True, dtype=False)
    source["body"] = source["body"].str[:characters]
    for start in range(0, count, len(source)):
        part = source.head(count - start)
        mark = f"-{start // len(source)}"
        columns = {"id": part["id"] + mark, "title": part["title"] + " " + mark, "body": part["body"]}
        columns |= {"section": part["collection"], "author": part["outlet"], "date": part["date"]}
        columns["url"] = "https://news.example/" + columns["id"]
        pandas.DataFrame(columns).to_csv(path, mode="a", header=start == 0, index=False)


def pandas_import(export: Path, library: Path, *, bare: bool) -> None:
    """Unless bare, it does what Copydesk does: digests, word counts, dates, cleaned URLs and indices."""
    frame = pandas.read_csv(export, dtype=str, keep_default_na=False)
    connection = sqlite3.connect(library)
    connection.executescript("PRAGMA page_size = 32768; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")
    if not bare:
        frame = frame.drop_duplicates("id")
        texts = zip(frame["title"], frame["body"], strict=True)
        frame["digest"] = [hashlib.sha1((title + body).encode()).digest()[:8] for title, body in texts]
        frame["words"] = [len(body.split()) for body in frame["body"]]
        frame["date"] = pandas.to_datetime(frame["date"], errors="coerce", format="ISO8601")
        frame["page"] = frame["url"].str.replace(r"^https?://[^/]*|(/amp)?/*(\?.*)?$", "", regex=True)
        frame[["title", "body"]].to_sql("texts", connection)
        frame = frame.drop(columns="body")
    frame.to_sql("articles", connection, index=False)
    for column in [] if bare else ["id", "page", "digest"]:
        connection.execute(f"CREATE INDEX by_{column} ON articles ({column})")
    connection.commit()
    connection.close()


def seconds_of(work: Callable[[], object], library: Path) -> float:
    library.unlink(missing_ok=True)
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path, help="JSON Lines with id, title, body, collection, outlet and date")
    parser.add_argument("--count", type=int, default=100_000)
    parser.add_argument("--characters", type=int, default=1_000_000, help="cut each body to this length")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--bin", type=Path, default=Path("build/bin"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        export, library = Path(folder, "export.csv"), Path(folder, "bench.copydesk")
        write_export(options.articles, options.count, options.characters, export)
        command = [options.bin / "copydesk-cli", "--library", library, "import", "articles", export]
        contenders: dict[str, Callable[[], object]] = {
            "pandas, read_csv and to_sql alone": lambda: pandas_import(export, library, bare=True),
            "pandas, the same work": lambda: pandas_import(export, library, bare=False),
            "copydesk-cli import": lambda: subprocess.run(command, check=True, capture_output=True),
        }
        rounds = [[seconds_of(work, library) for work in contenders.values()] for _ in range(options.rounds)]
        print(f"{options.count:,} articles, {export.stat().st_size / 1e6:.0f} MB")
        for name, times in zip(contenders, zip(*rounds, strict=True), strict=True):
            print(f"| {name} | {statistics.median(times):.1f} s |")


if __name__ == "__main__":
    main()
