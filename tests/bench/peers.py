"""Times Copydesk beside ONNX Runtime and sentence-transformers, in one run, on the same articles.

Usage: python peers.py ARTICLES.jsonl [--count 500] [--runs 3]   (needs requirements.txt)

Throughput is of the whole process. The peers only embed the text, while Copydesk also scores it.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

CLI = str(Path(__file__).resolve().parents[2] / "build/bin/copydesk-cli")
WINDOW = 254  # With [CLS] and [SEP], all-MiniLM-L6-v2's own limit.
BATCH = 4  # ONNX Runtime was slower with larger batches on two cores.
Embed = Callable[[list[str]], None]


def onnx_runtime(folder: str) -> Embed:
    import numpy
    import onnxruntime
    import tokenizers

    session = onnxruntime.InferenceSession(f"{folder}/onnx/model_quantized.onnx")
    tokenizer = tokenizers.Tokenizer.from_file(f"{folder}/tokenizer.json")
    tokenizer.no_truncation()
    tokenizer.no_padding()

    def embed(texts: list[str]) -> None:
        encodings = tokenizer.encode_batch(texts, add_special_tokens=False)
        all_ids = [encoding.ids for encoding in encodings]
        windows = [[101, *ids[at : at + WINDOW], 102] for ids in all_ids for at in range(0, len(ids), WINDOW)]
        windows.sort(key=len)
        for start in range(0, len(windows), BATCH):
            batch = windows[start : start + BATCH]
            ids = numpy.array([window + [0] * (len(batch[-1]) - len(window)) for window in batch])
            mask = (ids > 0).astype(numpy.int64)
            states = session.run(None, {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids})[0]
            (states * mask[..., None].astype(numpy.float32)).sum(1)

    return embed


def sentence_transformers(folder: str) -> Embed:
    from sentence_transformers import SentenceTransformer

    model = SentenceTransformer(folder)
    words_in_window = 170  # It cuts longer input off, and this many words nearly always fit.

    def embed(texts: list[str]) -> None:
        all_words = [text.split() for text in texts]
        starts = [(words, at) for words in all_words for at in range(0, len(words), words_in_window)]
        model.encode([" ".join(words[at : at + words_in_window]) for words, at in starts])

    return embed


PEERS = {"ONNX Runtime int8": onnx_runtime, "sentence-transformers": sentence_transformers}


def download_peers() -> dict[str, str]:
    from huggingface_hub import hf_hub_download

    def folder_with(repository: str, *names: str) -> str:
        paths = [hf_hub_download(repository, name) for name in names]
        return str(Path(paths[0]).parent)

    model_files = ["config.json", "model.safetensors", "modules.json", "sentence_bert_config.json", "vocab.txt"]
    model_files += ["tokenizer.json", "tokenizer_config.json", "1_Pooling/config.json"]
    return {
        "ONNX Runtime int8": folder_with("Xenova/all-MiniLM-L6-v2", "tokenizer.json", "onnx/model_quantized.onnx"),
        "sentence-transformers": folder_with("sentence-transformers/all-MiniLM-L6-v2", *model_files),
    }


def text_of(article: dict[str, str]) -> str:
    return f"{article['title']}\n{article['body']}"


def time_process(command: list[str]) -> tuple[float, float]:
    """Seconds, and peak memory in MB."""
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"Failed: {' '.join(command)}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def compare_throughput(articles: list[dict[str, str]], folders: dict[str, str], runs: int) -> None:
    with tempfile.NamedTemporaryFile("w", suffix=".jsonl") as file:
        file.writelines(json.dumps(article) + "\n" for article in articles)
        file.flush()
        commands = {"Copydesk": [CLI, "score", file.name, "--format", "jsonl"]}
        commands |= {name: [sys.executable, __file__, file.name, "--peer", name, folders[name]] for name in PEERS}
        rounds = [{name: time_process(command) for name, command in commands.items()} for _ in range(runs)]
    seconds = {name: statistics.median(times[name][0] for times in rounds) for name in commands}
    for name, taken in seconds.items():
        print(
            f"{name:22} {taken:6.2f} s  {len(articles) / taken:5.1f} articles/s  "
            f"{rounds[0][name][1]:5.0f} MB  Copydesk is {taken / seconds['Copydesk']:.2f}x"
        )


def compare_keystrokes(articles: list[dict[str, str]], folder: str) -> None:
    drafts = sorted(articles, key=lambda article: abs(len(article["body"].split()) - 800))[:10]
    keystrokes: list[float] = []
    with subprocess.Popen([CLI, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as worker:
        assert worker.stdin and worker.stdout
        worker.stdout.readline()
        for draft in drafts:
            body = draft["body"]
            place = body.index(" ", random.randrange(len(body) // 2))
            typed = " and then the council met again"
            for count in range(len(typed)):
                edited = {"title": draft["title"], "body": body[:place] + typed[:count] + body[place:]}
                request = json.dumps({"kind": "score", "revision": count + 1, "articles": [edited]})
                start = time.perf_counter()
                print(request, file=worker.stdin, flush=True)
                worker.stdout.readline()
                if count > 0:
                    keystrokes.append(1000 * (time.perf_counter() - start))
        peak = Path(f"/proc/{worker.pid}/status").read_text().split("VmHWM:")[1].split()[0]

    embed = onnx_runtime(folder)
    whole_drafts = []
    for draft in drafts * 3:
        start = time.perf_counter()
        embed([text_of(draft)])
        whole_drafts.append(1000 * (time.perf_counter() - start))
    p95 = statistics.quantiles(keystrokes, n=20)[-1]
    whole = statistics.median(whole_drafts)
    print(f"Keystroke in 800 words: median {statistics.median(keystrokes):.1f} ms, p95 {p95:.1f} ms")
    print(f"ONNX Runtime on the whole draft: {whole:.1f} ms, so p95 is {p95 / whole:.2f} of it")
    print(f"Worker's peak memory: {int(peak) / 1024:.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("articles", type=Path)
    parser.add_argument("--count", type=int, default=500)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--peer", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    with arguments.articles.open() as lines:
        articles = [json.loads(line) for line in lines]
    if arguments.peer:
        name, folder = arguments.peer
        PEERS[name](folder)([text_of(article) for article in articles])
        return

    random.seed(1)
    articles = random.sample(articles, arguments.count)
    folders = download_peers()
    compare_throughput(articles, folders, arguments.runs)
    compare_keystrokes(articles, folders["ONNX Runtime int8"])


if __name__ == "__main__":
    main()
