/** The variables that every command has, besides PATH. */
export const ENVIRONMENT = {
  HOME: "/tmp",
  TMPDIR: "/tmp",
  USER: "agent",
  LANG: "C.UTF-8",
  TZ: "UTC",
  TERM: "dumb",
  // Otherwise `__pycache__` would count among the files that the agent made.
  PYTHONDONTWRITEBYTECODE: "1",
  // Otherwise an agent could leave code in the home folder that a check's Python would run.
  PYTHONNOUSERSITE: "1",
};

/** The user and group that commands run as, as they see it. */
export const AGENT_ID = 1000;
