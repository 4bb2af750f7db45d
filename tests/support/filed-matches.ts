import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { PROJECT } from './scratch'

/** A stored sample, a day later for each number: a turf war if that is even. Ann recorded it, and played RivalN and bots. */
export function sampleMatch(number: number, changes = {}) {
  const file = join(PROJECT, 'tests', 'fixtures', `${number % 2 ? 'classic' : 'turf'}-match-v1.json`)
  const sample = JSON.parse(readFileSync(file, 'utf8'))
  const people = ['Ann@den', `Rival${number}@lab`]
  return {
    ...sample,
    id: number.toString(16).padStart(32, '0'),
    ended: new Date(Date.UTC(2026, 2, 1 + number, 12)).toISOString(),
    seats: sample.seats.map((seat, index) =>
      people[index] ? { ...seat, label: people[index], bot: null } : { ...seat, bot: 'easy' },
    ),
    own: 0,
    ...changes,
  }
}

/** As files alone, with no index. */
export function fileMatches(dataDir: string, count: number) {
  mkdirSync(join(dataDir, 'matches'))
  for (let number = 0; number < count; number++) {
    const match = sampleMatch(number)
    const time = Date.parse(match.ended).toString(36).padStart(9, '0')
    writeFileSync(join(dataDir, 'matches', `${time}-${match.id}.json`), JSON.stringify(match))
  }
}
