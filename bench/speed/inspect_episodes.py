"""Runs the suite of episode-suite.ts in Inspect, with its local sandbox, and prints the mean score."""

import json
import sys
from pathlib import Path

from inspect_ai import Task, eval
from inspect_ai.dataset import Sample
from inspect_ai.scorer import Score, mean, scorer
from inspect_ai.solver import generate, use_tools
from inspect_ai.tool import ToolDef
from inspect_ai.util import sandbox


async def read(file_path: str) -> str:
    return await sandbox().read_file(file_path)


async def write(file_path: str, content: str) -> str:
    await sandbox().write_file(file_path, content)
    return "Written."


async def bash(command: str) -> str:
    result = await sandbox().exec(["bash", "-c", command], timeout=120)
    return result.stdout + result.stderr


@scorer(metrics=[mean()])
def has_total():
    async def score(state, target):
        return Score(value=int(target.text in await read("total.txt")))

    return score


url, at_once = sys.argv[1], int(sys.argv[2])
tools = [
    ToolDef(read, "Read", "Reads a file.", {"file_path": "Its path."}),
    ToolDef(write, "Write", "Writes a file.", {"file_path": "Its path.", "content": "Its text."}),
    ToolDef(bash, "Bash", "Runs a command.", {"command": "The command."}),
]
samples = [
    Sample(
        id=case["id"],
        input=case["prompt"],
        target=case["checks"][0]["value"],
        files={file["path"]: file["content"] for file in case["files"]},
    )
    for case in json.loads(Path("cases.json").read_text())["cases"]
]
[log] = eval(
    Task(dataset=samples, solver=[use_tools(tools), generate()], scorer=has_total(), sandbox="local"),
    model="openai-api/mock/agent",
    model_base_url=url,
    system_message=Path("totals/SKILL.md").read_text(),
    max_connections=at_once,
    max_samples=at_once,
    max_subprocesses=at_once,
    display="none",
    log_realtime=False,
)
if log.status != "success":
    sys.exit(log.error.message)
print(json.dumps({"score": log.results.scores[0].metrics["mean"].value}))
