import { basename, extname } from "node:path";

import {
  type Case,
  configSchema,
  excerpt,
  InputError,
  type ListedSkill,
  type RunSettings,
  type Tuning,
  tuningSchema,
} from "@whetstone/core";
import { zipDataset } from "@whetstone/formats";

import { readOptionsOf } from "../input/dataset";
import type { RunCommand } from "../options/flags";
import type { Given, RunFlags } from "../options/read";
import { idleFlagWarnings } from "../plan/idle-options";
import { readRequest } from "../plan/prepare";
import type { Caller } from "../run/drive";
import type { Runner } from "../run/runner";
import { type Upload, uploadFor } from "./agent-upload";
import { clientOf, dashboardOf, toForm } from "./client";
import { follow } from "./follow";
import { openServer } from "./server";
import { describeSaved, placeOf, zipOf } from "./upload";

export function refuseLocalOptions({
  flags: { price, disablePlugin, plugin, mount, header },
  functions,
}: Given): void {
  if (plugin !== undefined || functions.target || functions.optimizer || functions.graders?.length) {
    throw new InputError(
      "A server never runs your code, so a --plugin or a function cannot be used with --server. Leave one out.",
    );
  }
  if (price !== undefined) {
    throw new InputError(
      "--price cannot apply with --server, where each connection has its prices. Leave it out.",
    );
  }
  if (header !== undefined) {
    throw new InputError(
      "--header cannot apply with --server, where each connection has its headers. Leave it out.",
    );
  }
  if (mount !== undefined) {
    throw new InputError(
      "--mount cannot apply with --server, whose operator chooses the folders that commands can read. Leave it out.",
    );
  }
  if (disablePlugin !== undefined) {
    throw new InputError(
      "--disable-plugin cannot apply with --server, which runs its own Claude Code. Leave it out.",
    );
  }
}

/** For a run that is part of a check: the cases to keep of a shared suite, or the skills that a routing pass offers. */
type Part = { only?: readonly Case[] | undefined; library?: readonly ListedSkill[] };

function stageForm(
  { inputs: { dataset, reading, refersToFiles, rivals }, skill: files, baseline }: Upload,
  settings: RunSettings,
  flags: RunFlags,
  { only, library }: Part,
): FormData {
  const { method, targets, optimizer, judge, needsScore } = settings;
  const { baseUrl, description } = flags;
  const names = Object.keys(tuningSchema.shape) as (keyof Tuning)[];
  const tuning = Object.fromEntries(names.map((name) => [name, settings[name]]));
  const withoutSkill = settings.baseline === "no-skill";
  const place = placeOf(files);
  const fileName = basename(dataset.path);
  const stem = basename(fileName, extname(fileName));
  return toForm({
    // The server cannot open the files beside the dataset, so it gets the cases that were made from them.
    ...(only || refersToFiles
      ? { file: new File([zipDataset(reading.cases, reading.files, "jsonl")], `${stem}.zip`) }
      : { file: new File([Buffer.from(dataset.bytes)], fileName), ...readOptionsOf(flags) }),
    skipBadRows: flags.skipBadRows,
    // Many skills have an evals.json, and theirs must not become versions of one dataset.
    datasetName: `${excerpt(place.name, 90)}/${excerpt(stem, 90)}`,
    ...place,
    tracked: [...place.tracked, ...(baseline?.tracked ?? [])],
    skill: zipOf(files),
    baseline: baseline && zipOf(baseline),
    keepBaselineFiles: baseline && baseline.others === undefined,
    run: {
      method,
      targets,
      optimizer,
      judge,
      baseUrl,
      rivals,
      library,
      description,
      withoutSkill,
      needsScore,
      tuning,
    },
    dryRun: flags.dryRun,
  });
}

/** Uploads the skill and the dataset, unless it is a dry run, and has the server plan a run on them. */
export async function remoteRunner(
  command: RunCommand,
  given: Given,
  address: string,
  caller: Caller,
  part: Part = {},
): Promise<Runner> {
  const { flags } = given;
  const { tell, commandLine } = caller;
  refuseLocalOptions(given);
  const server = openServer(address, tell.warn);
  const ask = clientOf(server);
  const request = await readRequest(command, given, {}, part);
  const upload = await uploadFor(request, flags);
  const { inputs } = upload;
  const { start, config, plan, cost, skill, dataset } = await ask((api) =>
    api.remote.stage.mutate(stageForm(upload, request.settings, flags, part)),
  );
  if (!configSchema.safeParse(config).success) {
    throw new InputError(
      `${server.address} runs another version of Whetstone. Use the same version here and there.`,
    );
  }
  tell.say(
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
      tell.say(`Run ${runNumber} has started: ${url}`);
      const hasReport =
        flags.report !== "none" && ((flags.report ?? "auto") !== "auto" || commandLine?.watched === true);
      const keepsFiles = (flags.out ?? flags.resultsDir) !== undefined || hasReport;
      return follow({ ask, runNumber, url, source, keepsFiles }, options);
    },
  };
}
