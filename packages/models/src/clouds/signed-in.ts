import { once } from "node:events";

import type { SdkModel } from "../attempt";
import { AttemptFailure, aborted } from "../failure";
import { withHeaders } from "../headers";
import { withoutNullCitations } from "../null-citations";
import type { CloudName } from "../providers";
import { blanked, isReal, type Secret } from "../secrets";
import { post } from "../transport";
import { asSecrets, requestFailure, signInFailure } from "./failures";
import type { Cloud, CloudModel, Session } from "./session";

/** Each cloud's libraries are loaded on first use. */
const CLOUDS: Record<CloudName, () => Promise<Cloud>> = {
  azure: async () => (await import("./azure")).azure,
  bedrock: async () => (await import("./bedrock")).bedrock,
  vertex: async () => (await import("./vertex")).vertex,
};

export type SignedIn = SdkModel & {
  /** Gets credentials, and calls no model. Throws an `AttemptFailure`. */
  signIn(signal?: AbortSignal): Promise<Session>;
};

/** A model that signs in before each request, so that a run outlives its tokens. */
export async function signedIn(cloud: CloudName, spec: CloudModel): Promise<SignedIn> {
  const session = (await CLOUDS[cloud]())(spec);
  const send = withoutNullCitations(withHeaders(post, spec.headers));

  function signIn(signal?: AbortSignal): Promise<Session> {
    const signing = session().catch((error: unknown) => {
      throw new AttemptFailure(signInFailure(cloud, spec, error));
    });
    if (!signal) return signing;
    return Promise.race([signing, once(signal, "abort").then(() => Promise.reject(aborted(false)))]);
  }

  /** AWS repeats a session's token when it rejects a signature, and a careless gateway can repeat anything. */
  function sendHiding(secrets: readonly Secret[]): typeof fetch {
    return async (url, init) => {
      try {
        const text = await (await send(url, init)).text();
        return new Response(blanked(text, secrets.filter(isReal)));
      } catch (error) {
        if (!(error instanceof AttemptFailure)) throw error;
        throw new AttemptFailure(requestFailure(cloud, error.failure, secrets));
      }
    };
  }

  return {
    modelId: spec.modelId,
    signIn,
    async doGenerate(options) {
      const { model, secrets } = await signIn(options.abortSignal);
      return model(sendHiding(asSecrets(secrets))).doGenerate(options);
    },
  };
}
