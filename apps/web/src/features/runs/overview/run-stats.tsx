import type { Figure } from "@whetstone/core/result";
import { ArrowDown, ArrowUp, Check, CircleDashed, X } from "lucide-react";
import type { ReactNode } from "react";

import { Stat, Stats } from "@/components/stat";

const ICONS: Partial<Record<Figure["name"], ReactNode>> = {
  Fixed: <ArrowUp className="size-3.5 text-good" />,
  Broken: <ArrowDown className="size-3.5 text-bad" />,
  Passed: <Check className="size-3.5 text-good" />,
  Failed: <X className="size-3.5 text-bad" />,
  Unjudged: <CircleDashed className="size-3.5" />,
};

export function RunStats({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <Stats>
      {figures.map(({ name, value, note }) => (
        <Stat
          key={name}
          label={
            <>
              {ICONS[name]}
              {name}
            </>
          }
          value={value}
          note={note}
        />
      ))}
    </Stats>
  );
}
