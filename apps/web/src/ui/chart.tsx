import { useComputedColorScheme } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { useEffect, useEffectEvent, useRef } from 'react';
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { clockTime } from './format.ts';

interface Props {
  label: string;
  /** Epoch milliseconds, and the value at each. */
  data: [number[], (number | null)[]];
  color: string;
  format: (value: number) => string;
  /** The axis reaches at least this high, so that noise near zero looks like what it is. */
  floor: number;
  onHover: (index: number | null) => void;
}

const height = 130;

export function Chart({ label, data, color, format, floor, onHover }: Props) {
  const { ref, width } = useElementSize<HTMLDivElement>();
  const canvas = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>(null);
  const dark = useComputedColorScheme() === 'dark';
  const hover = useEffectEvent(onHover);

  useEffect(() => {
    if (!canvas.current || width === 0) return undefined;
    const axis = { stroke: dark ? '#a3abbe' : '#5b6375', font: '11px "Inter Variable"', ticks: { show: false } };
    const options: uPlot.Options = {
      width,
      height,
      ms: 1,
      padding: [8, 26, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false }, sync: { key: 'workflow' } },
      hooks: { setCursor: [({ cursor }) => hover(cursor.idx ?? null)] },
      scales: { y: { range: (_, __, max) => [0, Math.max(floor, max)] } },
      axes: [
        {
          ...axis,
          size: 28,
          gap: 9,
          space: (_, __, from, to, pixels) => Math.max(90, (pixels * 1000) / (to - from) - 1),
          grid: { show: false },
          values: (_, ticks) => ticks.map(clockTime),
        },
        {
          ...axis,
          size: 54,
          grid: { stroke: dark ? '#2a2f3e' : '#eceef3', width: 1 },
          values: (_, ticks) => ticks.map(format),
        },
      ],
      series: [{}, { stroke: color, fill: `${color}22`, width: 1.75, points: { show: false } }],
    };
    const drawn = new uPlot(options, [[], []], canvas.current);
    plot.current = drawn;
    return () => drawn.destroy();
  }, [width, dark, color, format, floor]);

  // After every render, since the plot may be new as well as the data.
  useEffect(() => plot.current?.setData(data));

  return (
    <div ref={ref} role="img" aria-label={`Chart of ${label}`} style={{ height, position: 'relative' }}>
      <div ref={canvas} style={{ position: 'absolute' }} />
    </div>
  );
}
