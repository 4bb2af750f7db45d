import { MATCH_KINDS } from '@shared/games'
import { RECORDS } from '@shared/games/inside-man/record'
import { Absence } from '@shared/guests/absence'
import { readMatchRecord } from '@shared/lan/records/read-record'
import { previewLine, readLine } from '@shared/games/inside-man/line'
import { readMatchLine } from '@shared/lan/session/match-line'
import { TIMING } from '@shared/lan/wire/limits'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { Person, seatParty } from './inside-man-table'
import { simulate } from './simulator'
import { World } from './world'

const LONGEST_MS = 600_000

function table(seed: string, byMachine = [1, 1, 1, 1], pace = 'fast') {
  const world = new World(seed)
  const people = seatParty(world, byMachine, pace)
  const reach = (step: string, who = people) => {
    for (
      let waited = 0;
      !who.every(({ match }) => match.phase !== 'countdown' && match.party?.step === step);
      waited += 50
    ) {
      if (waited > LONGEST_MS) throw new Error(`It never comes to ${step}.`)
      world.run(50)
    }
  }
  reach('tips')
  return { world, people, reach }
}

const isBought = ({ match }: Person) => match.me.bought.length > 0

test.each(Array.from({ length: 20 }, (_, seed) => `${seed}`))(
  'all agree through the trouble of seed %s',
  (seed) => {
    expect(simulate({ seed, game: 'inside-man' }).matches).toBe(1)
  },
)

test('a vote at the last instant counts on every screen if it is taken, and on none if it is refused', () => {
  const replies = [-30, -1, 0, 1, 2, 4, 30].map((late) => {
    const { world, people, reach } = table('last instant')
    reach('vote')
    const { leftMs, rooms } = people[0].match.party
    world.run(leftMs + late)
    const { ok } = people[2].post({ do: 'vote', room: rooms[1] })
    reach('reveal')
    for (const { match } of people)
      expect(match.party.votes[people[2].match.me.seat]).toBe(ok ? rooms[1] : null)
    return ok
  })
  expect(new Set(replies)).toEqual(new Set([true, false]))
})

test('a step ends early once all have chosen, after a moment in which a mind can be changed', () => {
  const { world, people, reach } = table('early', [1, 1, 1, 1], 'normal')
  const [liar, start] = [people.find(isBought), world.now]
  const { choices, seat } = liar.match.me
  for (const person of people) person.post({ do: 'tell', choice: 0 })
  world.run(1500)
  liar.post({ do: 'tell', choice: 2 })
  reach('vote')
  expect(world.now - start).toBeLessThan(4000)
  expect(people[0].match.party.tips[seat]).toEqual({ rooms: choices[2].rooms, text: choices[2].text })
})

