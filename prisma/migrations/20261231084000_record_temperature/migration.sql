-- No stored run set a temperature. Settings are kept in two places: in their own column, and inside the state.
UPDATE "Run" SET
  config = config || '{"temperature": null}'::jsonb,
  state = state || jsonb_build_object('config', (state->'config') || '{"temperature": null}'::jsonb);
