import { OUTCOME_FILE, type Program, REQUEST_FILE } from "./program";

/** `load` is the body of a function that makes the check from `source`. The check is called with the request's items. */
function calling(load: string, source: string): Program {
  const main = `import json, os, re, sys, types

def load(source):
${load.replace(/^/gm, "    ")}

def plain(value):
    return value.to_dict() if hasattr(value, "to_dict") else getattr(value, "__dict__", None)

def fault(kind, error):
    return json.dumps({"kind": kind, "message": type(error).__name__ + ": " + str(error)})

def outcome():
    with open("${REQUEST_FILE}", encoding="utf-8") as file:
        request = json.load(file)
    try:
        with open("check.py", encoding="utf-8") as file:
            check = load(file.read())
    except Exception as error:
        return fault("broken", error)
    try:
        value = check(*request)
        if isinstance(value, types.CoroutineType):
            import asyncio
            value = asyncio.run(value)
        return json.dumps({"kind": "returned", "value": value}, default=plain, allow_nan=False)
    except (ImportError, MemoryError) as error:
        return fault("broken", error)
    except Exception as error:
        return fault("threw", error)

path = os.path.abspath("${OUTCOME_FILE}")
text = outcome()
with open(path, "w", encoding="utf-8") as file:
    file.write(text)
`;
  return { main: "main.py", files: { "main.py": main, "check.py": source } };
}

/** Calls a function of a module. `entry` may have dots, for a method of a class. */
export const pythonFile = (source: string, entry: string): Program =>
  calling(
    `found = sys.modules["check"] = types.ModuleType("check")
found.__file__ = os.path.abspath("check.py")
exec(compile(source, "check.py", "exec"), found.__dict__)
for name in ${JSON.stringify(entry)}.split("."):
    found = getattr(found, name)
return found`,
    source,
  );

/** In promptfoo, several lines are a function's body, and one line is an expression. */
export function inlinePython(source: string): Program {
  const code = source.trimEnd();
  // YAML ends a block of one line with a line break, and people write such a block both with `return` and without.
  const isBody = code.includes("\n") || /^\s*return\s/.test(code);
  const body = (isBody ? code : `return ${code}`).replace(/^/gm, "    ");
  return pythonFile(`import json, math\n\ndef main(output, context):\n${body}\n`, "main");
}

/** Gives the truth of an expression, with the request's one item as its variables, and only waza's few built-ins. */
export const pythonExpression = (source: string): Program =>
  calling(
    `code = compile(source.strip(), "check.py", "eval")
known = {each.__name__: each for each in (len, any, all, str, int, float, bool, list, dict, re)}
return lambda given: bool(eval(code, {"__builtins__": {}, **known, **given}))`,
    source,
  );
