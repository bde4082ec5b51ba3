import type { Agent } from "node:http";

import type { LanguageModelV3 } from "@ai-sdk/provider";

import { AttemptFailure } from "../failure";
import type { ExtraHeaders } from "../headers";
import { agentFor } from "../network/agents";
import type { CloudAccess } from "./access";

export type CloudModel = CloudAccess & {
  modelId: string;
  /** Empty when none was given. */
  secret: string;
  baseUrl: string | null;
  headers: ExtraHeaders;
  /** A gateway holds the cloud's credentials, and knows its caller by an `Authorization` header among `headers`. */
  byGateway: boolean;
};

/** A model with credentials that are good now, and those of them that must not be shown. */
export type Session = { secrets: (string | null | undefined)[]; model(post: typeof fetch): LanguageModelV3 };

/** Signing in is asked for before each request. The vendors' libraries keep a token, and renew it in time. */
export type Cloud = (model: CloudModel) => () => Promise<Session>;

/** A setting of this machine, for a model that uses the machine's credentials. */
export function machineSetting({ signIn }: CloudAccess, name: string): string | undefined {
  return signIn === "machine" ? process.env[name]?.trim() || undefined : undefined;
}

export function lacking(what: string, next: string): never {
  throw new AttemptFailure({ kind: "fatal", what: `needs ${what}`, next });
}

/** Sign-in services speak https. Plain http is the machine's own identity service, which no proxy could reach. */
export function signInAgent(url: URL): Agent | undefined {
  return url.protocol === "https:" ? agentFor(url) : undefined;
}
