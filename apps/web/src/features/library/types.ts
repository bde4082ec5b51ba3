import type { Outputs } from "@/lib/trpc";

export type Listing = Outputs["library"]["rows"];
export type Row = Listing["items"][number];
export type Line = Row["lines"][number];
export type Suite = Row["suites"][number];
export type HeatMap = Outputs["library"]["heatMap"];

/** A cell of the heat map. `chosen` is a column, or all the skills that have none. */
export type Cell = { expected: string; chosen: string | { except: string[] } };
