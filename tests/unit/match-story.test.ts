import { dailyText, statusText, nameOf, resultText } from '@shared/lan/story/facts'
import { MATCH_KINDS } from '@shared/games'
import { fateText, situationText } from '@shared/games/wumpi/story/facts'
import { CLAIMS } from '@shared/chase/story/facts'
import { DEATH_CAUSES } from '@shared/chase/terms'
import { MatchNarrator } from '@shared/lan/story/narrator'
import { obituaryOf } from '@shared/games/wumpi/story/obituaries'
import { SPECIES } from '@shared/lan/terms'
import { describe, expect, test } from 'vitest'
import { lanView, player } from '../support/lan-views'

const texts = (lines) => lines.map((line) => line.text)
const moved = (room) => ({ type: 'moved', from: 1, room })

describe('the narrator', () => {
  const everything = [
    { type: 'countdown' },
    { type: 'started' },
    moved(7),
    { type: 'carried', room: 9 },
    { type: 'fired', from: 9, flight: [8, 7], struck: true },
    { type: 'fired', from: 9, flight: [8], struck: false },
    { type: 'pounced', room: 7 },
    { type: 'missed' },
    { type: 'rested' },
    { type: 'credited', victim: 'sal', share: 40 },
    ...DEATH_CAUSES.flatMap((cause) =>
      ['me', 'sal'].map((victim) => ({ type: 'died', victim, cause, killers: ['kit'], share: 4 })),
    ),
    { type: 'dawn' },
    ...['me', 'sal', null].map((winner) => ({ type: 'result', winner, final: true })),
    { type: 'result', winner: 'me', final: false },
    { type: 'result', winner: 'me', final: false, walkover: true },
    { type: 'overturned' },
    { type: 'one-way', player: 'sal' },
    ...Object.values(CLAIMS).map((claim) => ({ type: 'doubted', player: 'sal', claim })),
    { type: 'resumed' },
    { type: 'table-closed', message: 'The opener left.' },
  ]

  test.each(SPECIES)('tells all news to a %s, with no blank left in any telling', (species) => {
    const narrator = new MatchNarrator(MATCH_KINDS)
    for (let round = 0; round < 8; round++) {
      for (const news of everything) {
        const lines = texts(narrator.tell([news], lanView({ me: { species } })))
        expect(lines, news.type).toHaveLength(1)
        expect(lines[0]).not.toMatch(/undefined|null|[{}]/)
      }
    }
  })

  test('reads the same for one match, and differently for another match or the other side', () => {
    const story = (view) => {
      const narrator = new MatchNarrator(MATCH_KINDS)
      return everything.flatMap((news) => texts(narrator.tell([news], view)))
    }
    expect(story(lanView())).toEqual(story(lanView()))
    expect(story(lanView({ id: 'another' }))).not.toEqual(story(lanView()))
    expect(story(lanView({ me: { species: 'wumpus' } }))[1]).not.toBe(story(lanView())[1])
  })

  test('uses every telling of a walk before it repeats one', () => {
    const rooms = [1, 2, 3, 4, 5, 6, 7, 8]
    const lines = texts(new MatchNarrator(MATCH_KINDS).tell(rooms.map(moved), lanView()))
    expect(lines.map((line) => Number(/\d+/.exec(line)))).toEqual(rooms)
    expect(new Set(lines.map((line) => line.replace(/\d+/, ''))).size).toBe(8)
  })

  test('tells of a smell when it arrives and in each new room, but not while it lingers', () => {
    const narrator = new MatchNarrator(MATCH_KINDS)
    const near = lanView({ me: { senses: [{ kind: 'wumpus', where: 'adjacent', room: 15 }] } })
    expect(narrator.tell([], lanView())).toEqual([])
    expect(texts(narrator.tell([], near))).toEqual([expect.stringContaining('15')])
    expect(narrator.tell([], near)).toEqual([])
    expect(narrator.tell([moved(14)], near)).toHaveLength(2)
  })

  test('does not tell a boss to step out and back while he is eating', () => {
    const view = lanView({ me: { species: 'wumpus', senses: [{ kind: 'human', where: 'here' }] } })
    expect(new MatchNarrator(MATCH_KINDS).tell([moved(6)], view)).toHaveLength(2)
    const lines = new MatchNarrator(MATCH_KINDS).tell([moved(6), { type: 'pounced', room: 6 }], view)
    expect(lines.map(({ tone }) => tone)).toEqual(['action', 'action'])
  })

  test('tells a boss that he must leave and come back, when a detective walks in or dodges him', () => {
    const me = { species: 'wumpus', senses: [{ kind: 'human', where: 'here' }] }
    const [sharing, striking] = [lanView({ me }), lanView({ me: { ...me, striking: true } })]
    const advice = /leave,? and come back/i
    const narrator = new MatchNarrator(MATCH_KINDS)
    expect(narrator.tell([], sharing).at(-1).text).toMatch(advice)
    narrator.tell([moved(6), { type: 'pounced', room: 6 }], striking)
    expect(narrator.tell([{ type: 'missed' }], sharing).at(-1).text).toMatch(advice)
    expect([sharing, striking].map((view) => advice.test(situationText(view)))).toEqual([true, false])
  })

  test('calls a boss harmless only when the detective walked in on him', () => {
    const view = lanView({ me: { senses: [{ kind: 'wumpus', where: 'here' }] } })
    const reprieve = /step out|on his way in/
    expect(new MatchNarrator(MATCH_KINDS).tell([moved(6)], view).at(-1).text).toMatch(reprieve)
    expect(new MatchNarrator(MATCH_KINDS).tell([], view).at(-1).text).not.toMatch(reprieve)
  })

  test('warns of low energy once, and again only after a real recovery', () => {
    const narrator = new MatchNarrator(MATCH_KINDS)
    const told = [21, 20, 19, 22, 20, 60, 12].map((energy) => narrator.tell([], lanView({ me: { energy } })))
    expect(told.map((lines) => lines.length)).toEqual([0, 1, 0, 0, 0, 0, 1])
  })

  test('says once that bosses may eat each other', () => {
    const players = [
      player('me', { species: 'wumpus' }),
      player('sal', { species: 'wumpus' }),
      player('kit', { alive: false, cause: 'pit' }),
    ]
    const view = lanView({ me: { species: 'wumpus' }, players })
    const narrator = new MatchNarrator(MATCH_KINDS)
    expect(texts(narrator.tell([], view))).toEqual([expect.stringContaining('eat')])
    expect(narrator.tell([], view)).toEqual([])
  })

  test('tells of arrivals in town, except during a match', () => {
    const news = [{ type: 'joined', label: '{name}$&@x' }]
    expect(new MatchNarrator(MATCH_KINDS).tell(news, lanView())).toEqual([])
    expect(new MatchNarrator(MATCH_KINDS).tell(news, { ...lanView(), match: null })[0].text).toContain(
      '{name}$&@x',
    )
  })
})

