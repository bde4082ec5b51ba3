import type { ReactNode } from "react";

import { Field, Input } from "@/components/field";

type NewPasswordProps = { label: string; minLength: number; autoFocus?: boolean };

export function NewPasswordField({ label, ...props }: NewPasswordProps): ReactNode {
  return (
    <Field label={label} hint={`At least ${props.minLength} characters.`}>
      <Input name="password" type="password" autoComplete="new-password" required {...props} />
    </Field>
  );
}

/** When `email` is given, the field is read-only. */
export function EmailField({
  email,
  hint,
  autoFocus,
}: {
  email?: string;
  hint?: string;
  autoFocus?: boolean;
}): ReactNode {
  return (
    <Field label="Email" hint={hint}>
      <Input
        name="email"
        type="email"
        autoComplete="username"
        defaultValue={email}
        readOnly={Boolean(email)}
        className="read-only:bg-bg-muted"
        required
        autoFocus={autoFocus}
      />
    </Field>
  );
}

export function SignInFields({ email }: { email?: string }): ReactNode {
  return (
    <>
      <EmailField email={email} autoFocus />
      <Field label="Password" hint="Forgotten it? An admin can make you a reset link.">
        <Input name="password" type="password" autoComplete="current-password" required />
      </Field>
    </>
  );
}

export function SignUpFields({ email, minLength }: { email?: string; minLength: number }): ReactNode {
  return (
    <>
      <Field label="Name">
        <Input name="name" autoComplete="name" required autoFocus />
      </Field>
      <EmailField email={email} hint="You sign in with it. No mail is sent." />
      <NewPasswordField label="Password" minLength={minLength} />
    </>
  );
}
