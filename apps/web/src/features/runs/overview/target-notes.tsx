import { targetAbilities } from "@whetstone/core/result";
import { Plug } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Notice } from "@/components/notice";

import type { Run } from "../types";

/** What people should know about each target that is not a language model. */
export function TargetNotes({ run }: { run: Run }): ReactNode {
  return targetAbilities(run.config).map(
    ({ title, note }) =>
      note && (
        <Notice key={title} title={`${title} is a target of this run.`}>
          {note} To try a language model, add a connection, then choose Run again and make it the target.
          <div className="mt-2">
            <ButtonLink href="/settings/connections" size="sm" icon={Plug}>
              Connect a model
            </ButtonLink>
          </div>
        </Notice>
      ),
  );
}
