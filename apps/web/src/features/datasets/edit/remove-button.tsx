import { X } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";

type RemoveButtonProps = {
  /** What it removes, such as "option B". A screen reader hears "Remove option B". */
  name: string;
  className?: string;
  onClick(): void;
};

/** Removes one row of a list. Setting `busy` makes it ignore a double click, which would remove the next row too. */
export function RemoveButton({ name, ...props }: RemoveButtonProps): ReactNode {
  return (
    <Button variant="ghost" size="icon" icon={X} busy={false} aria-label={`Remove ${name}`} {...props} />
  );
}
