export const SKILL_FILE = "SKILL.md";
/** Not `guidance.md`, which a skill may well have as a reference of its own. */
export const GUIDANCE_FILE = "SKILL.guidance.md";
