import { UNREACHABLE } from "@/lib/errors";

type AuthEndpoint = "sign-up/email" | "sign-in/email" | "sign-out";

const WRONG_PAIR = "That email address and password do not match an account. Check both and try again.";

/** Better Auth's own messages for these name no next step. */
const REWORDED: Record<string, string> = {
  INVALID_EMAIL: "Enter an email address, such as you@example.com.",
  INVALID_EMAIL_OR_PASSWORD: WRONG_PAIR,
  PASSWORD_TOO_LONG: WRONG_PAIR,
  USER_ALREADY_EXISTS_USE_ANOTHER_EMAIL: "That email address already has an account. Sign in instead.",
};

/** Resolves to null when it worked, and otherwise to what to tell the person. */
export async function postAuth(endpoint: AuthEndpoint, body: object): Promise<string | null> {
  try {
    const response = await fetch(`/api/auth/${endpoint}`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    });
    if (response.ok) return null;
    const { code = "", message }: { code?: string; message?: string } = await response.json();
    return REWORDED[code] ?? message ?? UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}
