import { globalAgent } from "node:http";

import { createVertex } from "@ai-sdk/google-vertex";
import { createVertexAnthropic } from "@ai-sdk/google-vertex/anthropic";
import { type AuthClient, GoogleAuth, JWT, PassThroughClient } from "google-auth-library";

import { withHeaders } from "../headers";
import { isWellFormed } from "./access";
import { isClaudeOnVertex } from "./options";
import { readServiceAccount } from "./service-account";
import { type Cloud, type CloudModel, lacking, machineSetting, signInAgent } from "./session";

const scopes = ["https://www.googleapis.com/auth/cloud-platform"];

type Account = { client: AuthClient; project: string | null | undefined };

export const vertex: Cloud = (spec) => {
  const { modelId } = spec;
  const findAccount = spec.signIn === "machine" ? machineAccount(spec) : typedAccount(spec);
  return async () => {
    const { client, project } = await findAccount();
    if (!project || !isWellFormed("project", project)) {
      lacking("a project", "Set GOOGLE_CLOUD_PROJECT to its ID, such as my-project.");
    }
    const location = spec.region ?? machineSetting(spec, "GOOGLE_CLOUD_LOCATION") ?? "global";
    if (!isWellFormed("region", location)) {
      lacking("a location", "Set GOOGLE_CLOUD_LOCATION to one such as global or us-east5.");
    }
    const host = spec.baseUrl?.replace(/\/v1(beta1)?$/, "") ?? `https://${hostIn(location)}`;
    const publishers = `projects/${project}/locations/${location}/publishers`;
    const proof = Object.fromEntries(await client.getRequestHeaders());
    // The SDK would sign in by itself, past the proxy. It is given a client that does nothing, and our proof replaces its own.
    const googleAuthOptions = { authClient: new PassThroughClient() };
    return {
      secrets: [proof.authorization?.replace("Bearer ", "")],
      model(post) {
        const settings = { project, location, googleAuthOptions, fetch: withHeaders(post, proof) };
        return isClaudeOnVertex(modelId)
          ? createVertexAnthropic({ ...settings, baseURL: `${host}/v1/${publishers}/anthropic/models` })(
              modelId,
            )
          : createVertex({ ...settings, apiKey: "", baseURL: `${host}/v1beta1/${publishers}/google` })(
              modelId,
            );
      },
    };
  };
};

function hostIn(location: string): string {
  if (location === "global") return "aiplatform.googleapis.com";
  const isMultiRegion = location === "us" || location === "eu";
  return isMultiRegion
    ? `aiplatform.${location}.rep.googleapis.com`
    : `${location}-aiplatform.googleapis.com`;
}

/** Application Default Credentials. */
function machineAccount(spec: CloudModel): () => Promise<Account> {
  const projectId = machineSetting(spec, "GOOGLE_CLOUD_PROJECT");
  if (spec.byGateway) return () => Promise.resolve({ client: new PassThroughClient(), project: projectId });
  const transporterOptions = { agent: (url: URL) => signInAgent(url) ?? globalAgent };
  const auth = new GoogleAuth({ scopes, projectId, clientOptions: { transporterOptions } });
  return async () => {
    const client = await auth.getClient();
    return { client, project: await auth.getProjectId().catch(() => client.quotaProjectId) };
  };
}

/** The key signs its own tokens, which Google's APIs accept, so it makes this process call no address at all. */
function typedAccount({ secret, project, byGateway }: CloudModel): () => Promise<Account> {
  if (byGateway) return () => Promise.resolve({ client: new PassThroughClient(), project });
  const key = readServiceAccount(secret);
  const client = new JWT({
    email: key.client_email,
    key: key.private_key,
    keyId: key.private_key_id,
    scopes,
  });
  client.useJWTAccessWithScope = true;
  return () => Promise.resolve({ client, project: project ?? key.project_id });
}
