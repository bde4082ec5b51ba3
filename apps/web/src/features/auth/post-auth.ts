import { UNREACHABLE } from "@/lib/errors";

export type AuthEndpoint =
  | "sign-up/email"
  | "sign-in/email"
  | "sign-out"
  | "oidc/start"
  | "recover"
  | "invitation/preview"
  | "invitation/accept"
  | "password/preview"
  | "password/reset"
  | "password/change"
  | "workspace/switch";

/** Better Auth's own message for this names no next step. */
const REWORDED: Record<string, string> = {
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: "That email address already has an account. Sign in instead.",
};

/** An error whose message can be shown to the user. `status` is null when the server did not answer. */
export class AuthError extends Error {
  override name = "AuthError";
  readonly status: number | null;

  constructor(message: string, status: number | null) {
    super(message);
    this.status = status;
  }
}

/** Rejects only with an `AuthError`. */
export async function postAuth<Answer>(endpoint: AuthEndpoint, body: object): Promise<Answer> {
  const unreachable = (): never => {
    throw new AuthError(UNREACHABLE, null);
  };
  const response = await fetch(`/api/auth/${endpoint}`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  }).catch(unreachable);
  const answer = await response.json().catch(unreachable);
  if (response.ok) return answer;
  throw new AuthError(REWORDED[answer?.code] ?? answer?.message ?? UNREACHABLE, response.status);
}
