-- A verdict or a comparison that a limit cut short says how many cases were planned. Release 0.1.0 left that out.
UPDATE "Run" r SET state = jsonb_set(r.state, '{paired,planned}', meant.cases)
FROM (
  SELECT id, CASE WHEN method IS NULL THEN plan->'sizes'->'measured' ELSE config->'verdictCases' END AS cases
  FROM "Run" WHERE rules = 1
) meant
WHERE r.id = meant.id AND (r.state->'paired'->>'tried')::int < meant.cases::int;
