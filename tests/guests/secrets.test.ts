import { patchBetween, type Patch } from '@shared/base/patch'
import { expect, it } from 'vitest'
import { me, must, startMatch } from '../network/matches'
import { until } from '../network/peers'
import { startParty } from './party'

function changedPaths(patch: Patch | null, path = ''): string[] {
  if (!patch) return []
  if (!('fields' in patch)) return [path]
  return Object.entries(patch.fields).flatMap(([key, inner]) => changedPaths(inner, `${path}.${key}`))
}

/** What changes with time alone, whoever moves. */
const CLOCKS = /\.(elapsedMs|dawnMs|waitMs|energy|clock|ledger\.\w+)$/

it.concurrent.for(['wumpi', 'turf'])(
  'in %s, no message to a living guest holds a hidden position',
  async (game, { onTestFinished }) => {
    const party = await startParty(onTestFinished, { tempo: 2 })
    const [detective, boss] = [await party.join('Ann'), await party.join('Bob')]
    await startMatch([detective, boss], ['human', 'wumpus'], 'normal', { game })
    const { id, table } = detective.page.view.match

    // If nothing that she is sent changes as he moves out of her reach, nothing that she is sent says where he is.
    const near = [me(detective).room, ...me(detective).exits]
    const room = me(boss).exits.find((exit) => !near.includes(exit))
    const stateNow = async () => (await detective.send('lan:state')).value.state
    const before = await stateNow()
    const heardBefore = detective.heard.length
    await must(boss, { do: 'move', room })
    await until(() => me(boss).room === room, 'the boss has moved')
    const after = await stateNow()
    const changes = changedPaths(patchBetween(before, after))
    expect(changes).toContain('.view.match.elapsedMs')
    expect(changes.filter((path) => !CLOCKS.test(path))).toEqual([])
    expect(detective.heard.slice(heardBefore).flatMap(({ lan }) => lan?.events?.news ?? [])).toEqual([])

    // Nor does any other way of asking.
    expect(await detective.send('replay:open', id)).toMatchObject({ error: 'not-over' })
    await detective.ask({ do: 'watch', table })
    expect(JSON.stringify((await detective.send('lan:line', 'look')).value)).not.toContain('Bob in')
    const { match } = (await stateNow()).view
    expect(match.players[1]).toMatchObject({
      label: expect.stringMatching(/^Bob@/),
      room: null,
    })
    expect(match.players[1].energyHistory ?? null).toBeNull()
    expect(match.turf?.overview ?? null).toBeNull()
    expect(JSON.stringify(detective.heard)).not.toMatch(/"(seed|hazards|sightings)"|"events":\[/)

    // One who only watches has no replay before the end either, and so none to pass on.
    const watcher = await party.join('Cy')
    await must(watcher, { do: 'watch', table })
    await until(() => watcher.page.view.match.id, 'the match is on show')
    expect(await watcher.send('replay:open', id)).toMatchObject({ error: 'not-over' })
    expect(await watcher.send('replay:open', 'f'.repeat(32))).toMatchObject({ ok: false })
  },
)
