import { createPrivateKey } from "node:crypto";

import { InputError } from "@whetstone/core";
import { z } from "zod";

import { parseJson } from "../json";
import { isWellFormed } from "./access";

function isRsaKey(pem: string): boolean {
  try {
    return createPrivateKey(pem).asymmetricKeyType === "rsa";
  } catch {
    return false;
  }
}

/** Google's other credential files name files to read, programs to run and addresses to call. None of that is kept. */
const keySchema = z.object({
  type: z.literal("service_account"),
  client_email: z.string().includes("@"),
  private_key: z.string().refine(isRsaKey),
  private_key_id: z.string().optional(),
  project_id: z.string().refine((id) => isWellFormed("project", id)),
});

/** Reads the text of a key file, or throws an `InputError` that repeats none of it. */
export function readServiceAccount(text: string): z.output<typeof keySchema> {
  const { data, error } = keySchema.safeParse(parseJson(text.trim()));
  if (data) return data;
  const [field] = error.issues[0]?.path ?? [];
  const fault =
    field === undefined
      ? "is not a whole JSON object"
      : field === "type"
        ? 'is another kind of credential: its "type" must be "service_account"'
        : `has no usable "${String(field)}"`;
  throw new InputError(
    `The service account key ${fault}. Create a JSON key for a service account, and give the whole file.`,
  );
}
