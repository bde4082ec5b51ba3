import { basename, extname } from "node:path";

import { excerpt, InputError, type Tuning, tuningSchema } from "@whetstone/core";
import { writeDataset } from "@whetstone/formats";

import type { RunCommand, RunFlags } from "../flags/flags";
import { readOptionsOf } from "../input/dataset";
import { say } from "../output";
import { idleFlagWarnings } from "../run/idle-flags";
import { type Inputs, readInputs } from "../run/prepare";
import type { Runner } from "../run/runner";
import { clientOf, dashboardOf, toForm } from "./client";
import { follow } from "./follow";
import { openServer } from "./server";
import { describeSaved, placeOf, zipOf } from "./upload";

function refuseLocalFlags({ price, disablePlugin }: RunFlags): void {
  if (price !== undefined) {
    throw new InputError(
      "--price cannot apply with --server, where each connection has its prices. Leave it out.",
    );
  }
  if (disablePlugin !== undefined) {
    throw new InputError(
      "--disable-plugin cannot apply with --server, which runs its own Claude Code. Leave it out.",
    );
  }
}

function stageForm(
  { files, dataset, reading, baseline, rivals, settings }: Inputs,
  flags: RunFlags,
): FormData {
  const { method, targets, optimizer, judge, needsScore } = settings;
  const { baseUrl, description } = flags;
  const names = Object.keys(tuningSchema.shape) as (keyof Tuning)[];
  const tuning = Object.fromEntries(names.map((name) => [name, settings[name]]));
  const withoutSkill = settings.baseline === "no-skill";
  const place = placeOf(files);
  const fileName = basename(dataset.path);
  return toForm({
    // The server cannot open the files beside the dataset, so it gets the cases that were made from them.
    ...(reading.warnings.some(({ code }) => code === "file-read")
      ? { file: new File([writeDataset(reading.cases, "jsonl")], fileName), format: "jsonl" }
      : { file: new File([Buffer.from(dataset.bytes)], fileName), ...readOptionsOf(flags) }),
    skipBadRows: flags.skipBadRows,
    // Many skills have an evals.json, and theirs must not become versions of one dataset.
    datasetName: `${excerpt(place.name, 90)}/${excerpt(basename(fileName, extname(fileName)), 90)}`,
    ...place,
    tracked: [...place.tracked, ...(baseline.files?.tracked ?? [])],
    skill: zipOf(files),
    baseline: baseline.files && zipOf(baseline.files),
    keepBaselineFiles: baseline.files && baseline.files.others === undefined,
    run: {
      method,
      targets,
      optimizer,
      judge,
      baseUrl,
      rivals,
      description,
      withoutSkill,
      needsScore,
      tuning,
    },
    dryRun: flags.dryRun,
  });
}

/** Uploads the skill and the dataset, unless it is a dry run, and has the server plan a run on them. */
export async function remoteRunner(command: RunCommand, flags: RunFlags, address: string): Promise<Runner> {
  refuseLocalFlags(flags);
  const server = openServer(address);
  const ask = clientOf(server);
  const inputs = await readInputs(command, flags);
  const { start, config, plan, cost, skill, dataset } = await ask((api) =>
    api.remote.stage.mutate(stageForm(inputs, flags)),
  );
  say(
    `On ${server.address}, the run ${flags.dryRun ? "would take" : "takes"} ${describeSaved(skill)} and ${describeSaved(dataset)}.`,
  );
  const { files, source } = inputs;
  return {
    ...{ config, plan, cost, files, source },
    warnings: [...inputs.warnings, ...idleFlagWarnings(config, flags), ...plan.warnings, ...cost.warnings],
    async execute(options) {
      const dashboard = await dashboardOf(server);
      const { runNumber } = await ask((api) => api.runs.start.mutate(start));
      const url = `${dashboard}/runs/${runNumber}`;
      say(`Run ${runNumber} has started: ${url}`);
      const hasReport =
        flags.report !== "none" && ((flags.report ?? "auto") !== "auto" || process.stderr.isTTY);
      const keepsFiles = (flags.out ?? flags.resultsDir) !== undefined || hasReport;
      return follow({ ask, runNumber, url, source, keepsFiles }, options);
    },
  };
}
