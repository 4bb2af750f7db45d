import { dealColdCase } from '@shared/games/cold/deal'
import { dealMixedCase } from '@shared/games/cold/mixed/deal'
import { expect } from '@playwright/test'
import { HASH_DIGITS } from '@shared/games/cold/play/code'
import { hashSeed } from '@shared/solo/seed'
import { valueOf } from './cases'

export const hashOf = (seed) => valueOf(hashSeed(seed)).slice(0, HASH_DIGITS)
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

/** Runs in the page. The layout's own test shows that plots are clear of each other's alleys. */
export function planFaults() {
  const stage = document.querySelector('.district-plan').getBoundingClientRect()
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1
  const inside = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1
  const rooms = [...document.querySelectorAll('[data-plan-room]')]
  const clueSigns = [...document.querySelectorAll('[data-sign]')]
  const covering = clueSigns.filter((sign) =>
    [...rooms, ...clueSigns].some(
      (other) => other !== sign && meet(sign.getBoundingClientRect(), other.getBoundingClientRect()),
    ),
  )
  if (covering.length > 0) return covering.map((sign) => `the sign of ${sign.dataset.sign} covers something`)
  return rooms.flatMap((room) => {
    const plot = room.getBoundingClientRect()
    const boxesOf = (parts) => [...room.querySelectorAll(parts)].map((part) => part.getBoundingClientRect())
    const signs = boxesOf('.plate, .witness, .strip, .alarm')
    return [
      !inside(plot, stage) && 'is cut off',
      rooms.some((other) => other !== room && meet(plot, other.getBoundingClientRect())) && 'covers a room',
      signs.some((sign) => !inside(sign, plot)) && 'spills out of its plot',
      signs.some((sign) => signs.some((other) => other !== sign && meet(sign, other))) &&
        'covers its own sign',
      [...signs, ...boxesOf('[data-icon]')].some(({ height }) => height < 11.9) &&
        'has a sign under 12 pixels',
    ].flatMap((fault) => (fault ? `${room.dataset.planRoom} ${fault}` : []))
  })
}
