import { dealColdCase } from '@shared/games/cold/deal'
import { dealMixedCase } from '@shared/games/cold/mixed/deal'
import { expect } from '@playwright/test'
import { HASH_DIGITS } from '@shared/games/cold/play/code'
import { hashSeed } from '@shared/solo/seed'
import { valueOf } from './cases'

const hashOf = (seed) => valueOf(hashSeed(seed)).slice(0, HASH_DIGITS)
export const coldCaseOf = (seed, grade) => dealColdCase(hashOf(seed), grade)
export const mixedCaseOf = (seed, grade) => dealMixedCase(hashOf(seed), grade)

export const planRoom = ({ page }, room) => page.locator(`[data-plan-room="${room}"]`)

/** Clicks each room that these moves enter for the first time. */
export async function walkByClicks(game, start, moves) {
  for (const room of new Set([start, ...moves.map(({ room }) => room)])) {
    if (room === start) continue
    await planRoom(game, room).click()
    await expect(game.facts).toHaveAttribute('data-room', String(room))
  }
}

/** Points at a room and presses a pencil's key. */
export async function pencil(game, room, key) {
  await planRoom(game, room).hover()
  await game.press(key)
}
