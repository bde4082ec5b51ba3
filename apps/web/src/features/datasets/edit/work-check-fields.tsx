import type { CallMatch, Check } from "@whetstone/core";
import type { ReactNode } from "react";

import { Field } from "@/components/field";
import { Option } from "@/features/new-run/choice";

import type { WorkCheck } from "./check-kinds";
import { CodeField } from "./code-field";
import { FilesEditor } from "./files-editor";
import { Flag } from "./flag";
import { NumberInput, SecondsInput } from "./number-input";
import { TextList } from "./text-list";

const ORDERS = {
  exact: "Exactly these",
  "in-order": "These in order, among others",
  any: "These in any order",
};
const USAGES = { turns: "Turns", tokens: "Tokens", seconds: "Seconds" };
const LANGUAGES = { javascript: "JavaScript", python: "Python" };
const RUNNERS = { promptfoo: "promptfoo", waza: "waza" };

const ROW = "grid gap-3 sm:grid-cols-2";

type CallFieldsProps = { label: string; call: CallMatch; onChange(call: CallMatch): void };

function CallFields({ label, call: { tool, inputMatch }, onChange }: CallFieldsProps): ReactNode {
  return (
    <div className={ROW}>
      <CodeField
        label={label}
        placeholder="Any tool"
        value={tool}
        onChange={(text) => onChange({ tool: text || null, inputMatch })}
      />
      <CodeField
        label="Pattern that its arguments match, as JSON"
        placeholder="Any arguments"
        value={inputMatch}
        onChange={(text) => onChange({ tool, inputMatch: text || undefined })}
      />
    </div>
  );
}

export function WorkCheckFields({
  check,
  onChange,
}: {
  check: WorkCheck;
  onChange(check: Check): void;
}): ReactNode {
  switch (check.grader) {
    case "file":
      return (
        <>
          <CodeField
            label="Path"
            hint="It may be a glob, such as reports/*.md."
            value={check.path}
            onChange={(path) => onChange({ ...check, path })}
          />
          <Flag
            label="Only files that the agent made count"
            on={check.created}
            set={(on) => onChange({ ...check, created: on || undefined })}
          />
          <Flag
            label="Pass only when there is no such file"
            on={check.negate}
            set={(on) => onChange({ ...check, negate: on || undefined })}
          />
        </>
      );
    case "tool":
      return (
        <>
          <CallFields label="Tool" call={check} onChange={(call) => onChange({ ...check, ...call })} />
          <div className={ROW}>
            <Field label="Fewest calls">
              <NumberInput
                placeholder="0"
                value={check.min || undefined}
                onChange={(min = 0) => onChange({ ...check, min })}
              />
            </Field>
            <Field label="Most calls">
              <NumberInput
                placeholder="No limit"
                value={check.max}
                onChange={(max) => onChange({ ...check, max })}
              />
            </Field>
          </div>
        </>
      );
    case "order":
      return (
        <>
          <CallFields
            label="Tool that comes first"
            call={check.before}
            onChange={(before) => onChange({ ...check, before })}
          />
          <CallFields
            label="Tool that comes later"
            call={check.after}
            onChange={(after) => onChange({ ...check, after })}
          />
        </>
      );
    case "calls":
      return (
        <div className={ROW}>
          <TextList
            label="Tools that the agent should call"
            item="Tool"
            values={check.tools}
            onChange={(tools) => onChange({ ...check, tools })}
          />
          <Option
            label="Order"
            options={ORDERS}
            value={check.order}
            onChange={(order) => onChange({ ...check, order })}
          />
        </div>
      );
    case "loaded":
      return (
        <Flag
          label="Pass only when the agent does not load the skill"
          on={check.negate}
          set={(on) => onChange({ ...check, negate: on || undefined })}
        />
      );
    case "command":
      return (
        <>
          <CodeField
            tall
            label="Command"
            hint="It runs in the workspace after the agent has finished."
            value={check.run}
            onChange={(run) => onChange({ ...check, run })}
          />
          <FilesEditor
            label="Its own files, which the agent never sees"
            files={check.files}
            onChange={(files) => onChange({ ...check, files })}
          />
          <div className="grid gap-3 sm:grid-cols-3">
            <Field label="Exit code that passes">
              <NumberInput
                placeholder="0"
                value={check.exitCode}
                onChange={(exitCode) => onChange({ ...check, exitCode })}
              />
            </Field>
            <CodeField
              label="Pattern that its output matches"
              placeholder="Any output"
              value={check.outputMatch}
              onChange={(text) => onChange({ ...check, outputMatch: text || undefined })}
            />
            <Field label="Most seconds">
              <SecondsInput
                value={check.timeoutMs}
                onChange={(timeoutMs) => onChange({ ...check, timeoutMs })}
              />
            </Field>
          </div>
        </>
      );
    case "code":
      return (
        <>
          <div className={ROW}>
            <Option
              label="Language"
              options={LANGUAGES}
              value={check.language}
              onChange={(language) => onChange({ ...check, language })}
            />
            <Option
              label="By the rules of"
              options={RUNNERS}
              value={check.runner}
              onChange={(runner) => onChange({ ...check, runner })}
            />
          </div>
          <CodeField
            tall
            label="Code"
            hint="It runs in the sandbox, with the reply as output."
            value={check.source}
            onChange={(source) => onChange({ ...check, source })}
          />
          <Flag
            label="Pass only when the code fails the answer"
            on={check.negate}
            set={(on) => onChange({ ...check, negate: on || undefined })}
          />
        </>
      );
    case "usage":
      return (
        <div className={ROW}>
          <Option
            label="What is limited"
            options={USAGES}
            value={check.of}
            onChange={(of) => onChange({ ...check, of })}
          />
          <Field label="At most">
            <NumberInput
              placeholder="0"
              value={check.max || undefined}
              onChange={(max = 0) => onChange({ ...check, max })}
            />
          </Field>
        </div>
      );
  }
}
