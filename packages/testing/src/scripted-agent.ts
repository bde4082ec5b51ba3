import type { ChatCall, ChatRequest, ChatResponse } from "./model-server";

/** A reply, one tool call, several calls at once, or a whole response such as a fault. */
export type AgentTurn = ChatResponse | ChatCall | ChatCall[];

export type AgentScript = readonly (AgentTurn | ((request: ChatRequest) => AgentTurn))[];

/**
 * Plays an agent. It picks its turn from the request alone, so it can play many episodes at once. The script
 * is a list of turns, or a function that gives the list for a request. Past its end, the last turn repeats.
 *
 *     scriptedAgent([{ name: "Bash", input: { command: "ls" } }, ({ results }) => `I found ${results[0]}`])
 */
export function scriptedAgent(
  script: AgentScript | ((request: ChatRequest) => AgentScript),
): (request: ChatRequest) => ChatResponse {
  return (request) => {
    const turns = typeof script === "function" ? script(request) : script;
    const next = turns[Math.min(request.turn, turns.length - 1)] ?? "";
    const turn = typeof next === "function" ? next(request) : next;
    if (Array.isArray(turn)) return { calls: turn };
    return typeof turn !== "string" && "name" in turn ? { calls: [turn] } : turn;
  };
}