describe('a seat that is not there', () => {
  test('holds nobody up, even the opener’s, tells the truth, and comes back to its role', () => {
    const { world, people, reach } = table('vanish', [1, 1, 1, 1], 'normal')
    const [opener, ...others] = people
    const [{ me }, start] = [opener.match, world.now]
    opener.machine.state = 'asleep'
    for (const person of others) person.choose()
    reach('vote', others)
    // The others have the 2 s of a last call.
    expect(world.now - start).toBeLessThan(TIMING.outOfContact + 2000 + 1000)
    expect(others[0].match.party.tips[me.seat].rooms).toEqual(me.choices[0].rooms)
    reach('reveal', others)
    reach('tips', others)
    opener.machine.state = 'running'
    opener.machine.poll()
    world.run(2000)
    expect(opener.match.party).toMatchObject({ night: 2, step: 'tips', nights: others[0].match.party.nights })
    expect(opener.match.me.bought).toEqual(me.bought)
    expect(Math.abs(opener.match.party.leftMs - others[0].match.party.leftMs)).toBeLessThan(20)
    expect(opener.choose().ok).toBe(true)
  })

  test('is not waited for while its phone sleeps', () => {
    const { world, people, reach } = table('doze', [4], 'normal')
    const start = world.now
    people[3].setAway(true)
    for (const person of people.slice(0, 3)) person.choose()
    reach('vote')
    expect(world.now - start).toBeLessThan(3000)
  })

  test('leaves the others a last call, though they chose long ago', () => {
    const { world, people, reach } = table('last call', [4], 'normal')
    reach('vote')
    for (const person of people.slice(0, 3)) person.choose()
    world.run(25_000)
    people[3].setAway(true)
    world.run(3000)
    expect(people[0].choose().ok).toBe(true)
    expect(people[0].match.party).toMatchObject({
      step: 'vote',
      leftMs: expect.toSatisfy((ms) => ms <= 6000),
    })
  })

  test('is not told the ending on waking, while the verdict is still on show', () => {
    const { people, reach } = table('spoiler', [4])
    reach('accuse')
    const absence = new Absence(people[3].view, MATCH_KINDS)
    reach('verdict')
    absence.note(people[3].view)
    expect(absence.words(people[3].view)).toEqual(['You were away. The last choices are in.'])
  })

  test('is waited for before a rematch, and is dealt no role if the opener starts without it', () => {
    const { world, people, reach } = table('after a break', [5])
    const [opener, ann, bob, ...rest] = people
    reach('verdict')
    bob.post({ do: 'ready' })
    for (const person of [bob, ...rest]) person.setAway(true)
    for (const person of [opener, ann]) person.post({ do: 'ready' })
    world.run(10_000)
    expect(opener.match.phase).toBe('over')
    expect(opener.match.players.map(({ awaited }) => awaited)).toEqual([false, false, true, true, true])

    rest[0].setAway(false)
    rest[0].post({ do: 'ready' })
    world.run(100)
    opener.post({ do: 'start' })
    world.run(2000)
    expect(people.map(({ match }) => match.atStake)).toEqual([true, true, false, true, false])

    // One who may have gone home is waited for only once.
    reach('verdict')
    bob.setAway(false)
    world.run(2000)
    expect(people.map(({ match }) => match.seated)).toEqual([true, true, true, true, false])
  })

  test('holds up no rematch if it is the opener’s', () => {
    const { world, people, reach } = table('nobody to ask', [4])
    reach('verdict')
    for (const person of people.slice(0, 2)) person.setAway(true)
    for (const person of people.slice(2)) person.post({ do: 'ready' })
    world.run(2000)
    expect(people.map(({ match }) => match.atStake)).toEqual([false, false, true, true])
  })

  test('may be followed by all but one of the others, a round at a time', () => {
    const { people, reach } = table('one by one')
    for (const [gone, step] of [
      [3, 'vote'],
      [2, 'reveal'],
      [1, 'verdict'],
    ] as const) {
      people[gone].machine.state = 'gone'
      reach(step, people.slice(0, gone))
      if (step === 'vote') reach('reveal', people.slice(0, gone))
      if (step !== 'verdict') reach('tips', people.slice(0, gone))
    }
    expect(people[0].match.result.final).toBe(true)
  })
})

test('one who is cut off is shown no raid of their own, and then the table’s', () => {
  const { world, people, reach } = table('cut off')
  const [alone, ...others] = people
  alone.machine.side = 1
  reach('verdict', others)
  expect(alone.match.party).toMatchObject({ stalled: true, nights: [], ending: null })
  expect(alone.match.result).toMatchObject({ side: null, final: false })
  expect(alone.machine.record().ending).toBeNull()
  expect(alone.machine.finished).toEqual([])
  alone.machine.side = 0
  world.run(2000)
  expect(alone.match.party.ending).toEqual(others[0].match.party.ending)
  expect(alone.match.result).toEqual(others[0].match.result)
})

test.each(['reveal', 'verdict'])('a watcher passes on the %s that only the vanished had', (step) => {
  const { world, people, reach } = table('last witness')
  const [lagging, ...others] = people.toReversed()
  const watcher = new Person(world, world.add())
  watcher.post({ do: 'watch', table: lagging.match.table })
  world.run(2000)
  lagging.machine.side = 1
  reach(step, [...others, watcher])
  for (const { machine } of others) machine.state = 'gone'
  expect(lagging.match.party.nights).toEqual([])
  lagging.machine.side = 0
  world.run(2000)
  const { nights, ending } = watcher.match.party
  expect(lagging.match.party).toMatchObject({ nights, ending })
})

