import { expect, onTestFinished, test } from 'vitest'
import { setTempo } from '../support/tempo'
import { must } from './matches'
import { freePort, onLoopback, startPeer, until } from './peers'

test('two peers and two bots play Inside man under the names in the manual', async () => {
  setTempo(2)
  onTestFinished(() => setTempo(1))
  const port = await freePort()
  const peers = await Promise.all(
    ['Ann', 'Bob'].map((name) => startPeer(onTestFinished, [...onLoopback(port), '--name', name])),
  )
  const [ann, bob] = peers
  const { table } = await must(ann, { do: 'open', game: 'inside-man', pace: 'fast' })
  await until(() => bob.state.tables.length > 0, 'the table is seen')
  await must(bob, { do: 'sit', table })
  for (const peer of peers) await must(peer, { do: 'ready' })
  const reach = (step: string, night: number) =>
    until(() => {
      const { phase, party } = ann.state.match
      return phase !== 'countdown' && party?.step === step && party.night === night
    }, `${step} on night ${night}`)

  await must(bob, { do: 'autopilot' })
  await reach('tips', 1)
  const { me, party, players } = ann.state.match
  expect(players).toHaveLength(4)
  expect(party).toMatchObject({ tips: {}, votes: {}, raids: [], bought: null })
  expect(me.party.wumpus === null).toBe(!me.party.bought)
  await must(ann, { do: 'tell', choice: 1 })
  await reach('vote', 1)
  const { rooms, text } = me.party.choices[1]
  expect(ann.state.match.party.tips[ann.state.id]).toEqual({ rooms, text })
  await must(ann, { do: 'vote', room: party.rooms[0] })
  await until(
    () => bob.states.some(({ match }) => match?.party?.votes[ann.state.id] === party.rooms[0]),
    'the vote is seen',
  )
  await must(ann, { do: 'autopilot' })

  await until(() => peers.every(({ state }) => state.match.result?.final), 'the verdict', 90_000)
  const end = ann.state.match
  expect(bob.state.match.party).toEqual(end.party)
  expect(end.party.bought.includes(ann.state.id)).toBe(me.party.bought)
  expect(end.party.raids).toEqual(Array(3).fill({ room: expect.any(Number), wumpus: expect.any(Number) }))
  expect(['squad', 'bought']).toContain(end.result.side)
  expect((await must(bob, { do: 'record' })).record).toMatchObject({
    game: 'inside-man',
    nights: { length: 3 },
  })
}, 120_000)
