"""Runs the package gepa on jobs from stdin, one a line. It prints its model calls, and reads their answers."""

import json
import sys

import gepa
from gepa.adapters.default_adapter.default_adapter import DefaultAdapter

to_benchmark, sys.stdout = sys.stdout, sys.stderr


def send(message: dict) -> None:
    print(json.dumps(message), file=to_benchmark, flush=True)


def ask(model: str, system: str, users: list[str]) -> list[str]:
    send({"requests": [{"model": model, "system": system, "user": user} for user in users]})
    return json.loads(sys.stdin.readline())


class BatchedAdapter(DefaultAdapter):
    """The default adapter, with each batch's calls sent in one message."""

    def __init__(self) -> None:
        super().__init__(model=lambda _messages: next(self.answers))

    def evaluate(self, batch, candidate, capture_traces=False):
        self.answers = iter(ask("target", candidate["skill"], [case["input"] for case in batch]))
        return super().evaluate(batch, candidate, capture_traces)


class Quiet:
    def log(self, message: str) -> None:
        pass


def best_instruction(job: dict) -> str:
    cases = [{"input": case["input"], "answer": case["team"], "additional_context": {}} for case in job["cases"]]
    held = round(len(cases) * job["validationShare"])
    result = gepa.optimize(
        seed_candidate={"skill": job["skill"]},
        trainset=cases[held:],
        valset=cases[:held],
        adapter=BatchedAdapter(),
        reflection_lm=lambda prompt: ask("optimizer", "", [prompt])[0],
        reflection_minibatch_size=job["minibatch"],
        max_metric_calls=job["budget"],
        cache_evaluation=True,
        seed=job["seed"],
        logger=Quiet(),
    )
    return result.best_candidate["skill"]


for line in sys.stdin:
    send({"best": best_instruction(json.loads(line))})
