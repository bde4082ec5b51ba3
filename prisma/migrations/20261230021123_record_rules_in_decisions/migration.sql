-- A decision keeps the checks as they were shown. Every run in them so far was graded by the rules of release 0.1.0.
UPDATE "Decision" SET shown = jsonb_set(shown, '{checks,verdict,runs}', (
  SELECT coalesce(jsonb_agg('{"rules": 1}' || run ORDER BY place), '[]')
  FROM jsonb_array_elements(shown #> '{checks,verdict,runs}') WITH ORDINALITY AS shown_runs (run, place)
));

UPDATE "Decision" SET shown = jsonb_set(shown, '{checks,verdict,decisive,rules}', '1')
WHERE jsonb_typeof(shown #> '{checks,verdict,decisive}') = 'object';

UPDATE "Decision" SET shown = jsonb_set(shown, '{checks,regressions,found,rules}', '1')
WHERE jsonb_typeof(shown #> '{checks,regressions,found}') = 'object';
