// The dashboard's pages load this file too.

/** The events that a webhook can choose, under the headings that the form shows. */
export const EVENT_GROUPS = {
  Reviews: {
    "review.requested": "A review is asked for",
    "review.sent_back": "A review is sent back",
    "review.approved": "A review is approved",
    "review.rejected": "A review is rejected",
  },
  Runs: {
    "run.finished": "A run finishes",
    "run.paused": "A run pauses",
    "run.failed": "A run fails",
    "run.cancelled": "A run is cancelled",
  },
  Skills: {
    "skill.live_changed": "The live version changes",
    "skill.added": "A skill is added",
    "skill.deleted": "A skill is deleted",
  },
  "Measure all": {
    "batch.worse": "A measurement gets worse",
    "batch.ended": "A batch ends",
    "batch.missed": "A scheduled batch cannot start",
  },
} as const;

type Group = keyof typeof EVENT_GROUPS;

export type EventType = { [Name in Group]: keyof (typeof EVENT_GROUPS)[Name] }[Group];

export const EVENT_TYPES = Object.values(EVENT_GROUPS).flatMap((group) => Object.keys(group) as EventType[]);

/** The event that the Test button sends. Every webhook gets it, and none can choose it. */
export const TEST_EVENT = "webhook.test";
