import { Plug } from "lucide-react";
import type { ReactNode } from "react";

import { ButtonLink } from "@/components/button";
import { Notice } from "@/components/notice";

export function RouterNote(): ReactNode {
  return (
    <Notice title="The target is a keyword router, not a language model.">
      It picks by the words that a request shares with the skill, so a model may choose otherwise. To try one,
      add a connection, then choose Run again and make it the target.
      <div className="mt-2">
        <ButtonLink href="/settings/connections" size="sm" icon={Plug}>
          Connect a model
        </ButtonLink>
      </div>
    </Notice>
  );
}
