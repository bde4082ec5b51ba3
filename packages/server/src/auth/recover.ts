import { APIError } from "better-auth/api";

import { passwordsAreOn, recordForPerson } from "./account";
import { limitLinks } from "./attempts";
import { createAuth } from "./auth";
import type { Call } from "./call";
import { readBody, tokenSchema } from "./fields";
import { rememberBrowser } from "./known-browser";
import { spendReset } from "./reset";

/** While passwords are off, a link from `whetstone recover` signs its holder in here, and out everywhere else. */
export async function recover(call: Call): Promise<Response> {
  const { app } = call.runtime;
  if (passwordsAreOn(app.settings)) {
    throw new APIError("FORBIDDEN", {
      message: "This link sets a new password. Reload the page to choose one.",
    });
  }
  const { token } = readBody({ token: tokenSchema }, call.body);
  return limitLinks(call, () =>
    app.db.$transaction(async (tx) => {
      const { user } = await spendReset(tx, app.settings, token);
      await tx.session.deleteMany({ where: { userId: user.id } });
      await recordForPerson(tx, user, "member.recover");
      const { headers } = await createAuth(app, tx).api.openSession({
        body: { userId: user.id },
        headers: call.headers,
        returnHeaders: true,
      });
      rememberBrowser(app.settings, headers, user.email);
      return Response.json({}, { headers });
    }),
  );
}