test('a watcher who comes after the end is not shown the verdict from its start', () => {
  const { world, people, reach } = table('late screen')
  reach('verdict')
  world.run(60_000)
  const watcher = new Person(world, world.add())
  world.run(1000)
  watcher.post({ do: 'watch', table: people[0].match.table })
  reach('verdict', [watcher])
  expect(watcher.match.party.stepMs).toBeGreaterThan(60_000)
})

test('one who walks out, and sits down again for the next match, is no longer shown as gone', () => {
  const { world, people, reach } = table('back for more', [1, 1, 1, 1])
  const [opener, walker, ...rest] = people
  reach('vote')
  walker.post({ do: 'leave' })
  reach('verdict', [opener, ...rest])
  expect(opener.match.players.map(({ gone }) => gone)).toContain(true)
  walker.post({ do: 'sit', table: opener.match.table })
  world.run(2000)
  for (const { match } of [opener, walker]) expect(match.players.map(({ gone }) => gone)).not.toContain(true)
})

test('one who walks out and comes back to watch is still shown as gone', () => {
  const { world, people } = table('second thoughts')
  people[1].post({ do: 'leave' })
  world.run(500)
  people[1].post({ do: 'watch', table: people[0].match.table })
  world.run(2000)
  expect(people[1].match.table).toBe(people[0].match.table)
  expect(people[0].match.players.filter(({ gone }) => gone)).toMatchObject([{ id: people[1].view.id }])
})

test('one who walks out loses, whichever side wins', () => {
  const { people, reach } = table('walk out')
  const liar = people.find(isBought)
  liar.post({ do: 'leave' })
  const others = people.filter((person) => person !== liar)
  reach('verdict', others)
  expect(others[0].match.result.side).toBe('bought')
  expect(liar.machine.finished[0]).toMatchObject({ result: 'lost', role: 'the inside man' })
  expect(others[0].match.players.map(({ score }) => score)).toEqual([0, 0, 0, 0])
})

test('one who walks out on bots has lost, though the match is called off', () => {
  const { world, people } = table('dodge', [1])
  const [{ machine, match }] = people
  people[0].post({ do: 'leave' })
  world.run(TIMING.silence + TIMING.walkover)
  expect(machine.finished.at(-1)).toMatchObject({ result: 'lost', cause: 'left' })
  const record = machine.record(match.id)
  expect(record).toMatchObject({ outcome: 'lost', ending: null })
  expect(readMatchRecord(JSON.stringify(record), MATCH_KINDS).ok).toBe(true)
})

test('one who walks out unheard has lost, though their side wins', () => {
  const { world, people, reach } = table('unheard')
  const liar = people.find(isBought)
  const others = people.filter((person) => person !== liar)
  liar.machine.side = 1
  liar.post({ do: 'leave' })
  reach('verdict', others)
  liar.machine.side = 0
  world.run(2000)
  expect(liar.machine.record(others[0].match.id).ending.side).toBe('bought')
  expect(liar.machine.finished.at(-1).result).toBe('lost')
})

test('a match that the computer slept through for hours has a record that opens', () => {
  const { world, people, reach } = table('lid', [1])
  const [{ machine }] = people
  machine.state = 'asleep'
  world.run(2 * 3_600_000)
  machine.state = 'running'
  machine.poll()
  reach('verdict')
  expect(readMatchRecord(JSON.stringify(machine.record()), MATCH_KINDS)).toMatchObject({ ok: true })
})

test('nobody else can tell which tip the bought pressed, or whom anybody named, until it is shown', () => {
  const seenBy = (pressed: number, named: number) => {
    const { world, people, reach } = table('secrets', [4])
    const { hub } = people[0].machine
    const stage = hub.addGuest(world.now, { name: 'screen', species: 'human', stage: true })
    hub.request(world.now, { do: 'watch', table: people[0].match.table }, stage)
    const liar = people.find(isBought)
    const honest = people.filter((person) => person !== liar)
    const views = () => {
      world.run(300)
      return [...honest.map(({ view }) => view), hub.view(world.now, stage)]
    }
    liar.post({ do: 'tell', choice: pressed })
    const atTips = views()
    reach('accuse')
    liar.post({ do: 'accuse', id: honest[named].view.id })
    return { atTips, atAccusation: views() }
  }
  const first = seenBy(0, 0)
  expect(first.atTips.at(-1).match).toMatchObject({ me: null, party: { step: 'tips' } })
  expect(seenBy(1, 0).atTips).toEqual(first.atTips)
  expect(seenBy(0, 1).atAccusation).toEqual(first.atAccusation)
})

