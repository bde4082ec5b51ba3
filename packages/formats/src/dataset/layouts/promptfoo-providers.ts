import type { References } from "../table";
import { itemsOf, textAt, type Value } from "../value";
import { filesAt, objectOf, type Test } from "./promptfoo-files";

const SETTINGS_FILE = /^file:\/\/.*\.(?:json|ya?ml)$/i;

/** A provider is a name, an object of settings, an object of its name and its settings, or a file of any of these. */
function settingsOf(provider: Value, references: References): Test[] {
  if (typeof provider === "string" && SETTINGS_FILE.test(provider)) {
    const files = filesAt(provider, references);
    if (typeof files !== "string") return files.flatMap((file) => itemsOf(file.value())).map(unwrapped);
  }
  return [unwrapped(provider)];
}

function unwrapped(provider: Value): Test {
  const settings = objectOf(provider);
  const [only] = settings.size === 1 ? settings.values() : [];
  return only instanceof Map ? only : settings;
}

/** Puts into a test what its providers decide: which prompts it gets, and code that changes its answers. */
export function withProviders(test: Test, providers: Value[], references: References): Test {
  if (providers.length === 0) return test;
  const whole = new Map(test);
  const settings = providers.flatMap((provider) => settingsOf(provider, references));
  const prompts = settings.map((each) => itemsOf(each.get("prompts")));
  if (!whole.has("prompts") && prompts.every((names) => names.length > 0))
    whole.set("prompts", prompts.flat());
  const transform = settings.map((each) => textAt(each, "transform")).find(Boolean);
  if (!transform) return whole;
  return whole.set("options", new Map(objectOf(whole.get("options"))).set("transform", transform));
}
