import { CircleDot } from "lucide-react";
import type { ReactNode } from "react";

import { Badge } from "@/components/badge";

export function LiveBadge(): ReactNode {
  return (
    <Badge tone="good" icon={CircleDot}>
      Live
    </Badge>
  );
}
