export const BUILT_IN_TOOLS = ["Read", "Write", "Edit", "Glob", "Grep", "Bash", "Skill"];

/** A built-in tool's name in its own letter case, and any other name as it is. */
export const toolNamed = (name: string): string =>
  BUILT_IN_TOOLS.find((tool) => tool.toLowerCase() === name.trim().toLowerCase()) ?? name.trim();
