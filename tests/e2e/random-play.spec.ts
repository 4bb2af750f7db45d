import { expect } from '@playwright/test'
import fc from 'fast-check'
import { readdirSync, readFileSync } from 'node:fs'
import { test, type Game } from '../support/window'

// Random keys and clicks in the real window: nothing walks or fires unless the screen said so just before.

const GESTURES = Number(process.env.RANDOM_GESTURES ?? 150)
const SEED = Number(process.env.RANDOM_SEED ?? 24)

const EXITS = ['ArrowLeft', 'ArrowDown', 'ArrowRight', 'F1', 'F2', 'F3']
const keys = (weight, ...all) => ({ weight, arbitrary: fc.constantFrom(...all).map((key) => ({ key })) })
const gesture = fc.oneof(
  keys(8, 'Enter'),
  keys(5, 'Escape'),
  keys(4, 'Space'),
  keys(4, ...EXITS),
  keys(2, ...EXITS.map((key) => `Shift+${key}`)),
  keys(3, ...'17amfe', 'Backspace', 'ArrowUp', 'F5', 'Shift+Enter'),
  { weight: 5, arbitrary: fc.record({ typesDoor: fc.nat(2) }) },
  { weight: 1, arbitrary: fc.record({ focuses: fc.nat() }) },
  { weight: 4, arbitrary: fc.record({ clicks: fc.nat(), shift: fc.boolean() }) },
)

const TARGETS = [
  '[aria-label="Facts"] button',
  '[data-plan-room][tabindex="0"]',
  '[data-map-room], [data-plan-room]',
  'button[aria-keyshortcuts~="F5"], button.fire',
  'input[aria-label="Command"]',
]

/** Runs in the page. Before the game sees a press, it notes what a player would read that press to do. */
function readTheScreen() {
  const find = (selector) => document.querySelector(selector)
  const aimed = () => [...document.querySelectorAll('[aria-label="Aim"] b')].map((leg) => leg.textContent)
  const drawn = () => find('[aria-label="Aim"]').textContent.trim() !== ''
  const ofRoom = (room, shift) =>
    shift ? (find('[data-plan-room]') ? '' : `Fire at ${room}`) : drawn() ? '' : `Walk to ${room}`
  const roomOf = (door) => /\d+/.exec(door.ariaLabel)[0]

  function ofControl(target, shift) {
    const [button, room] = [target.closest('button'), target.closest('[data-map-room], [data-plan-room]')]
    if (button?.closest('dialog')) return button.closest('dialog').textContent
    if (button?.matches('.fire')) return `Fire at ${aimed().at(-1)}`
    if (button?.closest('[aria-label="Facts"]'))
      return shift ? ofRoom(roomOf(button), true) : button.ariaLabel
    return room ? ofRoom(room.dataset.mapRoom ?? room.dataset.planRoom, shift) : ''
  }

  function ofKey({ key, shiftKey, target }) {
    const line = find('input[aria-label="Command"]')
    const open = find('.command-line.open') !== null
    const door = find(`[aria-label="Facts"] [aria-keyshortcuts~="${key}"]`)
    if (door && /^F\d/.test(key)) return ofControl(door, shiftKey)
    if (open) return key === 'Enter' ? find('[aria-label="Enter will"]').innerText : ''
    if (target.closest('button') && [' ', 'Enter'].includes(key)) return ofControl(target, shiftKey)
    // With a room of the plan in focus, the arrows only move that focus.
    if (target.matches('[data-plan-room]'))
      return key !== 'Enter' ? '' : drawn() ? line.placeholder : ofControl(target, shiftKey)
    return key === 'Enter' ? line.placeholder : door ? ofControl(door, shiftKey) : ''
  }

  addEventListener('keydown', (event) => (window.said = ofKey(event)), { capture: true })
  addEventListener('pointerdown', (event) => (window.said = ofControl(event.target, event.shiftKey)), {
    capture: true,
  })
}

/** The game answers in order, so after a few round trips and a frame it has done and shown all that it will. */
const settle = ({ page }: Game) =>
  page.evaluate(async () => {
    for (let trip = 0; trip < 3; trip++) await window.noir.ask('case:state')
    await new Promise(requestAnimationFrame)
    const { said = '' } = window
    window.said = ''
    return { said, over: document.querySelector('[data-outcome]') !== null }
  })

/** Every action that has been saved, by attempt. */
function savedActions({ dataDir }: Game): Map<string, { do: string; room?: number; path?: number[] }[]> {
  const files = readdirSync(dataDir, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /^cases.*\.json$/.test(name),
  )
  return new Map(files.map((name) => [name, JSON.parse(readFileSync(`${dataDir}/${name}`, 'utf8')).actions]))
}

async function perform({ page }: Game, given) {
  if (given.key) return page.keyboard.press(given.key)
  if ('typesDoor' in given) {
    const doors = await page.locator('[aria-label="Facts"] button b').allTextContents()
    return page.keyboard.type(doors[given.typesDoor]?.trim() ?? '')
  }
  const choice = given.clicks ?? given.focuses
  const at = await page.evaluate(
    ([selector, choice, focusing]) => {
      const all = document.querySelectorAll<HTMLElement>(selector)
      const target = all[choice % all.length]
      if (!target || focusing) return void target?.focus()
      const { x, y, width, height } = target.getBoundingClientRect()
      return [x + width / 2, y + height / 2]
    },
    [TARGETS[choice % TARGETS.length], Math.floor(choice / TARGETS.length), 'focuses' in given] as const,
  )
  if (!at) return
  if (given.shift) await page.keyboard.down('Shift')
  await page.mouse.click(at[0], at[1])
  await page.keyboard.up('Shift')
}

test('nothing walks or fires unless the screen said so just before', async ({ launch }) => {
  const game = await launch({
    args: ['--seed', 'random play'],
    settings: { flatMap: true, motion: 'reduced', muted: true },
    size: [900, 600],
  })
  await expect(game.command).toBeEnabled()
  await game.page.evaluate(readTheScreen)
  for (const rules of ['noir', 'cold']) {
    let deals = 0
    async function deal() {
      const request = { rules, seed: `random play ${deals++}` }
      await game.page.evaluate((request) => window.noir.ask('case:new', request), request)
      await expect(game.facts).not.toHaveAttribute('data-outcome')
      await expect(
        game.page.locator(rules === 'cold' ? '[data-plan-room]' : '[data-map-room]').first(),
      ).toBeVisible()
    }
    await deal()

    const done = { move: 0, shoot: 0 }
    const gestures = fc.sample(gesture, { seed: SEED, numRuns: GESTURES })
    let before = savedActions(game)
    for (const [index, given] of gestures.entries()) {
      await perform(game, given)
      const { said, over } = await settle(game)
      const now = savedActions(game)
      const taken = [...now].flatMap(([name, actions]) => actions.slice(before.get(name)?.length ?? 0))
      const last = taken.at(-1)
      before = now
      if (last) {
        done[last.do]++
        // A long walk may stop short of where it was bound.
        const walk = `(Walk to|Enter) ${taken.length > 1 ? '\\d+' : last.room}\\b`
        const wanted = RegExp(last.do === 'move' ? walk : `Fire .*at ${last.path.at(-1)}\\b`)
        const story = `${rules}: ${JSON.stringify(gestures.slice(Math.max(0, index - 6), index + 1))}`
        expect(said, story).toMatch(wanted)
      }
      if (over) await deal()
    }
    expect(done.move).toBeGreaterThan(3)
    expect(done.shoot).toBeGreaterThan(0)
  }
})
