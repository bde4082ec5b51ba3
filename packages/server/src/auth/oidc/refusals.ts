/**
 * What the sign-in page says for each refusal. Only the key travels in the page's address, so nobody can make a link that
 * puts words of their own there.
 */
const REFUSALS = {
  expired: "That sign-in took over 10 minutes, or began in another browser or tab. Try again.",
  denied: "Your identity provider did not let you in. Try again, or ask whoever manages it for access.",
  unreachable:
    "This server could not reach your identity provider. Try again in a moment. If this keeps happening, tell whoever runs the server.",
  "bad-reply":
    "This server could not accept your identity provider's reply. Try again. If this keeps happening, whoever runs the server will find the cause in its log.",
  "no-address":
    "Your identity provider gave no email address that this server can use. Ask whoever manages it to check your address.",
  unverified:
    "Your identity provider has not verified your email address. Verify it there, or tell whoever runs this server.",
  domain: "Your email address is not at a domain that this server allows. Sign in with your work account.",
  "not-invited": "You have no account here yet. Ask an admin for an invitation link, and open it.",
  invitation:
    "That invitation is for another address, or can no longer be used. Ask an admin for a new link.",
  "first-account": "This server has no account yet, and the first one needs the setup token.",
  "address-taken":
    "Your email address belongs to an account that signs in as someone else at your identity provider. Ask an admin to remove that account and invite you.",
  unproven:
    "An account with your email address was made with a password, and this browser has never signed in to it. Sign in to it once, with its password or a link from whoever runs the server. Then sign out, and try this again.",
  fault:
    "The server could not sign you in. Try again. If this keeps happening, tell whoever runs the server.",
} as const;

export type RefusalReason = keyof typeof REFUSALS;

/** `message` is for the server's log. The person is shown the sentence for `reason`. */
export class Refusal extends Error {
  override name = "Refusal";
  readonly reason: RefusalReason;

  constructor(reason: RefusalReason, message: string = REFUSALS[reason], options?: ErrorOptions) {
    super(message, options);
    this.reason = reason;
  }
}

export function refusalSentence(reason: unknown): string | undefined {
  return Object.entries(REFUSALS).find(([known]) => known === reason)?.[1];
}