test('each of two bought sees the other’s pick, and nobody else does', () => {
  const { world, people } = table('pair', [7])
  const [one, other] = people.filter(isBought)
  const card = () => readLine(['role'], other.match).value.lines.join(' ')
  const { towards } = one.match.me.choices[2].lie
  expect(card()).toContain('has not picked yet')
  one.post({ do: 'tell', choice: 2 })
  world.run(300)
  expect(card()).toContain(`is lying, for ${towards}.`)
  expect(people.filter(({ match }) => match.me.partnersPick)).toEqual([other])
  one.post({ do: 'tell', choice: 0 })
  world.run(300)
  expect(card()).toContain('is telling the truth')
})

test('one person and three bots make a match, whose record opens and shows each lie', () => {
  const { people, reach } = table('record', [1])
  const [{ machine }] = people
  people[0].post({ do: 'autopilot', level: 'hard' })
  expect(machine.record()).toBeNull()
  reach('verdict')
  const record = machine.record()
  expect(readMatchRecord(JSON.stringify(record), MATCH_KINDS)).toEqual({ ok: true, value: record })
  expect(record.nights.flatMap(({ votes }) => votes)).not.toContain(null)
  const { bought, lies } = record.ending
  const wrongNights = record.nights.flatMap(({ tips, wumpus }, night) =>
    tips[bought[0]].rooms.includes(wumpus) ? [] : night,
  )
  expect(lies.map(({ night }) => night)).toEqual(wrongNights)
  expect(lies).not.toEqual([])
  expect(RECORDS.lines(record).course.filter((line) => line.includes('knowing he was there'))).toHaveLength(
    lies.length,
  )
})

describe('a stored record', () => {
  const sample = () => JSON.parse(readFileSync('tests/fixtures/inside-man-match-v2.json', 'utf8'))

  test('opens', () => {
    const read = readMatchRecord(JSON.stringify(sample()), MATCH_KINDS)
    expect(read).toEqual({ ok: true, value: sample() })
  })

  test.each([
    ['a missing tip', (record) => record.nights[0].tips.pop()],
    ['winners on both sides', (record) => (record.winners = [0, 1, 2, 3])],
    ['a missing night', (record) => record.nights.pop()],
    ['a seat that is not there', (record) => (record.ending.bought = [7])],
    [
      'a room that is not lit',
      (record) =>
        (record.nights[1].rooms = [0, 1, 2, 3, 4].map((step) => 1 + ((record.nights[1].wumpus + step) % 20))),
    ],
  ])('is refused with %s', (_, damage) => {
    const record = sample()
    damage(record)
    expect(readMatchRecord(JSON.stringify(record), MATCH_KINDS)).toMatchObject({
      ok: false,
      error: 'damaged',
    })
  })
})

test('a typed line answers what is asked, and a wrong one says what to type', () => {
  const { people, reach } = table('typed')
  const read = (line: string) => {
    const result = readMatchLine(line, people[0].view, MATCH_KINDS)
    return result.ok ? result.value.action : result.message
  }
  expect(read('2')).toEqual({ do: 'tell', choice: 1 })
  const preview = (line: string) => previewLine(line, people[0].view.match)
  expect([preview('2'), preview('4'), preview('')]).toEqual(['Tell tip 2', undefined, undefined])
  expect(read('tell 4')).toBe('Say which tip: 1, 2 or 3.')
  expect(people[0].post({ do: 'vote', room: 1 }).error).toBe('wrong-step')
  reach('vote')
  expect(read(' 12 ')).toEqual({ do: 'vote', room: 12 })
  expect(preview('12')).toBe('Vote to raid 12')
  expect(people[0].post({ do: 'vote', room: 21 }).error).toBe('not-lit')
  reach('accuse')
  expect(read('Accuse  P2')).toEqual({ do: 'accuse', id: people[2].view.id })
  expect(preview('accuse P2')).toBe('Name p2')
  expect(read('accuse p')).toMatch(/^Say 1 for p0, 2 for/)
  expect(read('accuse zed')).toMatch(/^Nobody here is called "zed"/)
  expect(people[0].post(read('1')).error).toBe('yourself')
})
