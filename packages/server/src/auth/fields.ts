import { storable } from "@whetstone/core";
import { APIError } from "better-auth/api";
import { z } from "zod";

import { PASSWORD_LENGTH } from "./auth";

export const NAME_CHARS = 80;

/** The name of a workspace that is made with an account, when its owner gives none. */
export const FIRST_WORKSPACE_NAME = "My workspace";

export const emailSchema = z
  .email("Enter an email address, such as you@example.com.")
  .max(254, "Use a shorter email address.")
  .toLowerCase();

export const newPasswordSchema = z
  .string("Choose a password.")
  .min(PASSWORD_LENGTH.min, `Use at least ${PASSWORD_LENGTH.min} characters for the password.`)
  .max(PASSWORD_LENGTH.max, `Use at most ${PASSWORD_LENGTH.max} characters for the password.`);

export const workspaceNameSchema = z
  .string("Enter a name for the workspace.")
  .trim()
  .max(NAME_CHARS, `Use at most ${NAME_CHARS} characters for the workspace's name.`)
  .transform(storable);

export const tokenSchema = z.string("The link's token is missing. Open the whole link again.").trim();

export function readBody<Shape extends z.ZodRawShape>(
  shape: Shape,
  body: unknown,
): z.output<z.ZodObject<Shape>> {
  const parsed = z.object(shape, "Send the fields as a JSON object.").safeParse(body);
  if (!parsed.success) throw new APIError("BAD_REQUEST", { message: parsed.error.issues[0]?.message });
  return parsed.data;
}
