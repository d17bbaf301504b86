import { extent } from './ranges.ts';
import './range-bar.css';

interface Props {
  label: string;
  shards: { range: string; primary: string }[];
  /** The ranges to highlight; all of them when left out. */
  chosen?: string[];
}

/** Shards drawn to scale on the key space. Gaps show as empty track. */
export function RangeBar({ label, shards, chosen }: Props) {
  return (
    <div className="range-bar" role="list" aria-label={label}>
      {shards.map(({ range, primary }, index) => {
        const { from, to } = extent(range);
        const words = `${range === '-' ? 'All rows' : range} on ${primary}`;
        return (
          <div
            key={index}
            role="listitem"
            title={words}
            aria-label={words}
            data-chosen={(chosen?.includes(range) ?? true) || undefined}
            style={{ left: `${from * 100}%`, width: `${Math.max(0, to - from) * 100}%` }}
          >
            <span>
              <b>{range === '-' ? 'All rows' : range}</b>
              <br />
              {primary}
            </span>
          </div>
        );
      })}
    </div>
  );
}
