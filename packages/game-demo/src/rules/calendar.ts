export const DAYS_IN_WEEK = 7;
export const WEEKS_IN_MONTH = 4;

export const WEEK_TYPES = ['normal', 'bonusGrowth', 'doubleGrowth', 'plague', 'deityOfFire'] as const;
export type WeekType = (typeof WEEK_TYPES)[number];

/** Every part counts from 1. */
export interface GameDate {
  month: number;
  week: number;
  dayOfWeek: number;
}

export function dateOf(day: number): GameDate {
  const weeks = Math.floor((day - 1) / DAYS_IN_WEEK);
  return {
    month: Math.floor(weeks / WEEKS_IN_MONTH) + 1,
    week: (weeks % WEEKS_IN_MONTH) + 1,
    dayOfWeek: ((day - 1) % DAYS_IN_WEEK) + 1,
  };
}

export function startsWeek(day: number): boolean {
  return (day - 1) % DAYS_IN_WEEK === 0;
}

export function startsMonth(day: number): boolean {
  return (day - 1) % (DAYS_IN_WEEK * WEEKS_IN_MONTH) === 0;
}
