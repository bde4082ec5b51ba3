import type { ReactNode } from "react";

import { Card } from "@/components/card";
import { Notice } from "@/components/notice";
import { BarePage } from "@/features/shell/bare-page";

type AuthCardProps = {
  title: string;
  description: string;
  problem?: string;
  footer?: ReactNode;
  children?: ReactNode;
};

export function AuthCard({ title, description, problem, footer, children }: AuthCardProps): ReactNode {
  return (
    <BarePage>
      <Card>
        <div className="p-6">
          <h1 className="wrap-anywhere font-semibold text-lg tracking-tight">{title}</h1>
          <p className="wrap-anywhere mt-1 text-text-3">{description}</p>
          {problem && (
            <Notice tone="bad" className="mt-5">
              {problem}
            </Notice>
          )}
          {children}
        </div>
      </Card>
      {footer && <p className="mt-4 text-center text-text-3">{footer}</p>}
    </BarePage>
  );
}
