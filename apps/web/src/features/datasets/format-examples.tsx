import type { ReactNode } from "react";

const EXAMPLES = {
  "CSV, TSV or a sheet": "input,expected\nWhere is my parcel?,delivery\nI was billed twice.,billing",
  "skill-creator's evals.json":
    '{ "evals": [{\n  "prompt": "Sum up v2.1",\n  "expectations": ["Is brief"]\n}] }',
  "A promptfoo config":
    "tests:\n  - vars: { ask: Greet me }\n    assert:\n      - type: icontains\n        value: hello",
  "A trigger set": "query,should_trigger\nSum up this release,true\nTidy my notes,false",
  "A case with files, in a folder or a zip":
    "cases:\n  - prompt: Add up orders.csv into total.txt\n    files: [orders.csv]\n    checks:\n      - { type: number, path: total.txt, value: 1250 }",
  "Another tool's suite, in a folder or a zip":
    "evals/evals.json\nevals/CASE/prompt.md\ntests/PLUGIN/SKILL/eval.yaml\neval.yaml, tasks/ and fixtures/",
};

export function FormatExamples(): ReactNode {
  return (
    <div className="grid grid-cols-1 gap-px bg-border sm:grid-cols-2">
      {Object.entries(EXAMPLES).map(([format, text]) => (
        <figure key={format} className="bg-bg-subtle p-4">
          <figcaption className="mb-1.5 font-medium text-sm">{format}</figcaption>
          <pre className="wrap-anywhere whitespace-pre-wrap text-sm/5 text-text-2">{text}</pre>
        </figure>
      ))}
    </div>
  );
}
