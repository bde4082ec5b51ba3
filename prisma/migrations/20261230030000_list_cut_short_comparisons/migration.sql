-- A comparison that a limit cut short has a score on its page. Give the lists the same one.
UPDATE "Run" SET
  score = jsonb_set(score, '{original}', (state->'paired'->'scores'->'after')
    || jsonb_build_object('mean', state->'paired'->'after', 'cases', state->'paired'->'cases')),
  "scoreMean" = (state->'paired'->>'after')::float8
WHERE method IS NULL AND "scoreMean" IS NULL AND jsonb_typeof(state->'paired') = 'object';
