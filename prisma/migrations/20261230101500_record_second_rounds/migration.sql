-- No stored comparison has a second round. Settings are kept in two places: in their own column, and inside the state.
UPDATE "Run" SET
  config = config || '{"secondRound": "none"}'::jsonb,
  state = state || jsonb_build_object('version', 5, 'config', (state->'config') || '{"secondRound": "none"}'::jsonb);
