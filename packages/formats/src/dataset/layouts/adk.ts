import { keyOf } from "../names";
import { NEEDS_TOOLS } from "../needs";
import { type Cell, isBlank, itemsOf, textOf, type Value } from "../value";

type Fields = Map<string, Value>;

const NEEDS_SESSION =
  "It needs a session's state or a simulated user, which Whetstone cannot give to a model.";

/** ADK writes its keys in snake case or in camel case. */
function at(object: Cell, ...path: string[]): Cell {
  const step = (from: Cell, name: string): Cell =>
    from instanceof Map ? [...from].find(([key]) => keyOf(key) === keyOf(name))?.[1] : undefined;
  return path.reduce(step, object);
}

const message = (role: string, content: Cell): Fields =>
  new Map([
    ["role", role],
    ["parts", at(content, "parts") ?? null],
  ]);

function usesTools(turn: Value): boolean {
  const steps = at(turn, "intermediate_data");
  const parts = itemsOf(at(steps, "invocation_events")).flatMap((event) =>
    itemsOf(at(event, "content", "parts")),
  );
  return !isBlank(at(steps, "tool_uses")) || parts.some((part) => !isBlank(at(part, "function_call")));
}

const rubricsOf = (holder: Value): Value[] =>
  itemsOf(at(holder, "rubrics")).map((rubric) => at(rubric, "rubric_content", "text_property") ?? rubric);

/** One row for each turn of a case in an eval set of Google's Agent Development Kit. Null for any other row. */
export function adkRows(row: Fields): Fields[] | null {
  const id = row.get("eval_id") ?? row.get("evalId");
  if (id === undefined) return null;
  const opening = at(row, "conversation_scenario", "starting_prompt");
  if (opening)
    return [
      new Map([
        ["id", id],
        ["input", opening],
        ["unsupported", NEEDS_SESSION],
      ]),
    ];
  const turns = itemsOf(row.get("conversation"));
  if (!turns.some((turn) => at(turn, "user_content"))) return null;
  const chat: Value[] = [];
  let need = isBlank(at(row, "session_input", "state")) ? null : NEEDS_SESSION;
  return turns.map((turn, index) => {
    const input = [...chat, message("user", at(turn, "user_content"))];
    const reply = at(turn, "final_response");
    chat.push(...input.slice(-1), message("assistant", reply));
    if (usesTools(turn)) need = NEEDS_TOOLS;
    const texts = itemsOf(at(reply, "parts")).map((part) => textOf(at(part, "text")));
    return new Map([
      ["id", turns.length > 1 ? `${textOf(id)}/${index + 1}` : id],
      ["input", input],
      ["expected_response", texts.join("\n")],
      ["expectations", [...rubricsOf(row), ...rubricsOf(turn)]],
      ["unsupported", need],
    ]);
  });
}
