import { setImmediate as nextTask } from 'node:timers/promises'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { DataFolder } from '../../../src-main/storage/data-folder'
import { loggedMatches } from '../../../src-main/storage/match-log'
import { useNavigation } from '../../../src-renderer/shell/navigation'
import { useLan } from '../../../src-renderer/match/store'
import { openGame } from '../../support/memory-bridge'

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance', 'Date'] }))
afterEach(() => void vi.useRealTimers())

async function playUntil(holds) {
  for (let waited = 0; !holds(); waited += 250) {
    if (waited > 600_000) throw new Error(`Never so: ${holds}`)
    vi.advanceTimersByTime(250)
    await nextTask()
  }
}

/** Easy bots stand still at first, so the first moves are safe. */
async function practice(species) {
  const game = openGame()
  await game.loadPage()
  expect(await useLan().send('lan:line', `practice ${species} easy`)).toMatchObject({ ok: true })
  await playUntil(() => useLan().match.me)
  return game
}

test('the story keeps all that was told, and only the latest answers to typed lines', async () => {
  await practice('boss')
  const lan = useLan()
  const told = lan.story
  for (let times = 0; times < 300; times++) await lan.send('lan:line', 'map')
  expect(lan.story.slice(0, told.length)).toEqual(told)
  expect(lan.story.length - told.length).toBeLessThanOrEqual(40)
  expect(lan.story.length - told.length).toBeGreaterThanOrEqual(20)
})

test('a match is played through the page’s store, keeps its story and marks over a reload, and is logged', async () => {
  const game = await practice('boss')
  let lan = useLan()
  const [start, [next]] = [lan.match.me.room, lan.match.me.exits]
  await lan.request({ do: 'move', room: next })
  expect(lan.match.me.room).toBe(next)
  await lan.request({ do: 'mark', room: 3 })
  await lan.send('lan:line', 'mark 4 safe')
  await lan.send('lan:line', 'map')
  expect(lan.match.notes).toMatchObject({
    marks: { 3: 'wumpus', 4: 'safe' },
    visited: { [start]: [], [next]: [] },
  })
  expect(lan.story.at(-1).text).toContain('marked safe')

  const [{ story }, { notes }] = [lan, lan.match]
  expect((await game.loadPage()).opening).toBe('match')
  lan = useLan()
  expect([lan.story, lan.match.notes]).toEqual([story, notes])

  const leaving = lan.send('lan:line', 'leave')
  while (!useNavigation().dialog) await nextTask()
  useNavigation().close()
  expect([await leaving, lan.atStake]).toMatchObject([{ error: 'declined' }, true])
  await lan.request({ do: 'autopilot' })
  await playUntil(() => lan.match.result?.final)
  await lan.send('lan:line', '')
  expect({ view: lan.view, story: lan.story }).toEqual({
    view: game.presence.match.state.view,
    story: game.presence.match.state.story,
  })
  expect(lan.story.slice(0, story.length)).toEqual(story)
  await vi.waitFor(() => expect(loggedMatches(new DataFolder(game.root, () => {}))).toHaveLength(1))

  await lan.request({ do: 'ready' })
  expect([lan.match.phase, lan.match.notes.marks, lan.story.length]).toEqual(['countdown', {}, 1])
})

test('a move sends the page neither the story so far nor the other players', async () => {
  const game = await practice('boss')
  const lan = useLan()
  const [first] = lan.story
  game.sent.length = 0
  await lan.request({ do: 'move', room: lan.match.me.exits[0] })
  const sent = JSON.stringify(game.sent)
  expect(sent).toContain(JSON.stringify(lan.story.at(-1).text))
  for (const old of [first.text, '@bot']) expect(sent).not.toContain(old)
})

test('an action asked for during the wait is answered at once as held, and its refusal is told later', async () => {
  await practice('detective')
  const lan = useLan()
  const refusals = []
  lan.onChange(({ refusal }) => refusal && refusals.push(refusal.error))
  const { room: home, exits } = lan.match.me
  await lan.request({ do: 'move', room: exits[0] })
  const back = { do: 'move', room: home }
  expect(await lan.send('lan:request', back)).toEqual({
    ok: true,
    value: { do: 'held', text: `move to ${home}` },
  })
  expect(await lan.send('lan:request', { do: 'move', room: 99 })).toMatchObject({ error: 'no-such-room' })
  await playUntil(() => lan.match.me.room === home)

  // Nobody starts within two rooms of home.
  expect(await lan.send('lan:line', `s ${exits[0]}`)).toMatchObject({ value: { do: 'held' } })
  await playUntil(() => refusals.length > 0)
  expect(refusals).toEqual(['no-scent'])
})
