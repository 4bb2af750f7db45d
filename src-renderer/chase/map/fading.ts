import { FADE_MS } from '@shared/chase/terms'

const FAINTEST = 0.4

/** The opacity of something that happened `at`: it pales as it ages, and then goes. */
export function fading(at: number, clock: number): number {
  const age = Math.max(0, clock - at) / FADE_MS
  return age < 1 ? 1 - (1 - FAINTEST) * age : 0
}
