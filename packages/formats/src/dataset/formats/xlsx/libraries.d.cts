export function sheetjs(): typeof import("@e965/xlsx");
export function numfmt(): typeof import("numfmt");
