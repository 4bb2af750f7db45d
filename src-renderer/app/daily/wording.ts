import type { Day } from '@shared/solo/archive/calendar'
import type { IconName } from '../../ui/icons'

const IN_FULL: Intl.DateTimeFormatOptions = { weekday: 'long', day: 'numeric', month: 'long' }

/** A date is a day of the calendar, not a moment, so no time zone may move it. */
export const dateText = (date: string, parts = IN_FULL): string =>
  new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' })

export function signOf(day: Day | undefined): IconName | undefined {
  if (!day) return undefined
  if (day.outcome === 'won') return day.assisted ? 'lamp' : 'tick'
  return day.outcome || day.dropped ? 'close' : 'pause'
}

export function standingOf(day: Day | undefined): string {
  if (!day) return 'Not played'
  const remarks = [day.assisted && 'with help', day.late && 'played late']
  return [day.result, day.length, ...remarks].filter(Boolean).join(', ')
}
