import { type ReactNode, useState } from "react";

import { Field, Input, Select } from "@/components/field";

import type { ImportPreview } from "./types";

type Detected = ImportPreview["detected"];

/** A person's corrections to what was detected, as form fields. */
export type ReadSettings = Partial<
  Record<"format" | "encoding" | "separator" | "headerLine" | "sheet" | "answersAs", string>
>;

const FORMATS: Record<Exclude<Detected["format"], "folder">, string> = {
  csv: "CSV or TSV",
  json: "JSON",
  jsonl: "JSON Lines",
  yaml: "YAML",
  xlsx: "Excel workbook",
};

const ENCODINGS: Record<NonNullable<Detected["encoding"]>, string> = {
  "utf-8": "UTF-8",
  "utf-16le": "UTF-16LE",
  "utf-16be": "UTF-16BE",
  "windows-1252": "Windows-1252",
};

const SEPARATORS = {
  comma: "Comma",
  semicolon: "Semicolon",
  tab: "Tab",
  pipe: "Pipe",
  none: "None: one column",
};
const ANSWER_FORMS = {
  letter: "Options' letters",
  text: "Options' texts",
  "from-0": "Numbers from 0",
  "from-1": "Numbers from 1",
};
const SEPARATOR_OF: Record<string, string> = { ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Pipe" };

const isGrid = (format: string | undefined): boolean => format === "csv" || format === "xlsx";

export function describeReading({ format, separator, encoding, headerLine, sheet }: Detected): string[] {
  const header =
    headerLine === null ? "No header" : `Header on ${format === "xlsx" ? "row" : "line"} ${headerLine}`;
  return [
    format === "folder"
      ? "A folder of cases"
      : format === "csv"
        ? separator === "\t"
          ? "TSV"
          : "CSV"
        : FORMATS[format],
    sheet && `Sheet ${sheet}`,
    separator && (SEPARATOR_OF[separator] ?? separator),
    encoding && ENCODINGS[encoding],
    isGrid(format) && header,
  ].filter((fact) => typeof fact === "string");
}

type ChoiceProps = {
  label: string;
  options: [value: string, label: string][];
  value: string | undefined;
  onChange(value: string | undefined): void;
};

function Choice({ label, options, value = "", onChange }: ChoiceProps): ReactNode {
  return (
    <Field label={label}>
      <Select value={value} onChange={({ target }) => onChange(target.value || undefined)}>
        <option value="">Detect</option>
        {options.map(([name, text]) => (
          <option key={name} value={name}>
            {text}
          </option>
        ))}
      </Select>
    </Field>
  );
}

/** Every change uploads the file again, so the number is applied only on blur or Enter. */
function HeaderLine({ label, value = "", onChange }: Omit<ChoiceProps, "options">): ReactNode {
  const [typed, setTyped] = useState(value);
  const commit = (): void => {
    if (typed.trim() !== value) onChange(typed.trim() || undefined);
  };
  return (
    <Field label={label} hint="0 for no header">
      <Input
        inputMode="numeric"
        placeholder="Detect"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
        onBlur={commit}
        onKeyDown={({ key }) => key === "Enter" && commit()}
      />
    </Field>
  );
}

type ImportSettingsProps = {
  /** What was detected the last time that the file was read successfully. */
  detected: Detected | undefined;
  /** Whether the file holds multiple-choice questions. */
  hasOptions: boolean;
  settings: ReadSettings;
  onChange(settings: ReadSettings): void;
};

export function ImportSettings({ detected, hasOptions, settings, onChange }: ImportSettingsProps): ReactNode {
  const format = settings.format ?? detected?.format;
  const sheets = detected?.sheets ?? [];
  const bind = (name: keyof ReadSettings): Pick<ChoiceProps, "value" | "onChange"> => ({
    value: settings[name],
    onChange: (value) => onChange({ ...settings, [name]: value }),
  });
  return (
    <fieldset
      aria-label="How the file is read"
      className="grid min-w-0 grid-cols-2 gap-3 bg-bg-subtle px-4 py-3 sm:grid-cols-4"
    >
      <Choice
        label="Format"
        options={Object.entries(FORMATS)}
        value={settings.format}
        // Clear the settings of the previous format, which would otherwise stay in force while hidden.
        onChange={(chosen) =>
          onChange({ format: chosen, encoding: chosen === "xlsx" ? undefined : settings.encoding })
        }
      />
      {format !== "xlsx" && (
        <Choice label="Encoding" options={Object.entries(ENCODINGS)} {...bind("encoding")} />
      )}
      {format === "csv" && (
        <Choice label="Separator" options={Object.entries(SEPARATORS)} {...bind("separator")} />
      )}
      {format === "xlsx" && sheets.length > 0 && (
        <Choice
          label="Sheet"
          options={sheets.map((name) => [name, name])}
          value={settings.sheet}
          onChange={(sheet) => onChange({ format: settings.format, sheet })}
        />
      )}
      {isGrid(format) && (
        <HeaderLine
          key={`${settings.format}:${settings.sheet}`}
          label={format === "xlsx" ? "Header row" : "Header line"}
          {...bind("headerLine")}
        />
      )}
      {(hasOptions || settings.answersAs) && (
        <Choice label="Answers are" options={Object.entries(ANSWER_FORMS)} {...bind("answersAs")} />
      )}
    </fieldset>
  );
}
