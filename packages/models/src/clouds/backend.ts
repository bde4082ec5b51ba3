import { InputError } from "@whetstone/core";

import { checkBaseUrl } from "../address";
import { sdkSender } from "../api-sender";
import { AttemptFailure, toModelError } from "../failure";
import { checkHeaders, type ExtraHeaders } from "../headers";
import type { Traffic } from "../in-turn";
import { type CloudName, PROVIDERS } from "../providers";
import { secretsOf } from "../secrets";
import type { Backend } from "../send";
import { withinTime } from "../within-time";
import { type CloudAccess, checkCloudAccess, signInOf } from "./access";
import { CLOUD_OPTIONS } from "./options";
import { readServiceAccount } from "./service-account";
import type { CloudModel } from "./session";
import type { SignedIn } from "./signed-in";

type Spec = {
  modelId: string;
  apiKey: string | null;
  baseUrl: string | null;
  headers?: ExtraHeaders;
  cloud?: CloudAccess | null;
};

const SIGN_IN_MS = 60_000;

/** Makes no request. Its `check` gets credentials, so that a run without any stops before its first call. */
export function cloudBackend(cloud: CloudName, spec: Spec, traffic: Traffic): Backend {
  const model = usableModel(cloud, spec);
  const { modelId, baseUrl, secret, headers } = model;
  const { label } = PROVIDERS[cloud];
  let opened: Promise<SignedIn> | undefined;
  const load = (): Promise<SignedIn> => {
    opened ??= import("./signed-in").then(({ signedIn }) => signedIn(cloud, model));
    return opened;
  };
  const who = baseUrl === null ? label : `${label} at ${baseUrl}`;
  return {
    who,
    host: baseUrl === null ? label : new URL(baseUrl).host,
    send: sdkSender({ provider: cloud, modelId, load, options: CLOUD_OPTIONS[cloud] }, traffic),
    async check() {
      const { signIn } = await load();
      try {
        await withinTime(SIGN_IN_MS, new AbortController().signal, ({ signal }) =>
          signIn(signal).catch((error: unknown) => Promise.reject(signal.aborted ? SILENT : error)),
        );
      } catch (error) {
        if (!(error instanceof AttemptFailure)) throw error;
        throw new InputError(toModelError(error.failure, who, secretsOf(secret, headers)).message);
      }
    },
  };
}

const SILENT = new AttemptFailure({
  kind: "transient",
  what: `needs credentials, and signing in took over ${SIGN_IN_MS / 1000} s`,
  next: "Check the network and the proxy.",
});

function usableModel(cloud: CloudName, spec: Spec): CloudModel {
  const { modelId, headers = {} } = spec;
  const { label } = PROVIDERS[cloud];
  const access = checkCloudAccess(cloud, spec.cloud);
  const baseUrl = spec.baseUrl === null ? null : checkBaseUrl(spec.baseUrl);
  checkHeaders(headers);
  // Vertex's SDK puts the id into the path as it is.
  if (cloud === "vertex" && !/^\w[\w.@-]*$/.test(modelId)) {
    throw new InputError(
      `"${modelId}" is not the id of a model on ${label}. Use one such as gemini-2.5-pro or claude-sonnet-4-5@20250929.`,
    );
  }
  const secret = spec.apiKey?.trim() ?? "";
  const byGateway = baseUrl !== null && Object.keys(headers).some((name) => /^authorization$/i.test(name));
  const secretName = signInOf(cloud, access).secret;
  if (secretName !== null) {
    if (cloud === "azure" && baseUrl === null) {
      throw new InputError(`${label} needs its endpoint, such as https://NAME.openai.azure.com. Give it.`);
    }
    if (secret === "" && !byGateway) throw new InputError(`"${secretName}" is empty. ${label} needs one.`);
  }
  if (access.signIn === "service-account" && secret !== "") readServiceAccount(secret);
  return { ...access, modelId, secret, baseUrl, headers, byGateway };
}
