export function numfmt(): typeof import("numfmt");
