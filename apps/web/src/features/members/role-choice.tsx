import { ROLES, type Role } from "@whetstone/server/roles";
import type { ReactNode } from "react";

import { RadioCard } from "@/components/radio-card";

import { ROLE_WORDS } from "./role-words";

export function RoleChoice({ value, onChange }: { value: Role; onChange(role: Role): void }): ReactNode {
  return (
    <fieldset>
      <legend className="mb-1 font-medium text-sm text-text-2">Role</legend>
      <div className="grid gap-2 sm:grid-cols-2">
        {ROLES.map((role) => (
          <RadioCard
            key={role}
            name="role"
            label={ROLE_WORDS[role].label}
            description={ROLE_WORDS[role].can}
            checked={role === value}
            // A dialog starts on its first tab stop, and would count every radio button as one.
            tabIndex={role === value ? 0 : -1}
            onChange={() => onChange(role)}
          />
        ))}
      </div>
    </fieldset>
  );
}
