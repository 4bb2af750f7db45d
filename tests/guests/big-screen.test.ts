import { betterTableToShow } from '@shared/guests/table-on-screen'
import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, it } from 'vitest'
import { must, startMatch } from '../network/matches'
import { until } from '../network/peers'
import { namesOn, startParty, startTurfWar } from './party'

describe.concurrent('a big screen', () => {
  it('stays with the table where the most people are, is no player, and finds its match after a reload', async ({
    onTestFinished,
  }) => {
    const party = await startParty(onTestFinished, { shownAway: 0 })
    const screen = await party.screen()
    const shows = (guest, what: string) =>
      until(() => screen.page.view.match?.table === guest.page.view.match.table, what)
    const [ann, bob, cy] = [await party.join('Ann'), await party.join('Bob'), await party.join('Cy')]
    await startTurfWar(ann, { aSide: 4 })
    await shows(ann, 'it shows the only table')

    const { table } = await must(bob, { do: 'open', game: 'turf' })
    await must(cy, { do: 'sit', table })
    await shows(bob, 'two who wait count for more than one who plays with seven bots')
    await party.sleep(cy)
    await until(() => screen.page.view.roster.some(({ away }) => away), 'it knows who is away')
    await must(bob, { do: 'ready' })
    await party.sleep(bob)
    await shows(ann, 'those who are away do not count')

    for (const { view } of [ann.page, party.lan.state()]) expect(namesOn({ view })).toHaveLength(3)
    expect(JSON.stringify(ann.heard)).not.toContain('Big screen')
    await until(() => screen.page.view.match.phase === 'playing', 'the match is on show')
    await party.comeBack(bob)
    await party.sleep(ann)
    await until(() => screen.page.view.roster.filter(({ away }) => away).length === 2, 'she is away too')
    expect(betterTableToShow(screen.page.view)).toBeNull()
    screen.drop()
    await until(() => party.hosting.status.screens === 0, 'it has gone')
    await party.hosting.command({ do: 'door', open: false })
    const reloaded = await party.comeBack(screen)
    expect(reloaded.welcome.as).toBe('screen')
    expect(reloaded.page.view.match).toMatchObject({ id: ann.page.view.match.id, seated: false, me: null })
  })

  it.for(['wumpi', 'turf'])(
    'in %s, is live, and shows nobody’s room until the end',
    async (game, { onTestFinished }) => {
      // In last one standing, the idle die after 40 s.
      const party = await startParty(onTestFinished, { tempo: game === 'turf' ? 10 : 2 })
      const [screen, ann, bob] = [await party.screen(), await party.join('Ann'), await party.join('Bob')]
      await startMatch([ann, bob], ['human', 'wumpus'], 'normal', {
        game,
        ...(game === 'turf' && { seconds: 600 }),
      })
      await until(() => screen.page.view.match?.id, 'the match is on show')
      if (game === 'turf') await must(bob, { do: 'autopilot', level: 'easy' })

      const [shown, heard] = [new Set(), new Set()]
      const note = (noises, into) => noises?.forEach((noise) => into.add(JSON.stringify(noise)))
      screen.onChange(({ match }) => match.result || note(match.turf?.overview?.noises, shown))
      ann.onChange(({ match }) => note(match.turf?.own.intel.noises, heard))
      const rooms = new Set()
      screen.onChange(({ match }) => {
        if (!match.result)
          for (const { room } of [...match.players, ...(match.turf?.overview?.fighters ?? [])])
            rooms.add(room)
      })
      // By then a watcher's map, which runs 10 s late, would have shown everybody.
      while (screen.page.view.match.elapsedMs < 15_000 || (game === 'turf' && shown.size === 0))
        await Promise.all([screen.send('lan:state'), sleep(100)])
      expect([...rooms]).toEqual([null])
      await until(() => [...shown].every((noise) => heard.has(noise)), 'the police heard all that it showed')
      expect(await screen.send('replay:open', ann.page.view.match.id)).toMatchObject({ error: 'not-over' })

      await must(ann, { do: 'leave' })
      await until(() => screen.page.view.match.result, 'it shows the end')
      expect(screen.page.view.match.players[1].room).toEqual(expect.any(Number))
    },
  )
})
