"""Measures retraining on a collection that the base model never saw, with a simulated house taste.

house_taste.py CLI RATINGS_FOLDER BASE_MODEL COLLECTION... [--rated N] [--plain] [--scratch] [--edits]

It rates N articles of the collections, retrains, and scores the others with each model.
"""

import argparse
import csv
import json
import math
import random
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any

Row = dict[str, Any]


def with_house_taste(rating: Row, words: int, chance: random.Random) -> Row:
    """A strict desk that wants short, sober, well-sourced stories. Seven aspects stay as they are."""
    marks = {key: float(value or 3) for key, value in rating.items() if key not in ("article_id", "rater")}
    taste = {
        "fluency": marks["fluency"] - 0.7,
        "referencing": marks["referencing"] - 0.6,
        "technicality": marks["technicality"] + 0.6,
        "formality": 3 + 1.3 * (marks["formality"] - 3.5),
        "novelty": 3 + 0.7 * (marks["novelty"] - 3),
        "conciseness": marks["conciseness"] - 0.6 * math.log2(words / 400),
        "attractiveness": marks["attractiveness"] - 0.5 * (marks["sentimentality"] - 2),
    }
    taste["quality"] = 0.4 * marks["quality"] + 0.3 * (taste["referencing"] + taste["conciseness"]) - 0.3
    rounded = {key: min(5, max(1, math.floor(value + chance.random()))) for key, value in taste.items()}
    return rating | {key: value for key, value in rounded.items() if rating[key]}


def write_set(stem: Path, articles: list[Row], ratings: dict[str, Row]) -> tuple[Path, Path]:
    texts, marks = stem.with_suffix(".jsonl"), stem.with_suffix(".csv")
    texts.write_text("".join(json.dumps({key: row[key] for key in ("id", "title", "body")}) + "\n" for row in articles))
    with marks.open("w", newline="") as file:
        writer = csv.DictWriter(file, list(ratings[articles[0]["id"]]))
        writer.writeheader()
        writer.writerows(ratings[row["id"]] for row in articles)
    return texts, marks


def run(*command: object) -> list[Row]:
    done = subprocess.run([str(word) for word in command], check=True, capture_output=True, text=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def print_accuracy(name: str, scored: list[Row], ratings: dict[str, Row]) -> None:
    errors = {}
    held = []
    for measure in [*scored[0]["aspects"], "quality"]:
        pairs = [
            (estimate, float(rating))
            for row in scored
            if (estimate := (row["aspects"] | {"quality": row["quality"]})[measure])
            and (rating := ratings[row["id"]][measure])
        ]
        errors[measure] = math.sqrt(statistics.mean((got["score"] - rating) ** 2 for got, rating in pairs))
        held += [got["low"] <= rating <= got["high"] for got, rating in pairs]
    quality = errors.pop("quality")
    print(
        f"{name:<10} RMSE of aspects {statistics.mean(errors.values()):.3f}, of quality {quality:.3f};"
        f" {statistics.mean(held):.1%} of ratings in range"
    )


def print_edits(edits: list[Row]) -> None:
    for edit in edits:
        print(
            f"    {edit['edit']:<28} {edit['measure']:<16} lowered in {edit['share_lowered']:6.1%},"
            f" by {edit['mean_change']:+.2f}; quality moves by {edit['mean_quality_change']:+.2f},"
            f" and by {edit['mean_quality_shift']:.3f} either way"
        )


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("cli", "data", "base"):
        parser.add_argument(name, type=Path)
    parser.add_argument("collections", nargs="+")
    parser.add_argument("--rated", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--plain", action="store_true", help="leave the ratings as they are")
    parser.add_argument("--scratch", action="store_true", help="also train from nothing")
    parser.add_argument("--edits", action="store_true", help="also measure the response to edits")
    return parser.parse_args()


def compare(options: argparse.Namespace, folder: Path) -> None:
    chance = random.Random(options.seed)
    with (options.data / "articles.jsonl").open() as lines:
        articles = [row for row in map(json.loads, lines) if row["collection"] in options.collections]
    with (options.data / "ratings.csv").open(newline="") as lines:
        ratings = {row["article_id"]: row for row in csv.DictReader(lines)}
    chance.shuffle(articles)
    for row in [] if options.plain else articles:
        ratings[row["id"]] = with_house_taste(ratings[row["id"]], len(row["body"].split()), chance)
    texts, marks = write_set(folder / "rated", articles[: options.rated], ratings)
    test_texts, test_marks = write_set(folder / "test", articles[options.rated :], ratings)

    library = (options.cli, "--model", options.base, "--library", folder / "house.copydesk")
    run(*library, "import", "articles", texts, "--format=json")
    run(*library, "import", "ratings", marks, "--format=json")
    report = run(*library, "train", "aspects", "--format=json")[0]
    print(f"{options.rated} rated, {len(articles) - options.rated} tested. {report['summary']}")
    models = {"base": options.base, "retrained": folder / "retrained"}
    run(*library, "models", "export", report["version"], models["retrained"], "--format=json")
    if options.scratch:
        models["scratch"] = folder / "scratch"
        files = ("--articles", texts, "--ratings", marks, "--out", models["scratch"])
        run(options.cli, "train", "aspects", "--from-scratch", *files, "--format=json")

    for name, model in models.items():
        print_accuracy(name, run(options.cli, "--model", model, "score", test_texts, "--format=jsonl"), ratings)
        if options.edits:
            files_to_test = ("--articles", test_texts, "--ratings", test_marks)
            evaluation = run(options.cli, "--model", model, "evaluate", *files_to_test, "--format=json")[0]
            print_edits(evaluation["edits"])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compare(parse_arguments(), Path(scratch))
