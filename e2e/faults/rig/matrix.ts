import { schemaChangePoints, trafficPoints } from '@railswitch/engine';
import type { FaultName } from './faults.ts';
import { layouts, type LayoutName } from './layouts.ts';

const STREAM_POINTS = ['copy:before-commit', 'copy:after-round', 'verify:chunk'];

const schemaChangeSteps = {
  start: STREAM_POINTS,
  follow: ['follow:before-commit'],
  'cut-over': schemaChangePoints.cutOver,
  revert: [...schemaChangePoints.revert, ...schemaChangePoints.cutOver],
  abort: schemaChangePoints.abort,
};

const trafficSteps = {
  start: STREAM_POINTS,
  follow: ['follow:before-commit'],
  switch: trafficPoints.writes,
  reverse: trafficPoints.writes,
  'switch reads': trafficPoints.reads,
  'reverse reads': trafficPoints.reads,
  abort: trafficPoints.abort,
  complete: trafficPoints.complete,
};

export type Step = keyof typeof schemaChangeSteps | keyof typeof trafficSteps;

export interface Case {
  layout: LayoutName;
  step: Step;
  point: string;
  fault: FaultName;
}

export const titleOf = ({ step, point, fault }: Case): string => `${step} survives ${fault} at ${point}`;

/** Every fault at every pause point of every step. Where there are several shards, each server also fails. */
export function casesOf(layout: LayoutName): Case[] {
  const { kind, source, target } = layouts[layout];
  const failing = source.length > 1 ? [...source, ...target].map((name) => `server ${name} failing`) : [];
  const possible = ['kill -9', 'SIGSTOP', 'a killed connection', 'a lost reply', ...failing] as FaultName[];
  const steps = Object.entries(kind === 'schema-change' ? schemaChangeSteps : trafficSteps) as [Step, string[]][];
  return steps.flatMap(([step, points]) =>
    points.flatMap((point) => possible.map((fault) => ({ layout, step, point, fault }))),
  );
}

export const layoutNames = Object.keys(layouts) as LayoutName[];
