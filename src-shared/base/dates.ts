// A date is written as 2026-12-25, so that dates compare as text.

const DAY = 86_400_000

export const utcDateOf = (time: number): string => new Date(time).toISOString().slice(0, 10)

/** The date on the player's own calendar. */
export const localDateOf = (time: number): string =>
  utcDateOf(time - new Date(time).getTimezoneOffset() * 60_000)

export const addDays = (date: string, days: number): string => utcDateOf(Date.parse(date) + days * DAY)

export const nextMidnight = (time: number): number => new Date(time).setHours(24, 0, 0, 0)

let when: Intl.DateTimeFormat | undefined

/** As the archive's cards print a time, and as a search finds it: "Jan 5, 2027, 3:04 PM". */
export const whenText = (time: number): string =>
  (when ??= new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' })).format(time)
