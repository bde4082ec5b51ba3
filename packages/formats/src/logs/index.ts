// An export of its own, since it loads the scanner's rules.

export { draftsOf } from "./drafts";
export { Harvester, inReadingOrder } from "./harvester";
