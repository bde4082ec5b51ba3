import { LIMITS } from "@whetstone/core/limits";
import type { ReactNode } from "react";

import { Checkbox } from "@/components/checkbox";
import { Field, Input, Select, Textarea } from "@/components/field";

import { ClaudeCodeOff } from "./claude-code-off";
import { CloudFields, KeyFile } from "./cloud-fields";
import { type Draft, takesAddress, toAccess } from "./draft";
import { HeaderFields } from "./header-fields";
import { PriceFields } from "./price-fields";
import type { Connection, Providers } from "./types";

type ConnectionFieldsProps = {
  draft: Draft;
  saved?: Connection;
  providers: Providers;
  /** The server does not allow the chosen provider. */
  off: boolean;
  onChange(changes: Partial<Draft>): void;
};

const hasMoved = (draft: Draft, saved: Connection): boolean =>
  draft.provider !== saved.provider || (toAccess(draft).baseUrl ?? "") !== (saved.baseUrl ?? "");

function keyHint(draft: Draft, saved: Connection | undefined, needsKey: boolean): string {
  if (!saved?.hasKey && draft.provider === "claude-code") {
    return "Enter an Anthropic API key if other people use this server. Without one, everyone's runs are charged to the account that Claude Code is signed in to on the server.";
  }
  if (!saved?.hasKey)
    return needsKey ? "Stored encrypted, and never shown again." : "Leave it empty if the server needs none.";
  if (draft.removeKey) return "The saved key will be removed.";
  if (draft.provider === saved.provider && draft.cloud?.signIn !== saved.cloud?.signIn) {
    return "The way to sign in has changed, so the saved key is not used.";
  }
  return hasMoved(draft, saved)
    ? "The address or provider has changed, so type the key again."
    : "Leave it empty to keep the saved key.";
}

function addressHint({ provider }: Draft): string {
  if (provider === "azure") return "The resource's endpoint, such as https://NAME.openai.azure.com.";
  return provider === "compatible"
    ? "The part before /chat/completions, such as http://127.0.0.1:11434/v1."
    : "Leave it empty, unless you use a gateway.";
}

const MODELS_HINTS: Partial<Record<Draft["provider"], string>> = {
  "claude-code": "One model per line: haiku, sonnet, opus or a full id.",
  azure: "The names of the deployments that runs can use, one per line.",
};

export function ConnectionFields({
  draft,
  saved,
  providers,
  off,
  onChange,
}: ConnectionFieldsProps): ReactNode {
  const { label, needsBaseUrl, defaultBaseUrl, signIns } = providers[draft.provider];
  const signIn = signIns?.find(({ name }) => name === draft.cloud?.signIn);
  // A gateway may know its caller by a header alone.
  const needsKey =
    (providers[draft.provider].needsKey || signIn !== undefined) &&
    (draft.baseUrl.trim() === "" || toAccess(draft).headers.length === 0);
  const claudeCode = draft.provider === "claude-code";
  const bind = (name: "name" | "baseUrl" | "apiKey" | "models" | "concurrency") => ({
    value: draft[name],
    onChange: (event: { target: { value: string } }) => onChange({ [name]: event.target.value }),
    autoComplete: "off",
    autoCapitalize: "off",
    spellCheck: false,
  });
  function choose(provider: Draft["provider"]): void {
    const usual = providers[provider].signIns?.[0];
    // A key file that was chosen for Vertex must not become another provider's key.
    const apiKey = signIn || usual ? "" : draft.apiKey;
    onChange({ provider, cloud: usual ? { signIn: usual.name } : null, apiKey, removeKey: false });
  }
  return (
    <div className="grid gap-x-3 gap-y-4 sm:grid-cols-2">
      <Field label="Provider">
        <Select value={draft.provider} onChange={(event) => choose(event.target.value as Draft["provider"])}>
          {Object.entries(providers).map(([name, provider]) => (
            <option key={name} value={name}>
              {provider.label}
            </option>
          ))}
        </Select>
      </Field>
      <Field label="Name">
        <Input {...bind("name")} placeholder={label} />
      </Field>
      {off && <ClaudeCodeOff className="sm:col-span-2" />}
      {signIns && draft.cloud && <CloudFields cloud={draft.cloud} signIns={signIns} onChange={onChange} />}
      {takesAddress(draft) && (
        <Field label="Address" hint={addressHint(draft)} className="sm:col-span-2">
          <Input
            {...bind("baseUrl")}
            inputMode="url"
            placeholder={defaultBaseUrl ?? undefined}
            required={needsBaseUrl || draft.provider === "azure"}
          />
        </Field>
      )}
      {signIn?.name === "service-account" && (
        <KeyFile
          isChosen={draft.apiKey !== ""}
          isKept={saved?.hasKey === true && !hasMoved(draft, saved)}
          onChange={onChange}
        />
      )}
      {signIn?.name !== "service-account" && signIn?.secret !== null && (
        <div className="space-y-2 sm:col-span-2">
          <Field label={signIn?.secret ?? "API key"} hint={keyHint(draft, saved, needsKey)}>
            {/* "off" would not stop a browser from filling in the password of this site. */}
            <Input
              {...bind("apiKey")}
              type="password"
              autoComplete="new-password"
              disabled={draft.removeKey}
              required={needsKey && !saved?.hasKey}
            />
          </Field>
          {saved?.hasKey && !needsKey && (
            <Checkbox
              label="Use no key"
              checked={draft.removeKey}
              onChange={(event) => onChange({ removeKey: event.target.checked })}
            />
          )}
        </div>
      )}
      {takesAddress(draft) && (
        <HeaderFields
          headers={draft.headers}
          savedNames={saved && !hasMoved(draft, saved) ? saved.headerNames : []}
          onChange={onChange}
        />
      )}
      <Field
        label="Models"
        hint={
          MODELS_HINTS[draft.provider] ??
          "The model IDs that runs can use, one per line, as the provider spells them."
        }
        className="sm:col-span-2"
      >
        <Textarea {...bind("models")} className="font-mono text-sm/5" required />
      </Field>
      <PriceFields draft={draft} onChange={onChange} />
      <Field
        label="Calls at once"
        hint={`Shared by every run that uses this connection.${claudeCode ? " Each call is a process on the server." : ""}`}
        className="sm:col-span-2"
      >
        <Input
          {...bind("concurrency")}
          type="number"
          min={1}
          max={LIMITS.workers}
          className="max-w-24"
          required
        />
      </Field>
    </div>
  );
}