describe('the facts', () => {
  test('a host is shown only where a name is shared', () => {
    const labels = { a: 'sam@one', b: 'sam@two', c: 'k@t@three' }
    const { match } = lanView({ players: Object.entries(labels).map(([id, label]) => player(id, { label })) })
    expect(['a', 'b', 'c'].map((id) => nameOf(id, match))).toEqual(['sam@one', 'sam@two', 'k@t'])
  })

  test('the roster says who is on a cold case, and who has closed today’s and how', () => {
    expect(statusText({ status: 'solo', coldCase: { grade: 3 } })).toBe('on a cold case of grade 3')
    const daily = { date: '2026-03-01', seconds: 250, proved: 5, hinted: 1, guessed: 0 }
    expect(dailyText({ daily }, '2026-03-01')).toBe('Closed today’s case in 4:10: 5 proved, 1 hinted')
    expect(dailyText({ daily }, '2026-03-02')).toBeNull()
  })

  test('a fate names every killer', () => {
    const victim = player('me', { alive: false, cause: 'shot', killers: ['sal', 'kit'] })
    expect(fateText(victim, lanView().match)).toBe('shot by sal and kit')
  })

  test('a result says when it is provisional', () => {
    const said = (winner, final) => {
      const outcomes = ['me', 'sal', 'kit'].map((id) => (!winner ? 'drawn' : id === winner ? 'won' : 'lost'))
      return resultText({ outcomes, final, walkover: false }, lanView().match, 'me')
    }
    expect([said('me', true), said('sal', false), said(null, true)]).toEqual([
      'You win.',
      'sal wins, provisionally.',
      'A draw.',
    ])
  })

  test('the situation holds all that a living player needs, and the sightings for a dead one', () => {
    expect(situationText(lanView({ me: { senses: [{ kind: 'pit', where: 'adjacent' }] } }))).toBe(
      'Room 6. Exits 1, 7 and 15. Energy 80. A rotten floor next door. 3 of 3 alive. Dawn in 4:05.',
    )
    const players = [player('me', { alive: false }), player('sal', { room: 4 }), player('kit', { room: 9 })]
    expect(situationText(lanView({ me: { alive: false }, players, dawnMs: 0 }))).toBe(
      'You are dead. 2 of 3 alive. Dawn has come. Last seen: sal in 4 and kit in 9.',
    )
  })
})

test('a full column of obituaries names the killers and repeats no last words', () => {
  const players = ['Sal', ...'bcdefgh'].map((id) =>
    player(id, { alive: false, cause: 'eaten', killers: ['Sal'] }),
  )
  const { match } = lanView({ players })
  const column = players.map((dead) => obituaryOf(dead, match).text)
  for (const text of column) expect(text).toMatch(/^detective\. .* Sal\b/)
  expect(new Set(column.slice(0, 4).map((text) => text.split('. ')[1])).size).toBe(4)
  expect(new Set(column.map((text) => text.split('. ').at(-1))).size).toBe(8)
  expect(obituaryOf(player('alive'), match)).toBeNull()
})
