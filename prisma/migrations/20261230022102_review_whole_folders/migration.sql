-- A review's cards are computed from the bytes of its base and its text. This turns each stored list of edits
-- into notes on lines, and deletes the rest of it. No review's text changes.

ALTER TABLE "Review"
  ADD COLUMN "files" JSONB NOT NULL DEFAULT '[]',
  ADD COLUMN "draft" JSONB,
  ADD COLUMN "merge" JSONB,
  ADD COLUMN "carriedToId" TEXT,
  ADD COLUMN "copies" JSONB,
  ADD COLUMN "approvalIds" TEXT[] DEFAULT ARRAY[]::TEXT[],
  ADD COLUMN "resultsRead" TEXT[] DEFAULT ARRAY[]::TEXT[];

-- A comment names a note, and each edit becomes the note of the same number.
ALTER TABLE "Comment" RENAME COLUMN "edit" TO "thread";

UPDATE "Review" r SET files = v.files FROM "SkillVersion" v WHERE v.id = r."proposedVersionId";

-- An unticked edit gets a second note, so that the page goes on showing what was left out.
UPDATE "Review" r SET draft = jsonb_build_object('offered', '[]'::jsonb, 'unticked', '[]'::jsonb, 'notes', (
  SELECT coalesce(jsonb_agg(jsonb_build_object('number', number, 'source', source, 'quotes', quotes) ORDER BY number), '[]')
  FROM jsonb_array_elements(r.edits->'edits') AS edit,
    LATERAL (
      SELECT coalesce(jsonb_agg(hunk || jsonb_build_object(
        'path', CASE edit->>'file' WHEN 'skill' THEN 'SKILL.md' ELSE '/guidance' END)), '[]') AS quotes
      FROM jsonb_array_elements(edit->'hunks') AS hunk
    ) hunks,
    LATERAL (
      SELECT (edit->>'number')::int AS number,
        CASE edit->'source'->>'kind' WHEN 'version' THEN '{"kind": "comment"}' ELSE edit->'source' END AS source
      UNION ALL
      SELECT (edit->>'number')::int + jsonb_array_length(r.edits->'edits'), '{"kind": "untick", "by": null}'
      WHERE NOT (edit->>'ticked')::boolean AND NOT edit ? 'dropped'
    ) notes
));

-- The changes that a review's ticked edits really make: one for each run of changed lines, in a fixed order.
CREATE FUNCTION pg_temp.changes_made(list JSONB) RETURNS JSONB[] LANGUAGE plpgsql AS $$
DECLARE
  ticked JSONB := jsonb_path_query_array(list, '$.edits[*] ? (@.ticked == true).number');
  changes JSONB[] := '{}';
  file TEXT; strand JSONB; piece TEXT; removed TEXT; added TEXT; in_base BOOLEAN; in_text BOOLEAN;
BEGIN
  FOREACH file IN ARRAY ARRAY['skill', 'guidance'] LOOP
    removed := ''; added := '';
    FOR strand IN SELECT jsonb_array_elements(list->'weaves'->file) LOOP
      in_base := NOT strand ? 'addedBy';
      in_text := (in_base OR ticked @> (strand->'addedBy'))
        AND NOT EXISTS (SELECT FROM jsonb_array_elements(strand->'removedBy') AS edit WHERE ticked @> edit);
      FOR piece IN SELECT (regexp_matches(strand->>'text', '[^\n]*\n|[^\n]+', 'g'))[1] LOOP
        IF in_base AND in_text AND right(piece, 1) = E'\n' AND right(removed, 1) IN ('', E'\n') AND right(added, 1) IN ('', E'\n') THEN
          IF removed <> added THEN changes := changes || jsonb_build_array(file, removed, added); END IF;
          removed := ''; added := '';
        ELSE
          IF in_base THEN removed := removed || piece; END IF;
          IF in_text THEN added := added || piece; END IF;
        END IF;
      END LOOP;
    END LOOP;
    IF removed <> added THEN changes := changes || jsonb_build_array(file, removed, added); END IF;
  END LOOP;
  RETURN ARRAY(SELECT unnest(changes) ORDER BY 1);
END $$;

-- An open review keeps its approvals only when each ticked edit was shown as exactly one of those changes, and
-- nothing else gets a card: no other file, no other line ends and no other byte order mark.
UPDATE "Review" r SET revision = r.revision + 1, draft = r.draft || jsonb_build_object('redrawnAt', r.revision + 1)
FROM "SkillVersion" base
WHERE base.id = r."baseVersionId" AND CASE
  WHEN r.status NOT IN ('open', 'changesRequested') OR NOT EXISTS (
    SELECT FROM "Decision" d WHERE d."reviewId" = r.id AND d.kind = 'approve' AND d.revision = r.revision) THEN false
  ELSE r.files <> base.files
    OR (position('\x0d'::bytea IN r.bytes) > 0) <> (position('\x0d'::bytea IN base.bytes) > 0)
    OR (substring(r.bytes FOR 2) <> substring(base.bytes FOR 2) AND greatest(get_byte(r.bytes, 0), get_byte(base.bytes, 0)) >= 239)
    OR pg_temp.changes_made(r.edits) <> ARRAY(
      SELECT CASE jsonb_array_length(edit->'hunks')
        WHEN 1 THEN jsonb_build_array(edit->'file', edit->'hunks'->0->'before', edit->'hunks'->0->'after') ELSE '[]' END
      FROM jsonb_array_elements(r.edits->'edits') AS edit WHERE (edit->>'ticked')::boolean ORDER BY 1)
END;

DROP FUNCTION pg_temp.changes_made;

-- The approvals that counted: each person's last, on the final revision and after any request for changes. One is
-- left out when the audit log shows that its giver had stopped being a reviewer by the time the text went live.
UPDATE "Review" r SET "approvalIds" = ARRAY(
  SELECT max(d.id) FROM "Decision" d
  WHERE d."reviewId" = r.id AND d.kind = 'approve' AND d.revision = r.revision
    AND NOT EXISTS (SELECT FROM "Decision" later WHERE later."reviewId" = r.id AND later.kind = 'requestChanges' AND later.id > d.id)
    AND coalesce((
      SELECT e.action = 'member.change-role' AND e.details->>'to' IN ('reviewer', 'admin') FROM "AuditEvent" e
      WHERE e."workspaceId" = r."workspaceId" AND e."targetId" = d."userId"
        AND e.action IN ('member.remove', 'member.change-role') AND e."createdAt" > d."createdAt" AND e."createdAt" < r."closedAt"
      ORDER BY e.id DESC LIMIT 1), true)
  GROUP BY d."userId"
) WHERE r.status = 'approved';

ALTER TABLE "Review" ALTER COLUMN "draft" SET NOT NULL, DROP COLUMN "edits";
