-- A run's settings record what each target can do, what its verdict tests, and the user's own graders.
-- They are kept in two places: in their own column, and inside the state.
UPDATE "Run" r SET
  config = r.config || added.settings,
  state = r.state || jsonb_build_object('version', 3, 'config', (r.state->'config') || added.settings)
FROM (
  SELECT id, jsonb_build_object(
    'claim', 'better',
    'graders', '[]'::jsonb,
    'abilities', CASE WHEN config->'targets' ? 'builtin/keyword-router' THEN '{
      "builtin/keyword-router": {
        "title": "The keyword router",
        "note": "It is not a language model. It picks by the words that a request shares with the skill, so a model may choose otherwise.",
        "free": true,
        "reads": "routing-table",
        "writes": false,
        "answersWithSilence": true
      }
    }'::jsonb ELSE '{}'::jsonb END
  ) AS settings
  FROM "Run"
) added
WHERE r.id = added.id;
