import type { ReactNode } from "react";

const EXAMPLES = {
  CSV: "input,expected\nWhere is my parcel?,delivery\nI was billed twice.,billing",
  JSON: '[\n  { "input": "What is 6 times 7?",\n    "expected": 42 }\n]',
  "JSON Lines": '{"input": "Hi", "must_include": ["hello"]}\n{"input": "Bye", "must_avoid": ["sorry"]}',
  "A trigger set": "query,should_trigger\nSum up this release,true\nTidy my notes,false",
};

export function FormatExamples(): ReactNode {
  return (
    <div className="grid grid-cols-1 bg-bg-subtle max-lg:divide-y lg:grid-cols-4 lg:divide-x">
      {Object.entries(EXAMPLES).map(([format, text]) => (
        <figure key={format} className="p-4">
          <figcaption className="mb-1.5 font-medium text-sm">{format}</figcaption>
          <pre className="wrap-anywhere whitespace-pre-wrap text-sm/5 text-text-2">{text}</pre>
        </figure>
      ))}
    </div>
  );
}
