import { InputError } from "@whetstone/core";

import { AttemptFailure, type Failure } from "../failure";
import type { CloudName } from "../providers";
import { blanked, type Secret, secretsOf } from "../secrets";
import type { CloudAccess } from "./access";

type Advice = { signIn: string; denied: string; unknown: string };

const ADVICE: Record<CloudName, Advice> = {
  azure: {
    signIn: "Set AZURE_OPENAI_API_KEY, or sign in to Entra ID, as with `az login`.",
    denied:
      'Check that the credentials are for this resource. An Entra ID identity needs the role "Cognitive Services OpenAI User".',
    unknown: "Check the endpoint, and that the model's id is the name of a deployment there.",
  },
  bedrock: {
    signIn:
      "Set AWS_BEARER_TOKEN_BEDROCK, AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY. If a session has ended, run `aws sso login`.",
    denied: "Check that the credentials are current, and allow bedrock:InvokeModel on this model.",
    unknown: "Check the model's id and the region.",
  },
  vertex: {
    signIn: "Run `gcloud auth application-default login`, or set GOOGLE_APPLICATION_CREDENTIALS.",
    denied:
      'Check that the credentials are current and have the role "Vertex AI User", and that the project has the API turned on.',
    unknown: "Check the model's id, and that the project may use it in this location.",
  },
};

export const asSecrets = (texts: readonly (string | null | undefined)[]): Secret[] =>
  texts.flatMap((text) => secretsOf(text ?? ""));

/** A failed request, with the next step for this cloud and without the session's secrets. */
export function requestFailure(cloud: CloudName, failure: Failure, secrets: readonly Secret[]): Failure {
  const { denied, unknown } = ADVICE[cloud];
  const clean = { ...failure, reason: failure.reason && blanked(failure.reason, secrets) };
  if (failure.kind !== "fatal") return clean;
  // The status is left out, since it would have the error ask for an API key.
  if (failure.status === 401) {
    return { ...clean, what: "refused the credentials (HTTP 401)", next: denied, status: undefined };
  }
  if (failure.status === 403) return { ...clean, next: denied };
  return failure.status === 404 ? { ...clean, next: unknown } : clean;
}

/** How the vendors' libraries say that a sign-in service did not answer, or is busy. */
const PASSING =
  /ECONN|ETIMEDOUT|EAI_AGAIN|ENOTFOUND|socket hang up|network_error|temporarily_unavailable|Throttling|ServiceUnavailable|TimeoutError/;

/** Messages that go on to quote a credential file, or a command that prints credentials. */
const QUOTING = /(Unexpected token|Command failed).*/;

const SECRET_VARIABLES = [
  "AZURE_CLIENT_SECRET",
  "AZURE_PASSWORD",
  "AWS_SECRET_ACCESS_KEY",
  "AWS_SESSION_TOKEN",
];

/** The libraries' errors hold whole requests, so only the first line of the message is kept. */
export function signInFailure(cloud: CloudName, { signIn }: CloudAccess, error: unknown): Failure {
  if (error instanceof AttemptFailure) return { ...error.failure, lost: false };
  if (error instanceof InputError) {
    return { kind: "fatal", what: "is not set up rightly", next: error.message, lost: false };
  }
  const { name, code, status, message = "" } = error as NodeJS.ErrnoException & { status?: number };
  const [line = ""] = message.split("\n");
  const reason = blanked(
    line.replace(QUOTING, "$1"),
    asSecrets(SECRET_VARIABLES.map((variable) => process.env[variable])),
  );
  if (PASSING.test(`${name} ${code} ${line}`) || status === 429 || Number(status) >= 500) {
    const next = "Check the network and the proxy, or try again later.";
    return {
      kind: "transient",
      what: "needs credentials, and its sign-in service failed",
      reason,
      next,
      lost: false,
    };
  }
  const next = signIn === "machine" ? ADVICE[cloud].signIn : "Check the connection's credentials.";
  return { kind: "fatal", what: "needs credentials, and signing in failed", reason, next, lost: false };
}
