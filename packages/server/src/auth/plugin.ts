import { generateGenericState, parseGenericState } from "better-auth";
import { createAuthEndpoint } from "better-auth/api";
import { setSessionCookie } from "better-auth/cookies";
import { generateRandomString } from "better-auth/crypto";
import { z } from "zod";

const TRIP_MS = 10 * 60_000;

/**
 * The steps of Better Auth's OAuth flow, as functions that no URL reaches. Its own generic-oauth plugin cannot be used
 * whole: it takes no `fetch` for a proxy, accepts a reply that has no ID token, and links accounts by rules of its own.
 */
export const signInSteps = {
  id: "sign-in-steps",
  endpoints: {
    /** Makes the secrets of one trip to the provider, and keeps them with `intent` in an encrypted cookie. */
    startTrip: createAuthEndpoint.serverOnly(
      { method: "POST", body: z.object({ intent: z.record(z.string(), z.unknown()) }) },
      async (context) => {
        const nonce = generateRandomString(32);
        const secrets = await generateGenericState(context, {
          callbackURL: "/",
          codeVerifier: generateRandomString(64),
          idTokenNonce: nonce,
          expiresAt: Date.now() + TRIP_MS,
          serverContext: context.body.intent,
        });
        return { ...secrets, nonce };
      },
    ),
    /** Throws unless this browser began the trip that `state` names, and did so in time. */
    endTrip: createAuthEndpoint.serverOnly(
      { method: "POST", body: z.object({ state: z.string() }) },
      async (context) => {
        const trip = await parseGenericState(context, context.body.state);
        return {
          codeVerifier: trip.codeVerifier,
          nonce: z.string().parse(trip.idTokenNonce),
          intent: trip.serverContext,
        };
      },
    ),
    /** Signs in someone who has shown who they are without a password. */
    openSession: createAuthEndpoint.serverOnly(
      { method: "POST", body: z.object({ userId: z.string() }) },
      async (context) => {
        const { internalAdapter } = context.context;
        const session = await internalAdapter.createSession(context.body.userId);
        const user = await internalAdapter.findUserById(session.userId);
        if (!user) throw new Error("A session was opened for an account that does not exist.");
        await setSessionCookie(context, { session, user });
        return { sessionId: session.id };
      },
    ),
  },
};
