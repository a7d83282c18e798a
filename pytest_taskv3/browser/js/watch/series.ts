// The page's timers and animation frames, grouped in series: a series is one timeout, an
// interval, or a callback that keeps scheduling itself.

import { now } from "../base/natives.ts";

export interface Series {
  source: string;
  delay: number;
  isInterval: boolean;
  endless: boolean;
  followsInput: boolean;
  repeats: boolean;
  born: number;
  setAt: number;
  firedAt?: number;
  runs: number;
  /** How many runs in a row have left the DOM as it was. */
  idleRuns: number;
  pending: number;
  /** The count of inputs when it last ran. */
  inputs?: number;
  slowSince?: number | null;
  isFake?: boolean;
  isClock?: boolean;
  counts?: boolean;
}

export interface LongTimer {
  born: number;
  firedAt: number;
}

export const SHORT_TIMER_MS = 1000;
const BRISK_REPEAT_MS = 500;
const PATIENCE_AFTER_INPUT_MS = 1500;
export const PATIENCE_WITH_MOTION_MS = 3000;
const PATIENCE_AFTER_LOAD_MS = 300;
export const FRAME_MS = 16;
const OVERDUE_MS = 1000;
export const SHORTEST_MESSAGE_MS = 400;

export const timers = new Map<string, Series>();
export const pulse = { inputs: 0, running: null as Series | null, latest: null as Series | null, inputAt: -1, inSlowTimer: false, longTimers: [] as LongTimer[] };

// Whether a series may still be the page's answer to the last input, and not its heartbeat.
export function isAwaited(series: Series) {
  if (isPaused(series)) return false;
  if (!series.repeats) return series.delay <= SHORT_TIMER_MS;
  if (series.delay > BRISK_REPEAT_MS || series.isClock) return false;
  if (!series.endless && series.runs < 2) return true;
  let patience = series.followsInput ? PATIENCE_AFTER_INPUT_MS : PATIENCE_AFTER_LOAD_MS;
  if (isMoving(series) && (series.followsInput || series.counts)) patience = PATIENCE_WITH_MOTION_MS;
  return series.idleRuns < 4 && now() + series.delay - series.born <= patience;
}

// A test may have paused Playwright's clock, whose timers then never fire.
export const isPaused = (series: Series) => series.isFake && now() - Math.max(series.firedAt ?? 0, series.setAt) > series.delay + OVERDUE_MS;

export const isMoving = (series: Series) => series.repeats && series.delay <= 2 * FRAME_MS && series.idleRuns < 4;
