"use client";

import { type ReactNode, useState } from "react";

import { Field, Input, Select } from "@/components/field";
import { FileDrop } from "@/components/file-drop";

import type { Draft } from "./draft";
import type { SignIn } from "./types";

type Change = { onChange(changes: Partial<Draft>): void };

/** How a cloud's connection signs in, and the fields of that way which are not secret. */
export function CloudFields({
  cloud,
  signIns,
  onChange,
}: Change & { cloud: NonNullable<Draft["cloud"]>; signIns: SignIn[] }): ReactNode {
  const fields = signIns.find(({ name }) => name === cloud.signIn)?.fields ?? [];
  return (
    <>
      <Field
        label="Signs in with"
        hint={
          cloud.signIn === "machine" &&
          "The server's operator must allow this. The address and the region are the server's too."
        }
        className="sm:col-span-2"
      >
        <Select
          value={cloud.signIn}
          onChange={({ target }) =>
            onChange({
              cloud: { ...cloud, signIn: target.value as SignIn["name"] },
              apiKey: "",
              removeKey: false,
            })
          }
        >
          {signIns.map(({ name, label }) => (
            <option key={name} value={name}>
              {label}
            </option>
          ))}
        </Select>
      </Field>
      {fields.map(({ name, label, example, ifEmpty }) => (
        <Field key={name} label={label} hint={ifEmpty}>
          <Input
            value={cloud[name] ?? ""}
            onChange={({ target }) => onChange({ cloud: { ...cloud, [name]: target.value } })}
            placeholder={example}
            required={!ifEmpty}
            autoComplete="off"
            autoCapitalize="off"
            spellCheck={false}
          />
        </Field>
      ))}
    </>
  );
}

/** A real key file is a third of this. The server refuses what is left of a longer one. */
const MOST_BYTES = 8000;

/** Takes a service account's key file. Only its name is shown. */
export function KeyFile({
  isChosen,
  isKept,
  onChange,
}: Change & { isChosen: boolean; isKept: boolean }): ReactNode {
  const [fileName, setFileName] = useState("");
  async function read(file: File): Promise<void> {
    setFileName(file.name);
    onChange({ apiKey: await file.slice(0, MOST_BYTES).text() });
  }
  const otherwise = isKept
    ? "Choose none to keep the saved key."
    : "A JSON file. It is stored encrypted, and never shown again.";
  return (
    <div className="sm:col-span-2">
      <p className="mb-1 font-medium text-sm text-text-2">Service account key</p>
      <FileDrop
        compact
        label="Service account key"
        accept=".json,application/json"
        hint={isChosen ? `${fileName} is chosen.` : otherwise}
        onFile={read}
      />
    </div>
  );
}
