"""QualityRec in plain PyTorch, as one would write it from the paper: padded, and encoded per impression.

    python qualityrec.py fixture FOLDER    writes the scores, losses and gradients that models_test checks
    python qualityrec.py speed NEWS.tsv BEHAVIORS.tsv [--bodies ARTICLES.jsonl]    times it beside Copydesk

Both sides run on one thread, in turn, on the same impressions. Rates are per second of processor time.
"""

import argparse
import json
import random
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save_file
from tokenizers import BertWordPieceTokenizer
from torch import Tensor, nn
from torch.nn import functional

BUILD = Path(__file__).resolve().parents[2] / "build/bin"
TITLE, BODY, HISTORY, NEGATIVES, BINS = 30, 200, 50, 4, 13
LAMBDA, MU = 2.0, 0.5
Case = dict[str, Any]  # Articles and impressions, as tests/models/recommender_case.h reads them.
Click = tuple[list[int], list[int]]  # A history, and the clicked article followed by the negatives.


def padded(lists: list[list[int]], length: int) -> tuple[Tensor, Tensor]:
    values = torch.tensor([items + [-1] * (length - len(items)) for items in lists])
    return values.clamp_min(0), values >= 0


def scorer(width: int) -> nn.ModuleDict:
    return nn.ModuleDict({"hidden": nn.Linear(width, width // 2), "score": nn.Linear(width // 2, 1)})


def scores_of(layers: nn.ModuleDict, rows: Tensor) -> Tensor:
    return layers.score(layers.hidden(rows).tanh()).squeeze(-1)


def pooled(rows: Tensor, scores: Tensor, mask: Tensor) -> Tensor:
    return (scores.masked_fill(~mask, -torch.inf).softmax(-1).unsqueeze(-1) * rows).sum(-2)


class Transformer(nn.Module):  # type: ignore[misc]
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.heads = heads
        self.attend = nn.Linear(width, 3 * width)
        self.merge, self.expand, self.contract = (nn.Linear(width, width) for _ in range(3))
        self.dropout = nn.Dropout(0.2)

    def forward(self, rows: Tensor, mask: Tensor) -> Tensor:
        parts = self.attend(functional.layer_norm(rows, rows.shape[-1:]))
        query, key, value = parts.unflatten(-1, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        attended = functional.scaled_dot_product_attention(query, key, value, mask[:, None, None])
        rows = rows + self.dropout(self.merge(attended.transpose(1, 2).flatten(2)))
        return rows + self.dropout(self.contract(self.expand(functional.layer_norm(rows, rows.shape[-1:])).relu()))


class NewsEncoder(Transformer):
    def __init__(self, vocabulary: int, word_width: int, width: int, heads: int) -> None:
        super().__init__(width, heads)
        self.words = nn.Parameter(torch.randn(vocabulary, word_width))
        self.positions = nn.Parameter(torch.randn(TITLE + BODY, width) / 10)
        self.widen = nn.Linear(word_width, width)
        self.pool = scorer(width)

    def encode(self, tokens: Tensor, mask: Tensor) -> Tensor:
        rows = self.widen(functional.embedding(tokens, self.words)) + self.positions[: tokens.shape[1]]
        rows = self(self.dropout(rows), mask)
        return pooled(rows, scores_of(self.pool, rows), mask)


class QualityRec(nn.Module):  # type: ignore[misc]
    def __init__(self, case: Case, vocabulary: int, word_width: int) -> None:
        super().__init__()
        width = self.width = case["width"]
        self.news = NewsEncoder(vocabulary, word_width, width, case["heads"])
        self.user = Transformer(width, case["heads"])
        self.content, self.quality = scorer(width), scorer(width)
        self.dwell = nn.Linear(BINS, width)
        self.candidate = nn.Linear(width, width)
        self.prediction = nn.ModuleDict({"hidden": nn.Linear(width, width), "output": nn.Linear(width, 1)})

        self.blank = len(case["titles"])  # The one article of an empty history.
        self.titles, self.title_mask = padded([*case["titles"], [0]], TITLE)
        self.texts, self.text_mask = padded(case["texts"], max(map(len, case["texts"])))
        self.distributions = torch.tensor([*case["dwell"], [0.0] * BINS])
        self.labels = torch.tensor([torch.nan if label is None else label for label in case["labels"]])
        self.costs = torch.tensor(case["costs"])

    def title_states(self, articles: Tensor) -> Tensor:
        flat = articles.flatten()
        return self.news.encode(self.titles[flat], self.title_mask[flat]).unflatten(0, articles.shape)

    def forward(self, histories: list[list[int]], candidates: Tensor) -> Tensor:
        articles, mask = padded([history or [self.blank] for history in histories], HISTORY)
        rows = self.user(self.title_states(articles), mask)
        quality = scores_of(self.quality, self.dwell(self.distributions[articles]).relu())
        interests = pooled(rows, scores_of(self.content, rows) + quality, mask)
        return (self.candidate(self.title_states(candidates)) * interests[:, None]).sum(-1) / self.width**0.5

    def losses(self, clicks: list[Click]) -> dict[str, Tensor]:
        candidates = torch.tensor([articles for _, articles in clicks])
        scores = self([history for history, _ in clicks], candidates)
        click = functional.cross_entropy(scores, torch.zeros(len(clicks), dtype=torch.long))
        labelled = candidates[~self.labels[candidates].isnan()]
        states = self.news.encode(self.texts[labelled], self.text_mask[labelled])
        predicted = self.prediction.output(self.prediction.hidden(states).relu()).squeeze(-1)
        quality = functional.l1_loss(predicted, self.labels[labelled])
        regulariser = (scores.softmax(1) * self.costs[candidates]).sum(1).mean()
        total = click + LAMBDA * quality + MU * regulariser
        return {"scores": scores, "click": click, "quality": quality, "regulariser": regulariser, "total": total}


def with_made_up_dwell(case: Case, labelled: set[int]) -> Case:
    dwell = torch.rand(len(case["titles"]), BINS).mul(4).softmax(1)
    q = dwell @ torch.arange(float(BINS))
    labels = [label if index in labelled else None for index, label in enumerate((q / q.max()).tolist())]
    return case | {"dwell": dwell.tolist(), "labels": labels, "costs": (1 / q).tolist()}


def write_fixture(folder: Path) -> None:
    titles = [random.choices(range(20), k=random.randint(1, 6)) for _ in range(9)]
    texts = [title + random.choices(range(20), k=random.randint(0, 9)) for title in titles]
    impressions = [
        {"history": [0, 1, 2, 1], "clicked": [3, 4], "ignored": [5, 6, 7, 8]},
        {"history": [], "clicked": [0], "ignored": [3, 5, 2, 8]},
        {"history": [8, 3], "clicked": [5], "ignored": [1, 1, 4, 6]},
        {"history": [7, 0, 4, 6], "clicked": [2], "ignored": [3, 8, 5, 1]},
    ]
    case = {"width": 8, "heads": 2, "titles": titles, "texts": texts, "impressions": impressions}
    case = with_made_up_dwell(case, {0, 1, 3, 5, 6, 8})
    model = QualityRec(case, vocabulary=20, word_width=6).eval()
    clicks = [(row["history"], [click, *row["ignored"]]) for row in impressions for click in row["clicked"]]
    losses = model.losses(clicks)
    losses["total"].backward()
    tensors = {f"result.{name}": value.detach() for name, value in losses.items()}
    for name, parameter in model.named_parameters():
        tensors |= {name: parameter.detach(), f"gradient.{name}": parameter.grad}
    save_file(tensors, folder / "qualityrec.safetensors")
    (folder / "qualityrec.json").write_text(json.dumps(case) + "\n")


def mind_case(arguments: argparse.Namespace, encoder: str) -> Case:
    """MIND has neither bodies nor dwell. Only their sizes matter to speed, so others stand in for them."""
    tokenizer = BertWordPieceTokenizer(f"{encoder}/vocab.txt")

    def tokens(text: str, most: int) -> list[int]:
        return list(tokenizer.encode(text, add_special_tokens=False).ids[:most])

    numbers: dict[str, int] = {}

    def numbered(names: list[str]) -> list[int]:
        return [numbers.setdefault(name, len(numbers)) for name in names]

    impressions = []
    for line in arguments.behaviors.read_text().splitlines():
        history, shown = (cell.split() for cell in line.split("\t")[3:5])
        clicked, ignored = ([item[:-2] for item in shown if item.endswith(mark)] for mark in ("-1", "-0"))
        lists = {"history": history[-HISTORY:], "clicked": clicked, "ignored": ignored}
        impressions.append({name: numbered(items) for name, items in lists.items()})
    headlines = {cells[0]: cells[3] for cells in (row.split("\t") for row in arguments.news.read_text().splitlines())}
    titles = [tokens(headlines[name], TITLE) for name in numbers]
    rows = arguments.bodies.read_text().split("\n")[:300] if arguments.bodies else ['{"body": ""}']
    bodies = [tokens(json.loads(row)["body"], BODY) for row in rows]
    texts = [title + random.choice(bodies) for title in titles]
    case = {"width": 400, "heads": 20, "titles": titles, "texts": texts, "impressions": impressions}
    return with_made_up_dwell(case, set(range(len(titles))))


def plain_rates(case: Case, steps: int) -> dict[str, float]:
    model = QualityRec(case, vocabulary=30522, word_width=384)
    optimiser = torch.optim.Adam(model.parameters(), lr=1e-4)
    rows = case["impressions"]
    clicks = [(row, click) for row in rows for click in row["clicked"]]
    start = 0.0
    for step in range(steps + 1):
        if step == 1:  # The first one warms up.
            start = time.process_time()
        drawn = random.sample(clicks, 32)
        batch = [(row["history"], [click, *random.choices(row["ignored"], k=NEGATIVES)]) for row, click in drawn]
        optimiser.zero_grad()
        model.losses(batch)["total"].backward()
        optimiser.step()
    train = steps * 32 * len(rows) / len(clicks) / (time.process_time() - start)

    start = time.process_time()
    with torch.inference_mode():
        for row in rows[:50]:
            model.eval()([row["history"]], torch.tensor([row["clicked"] + row["ignored"]]))
    return {"train": train, "evaluate": 50 / (time.process_time() - start)}


def compare_speed(arguments: argparse.Namespace) -> None:
    encoder = subprocess.check_output([BUILD / "copydesk-cli", "fetch-encoder"], text=True).strip()
    case = mind_case(arguments, encoder)
    with tempfile.NamedTemporaryFile("w") as file:
        json.dump(case, file)
        file.flush()
        command = [str(BUILD / "recommender_bench"), encoder, file.name, str(2 * arguments.steps)]
        ours = json.loads(subprocess.check_output(command))
    for task, rate in plain_rates(case, arguments.steps).items():
        print(f"{task}: Copydesk {ours[task]:.1f}, plain {rate:.1f} impressions a second: {ours[task] / rate:.1f}x")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("fixture").add_argument("folder", type=Path)
    speed = commands.add_parser("speed")
    speed.add_argument("news", type=Path)
    speed.add_argument("behaviors", type=Path)
    speed.add_argument("--bodies", type=Path)
    speed.add_argument("--steps", type=int, default=4)
    arguments = parser.parse_args()
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    if arguments.command == "fixture":
        write_fixture(arguments.folder)
    else:
        compare_speed(arguments)


if __name__ == "__main__":
    main()
