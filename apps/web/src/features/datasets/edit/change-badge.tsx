import { Check, Minus, Pencil, Plus } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";

const LOOKS = {
  add: { tone: "good", icon: Plus, children: "Added" },
  accept: { tone: "good", icon: Check, children: "Accepted" },
  edit: { tone: "accent", icon: Pencil, children: "Changed" },
  remove: { tone: "bad", icon: Minus, children: "Removed" },
} as const;

export function ChangeBadge({ op }: { op: keyof typeof LOOKS }): ReactNode {
  return <Badge {...LOOKS[op]} />;
}
