"""Runs the package gepa on jobs from stdin, one a line, and prints each best instruction."""

import contextlib
import http.client
import json
import sys
from urllib.parse import urlsplit

import gepa


class Quiet:
    def log(self, message: str) -> None:
        pass


def best_instruction(job: dict) -> str:
    url = urlsplit(job["url"])
    connection = http.client.HTTPConnection(url.netloc)

    def chat(model: str, messages: list[dict]) -> str:
        body = json.dumps({"model": model, "messages": messages}).encode()
        connection.request("POST", f"{url.path}/chat/completions", body, {"content-type": "application/json"})
        return json.load(connection.getresponse())["choices"][0]["message"]["content"]

    cases = [{"input": case["input"], "answer": case["team"], "additional_context": {}} for case in job["cases"]]
    held = round(len(cases) * job["validationShare"])
    with contextlib.closing(connection):
        result = gepa.optimize(
            seed_candidate={"skill": job["skill"]},
            trainset=cases[held:],
            valset=cases[:held],
            task_lm=lambda messages: chat("target", list(messages)),
            reflection_lm=lambda prompt: chat("optimizer", [{"role": "user", "content": prompt}]),
            reflection_minibatch_size=job["minibatch"],
            max_metric_calls=job["budget"],
            cache_evaluation=True,
            seed=job["seed"],
            logger=Quiet(),
        )
    return result.best_candidate["skill"]


for line in sys.stdin:
    with contextlib.redirect_stdout(sys.stderr):
        best = best_instruction(json.loads(line))
    print(json.dumps(best), flush=True)
