import type { ContextMessage, Split } from "@whetstone/core";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "@/components/button";
import { Field, Select, Textarea } from "@/components/field";
import { Option } from "@/features/new-run/choice";

import { RemoveButton } from "./remove-button";
import { TextList } from "./text-list";
import type { Content } from "./types";

const SPLITS = { "": "Let each run decide", train: "Training", validation: "Validation", sealed: "Sealed" };
const ROLES = { system: "System", user: "User", assistant: "Assistant" };
const NOTES = [
  ["observedFailure", "Observed failure"],
  ["desiredBehavior", "Desired behavior"],
] as const;

type MessagesProps = { messages: ContextMessage[]; onChange(messages: ContextMessage[]): void };

function Messages({ messages, onChange }: MessagesProps): ReactNode {
  return (
    <div className="space-y-3 sm:col-span-2">
      {messages.map((message, index) => {
        const name = `earlier message ${index + 1}`;
        const change = (part: Partial<ContextMessage>): void =>
          onChange(messages.with(index, { ...message, ...part }));
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a message changes as it is typed, and its box must stay.
          <div key={index} className="flex flex-wrap items-start gap-2">
            <Select
              aria-label={`Role of ${name}`}
              className="w-28"
              value={message.role}
              onChange={({ target }) => change({ role: target.value as ContextMessage["role"] })}
            >
              {Object.entries(ROLES).map(([role, text]) => (
                <option key={role} value={role}>
                  {text}
                </option>
              ))}
            </Select>
            <Textarea
              aria-label={`Text of ${name}`}
              rows={2}
              className="w-auto! grow basis-48"
              value={message.content}
              onChange={({ target }) => change({ content: target.value })}
            />
            <RemoveButton name={name} onClick={() => onChange(messages.toSpliced(index, 1))} />
          </div>
        );
      })}
      <Button size="sm" icon={Plus} onClick={() => onChange([...messages, { role: "user", content: "" }])}>
        Add a message before the input
      </Button>
    </div>
  );
}

type MoreFieldsProps = {
  content: Content;
  sealed: boolean;
  tags: string[];
  onChange(changes: Partial<Content>): void;
};

/** The optional fields that most cases do not need, folded away. */
export function MoreFields({ content, sealed, tags, onChange }: MoreFieldsProps): ReactNode {
  const isTask = content.shouldTrigger === undefined;
  return (
    <details>
      <summary className="w-fit rounded-xs font-medium text-text-2">
        {isTask ? "Tags, split, notes and earlier messages" : "Tags and split"}
      </summary>
      <div className="mt-3 grid gap-4 sm:grid-cols-2">
        <TextList
          label="Tags"
          item="Tag"
          values={content.tags ?? []}
          suggestions={tags}
          onChange={(values) => onChange({ tags: values })}
        />
        {sealed ? (
          <p className="text-text-3">This case is sealed, so its split cannot be changed.</p>
        ) : (
          <Option<Split | "">
            label="Split"
            hint={
              content.split === "sealed" &&
              "While any case is sealed by hand, Whetstone does not choose other cases to seal."
            }
            options={SPLITS}
            value={content.split ?? ""}
            onChange={(split) => onChange({ split: split || undefined })}
          />
        )}
        {isTask &&
          NOTES.map(([name, label]) => (
            <Field key={name} label={label} hint="A note for the optimizer.">
              <Textarea
                rows={2}
                value={content[name] ?? ""}
                onChange={({ target }) => onChange({ [name]: target.value })}
              />
            </Field>
          ))}
        {isTask && (
          <Messages messages={content.context ?? []} onChange={(context) => onChange({ context })} />
        )}
      </div>
    </details>
  );
}
