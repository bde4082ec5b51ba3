import { clsx } from "clsx";
import type { ReactNode } from "react";

import { Time } from "./time";

type Version = {
  id: string;
  number: number;
  author: string | null;
  createdAt: Date;
  commit: string | null;
  dirty: boolean;
};

type VersionListProps<Item> = {
  versions: readonly Item[];
  selectedId: string;
  onSelect(id: string): void;
  badge?(version: Item): ReactNode;
  detail(version: Item): ReactNode;
};

/** Lists the versions of a skill or a dataset, with one selected. It has no border, so put it in a card. */
export function VersionList<Item extends Version>({
  versions,
  selectedId,
  onSelect,
  badge,
  detail,
}: VersionListProps<Item>): ReactNode {
  return (
    <ul aria-label="Versions" className="max-h-120 divide-y overflow-y-auto">
      {versions.map((version) => (
        <li key={version.id}>
          <button
            type="button"
            aria-current={version.id === selectedId}
            onClick={() => onSelect(version.id)}
            className={clsx(
              "block w-full px-4 py-2.5 text-left -outline-offset-2",
              version.id === selectedId
                ? "bg-accent-bg shadow-[inset_2px_0_var(--color-accent)]"
                : "hover:bg-bg-subtle",
            )}
          >
            <span className="flex items-center gap-2 font-medium">
              Version {version.number} {badge?.(version)}
            </span>
            <span className="wrap-anywhere block text-text-2">{detail(version)}</span>
            {version.commit && (
              <span className="block text-sm text-text-3">
                Commit <code title={version.commit}>{version.commit.slice(0, 7)}</code>
                {version.dirty && ", with uncommitted changes"}
              </span>
            )}
            <span className="wrap-anywhere block text-sm text-text-3">
              {version.author && `${version.author} · `}
              <Time date={version.createdAt} />
            </span>
          </button>
        </li>
      ))}
    </ul>
  );
}
