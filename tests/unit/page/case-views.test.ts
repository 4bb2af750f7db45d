import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { districtOfCase, viewAt } from '../../../src-renderer/games/classic/district-of-case'
import { readMark } from '../../../src-shared/cave/marks'
import { mentionsCode } from '@shared/solo/code-text'
import { sameTerms } from '@shared/games/classic/request'
import { CAVE_NAMES, FIXED_CAVES } from '../../../src-shared/cave/catalogue'
import { shareText } from '../../../src-shared/games/classic/story/share'
import { readCaseCode } from '../../../src-shared/games/classic/code'
import { RULE_SET_NAMES } from '../../../src-shared/games/classic/terms'
import { dealCase, solvedCase } from '../../support/solved-case'

const playedCase = fc
  .record({
    seed: fc.nat().map(String),
    rules: fc.constantFrom(...RULE_SET_NAMES),
    cave: fc.constantFrom(...CAVE_NAMES),
    choices: fc.array(fc.tuple(fc.nat(4), fc.nat(2)), { minLength: 1, maxLength: 30 }),
  })
  .map(({ choices, ...request }) => {
    const { work } = dealCase(request)
    for (const [kind, exit] of choices) {
      const room = work.view().exits[exit]
      work.act(kind === 0 ? { do: 'shoot', path: [room] } : { do: 'move', room })
    }
    return work
  })

describe('a case, as the page draws it', () => {
  it('is wound back to just what the engine showed at that turn', () => {
    fc.assert(
      fc.property(playedCase, (work) => {
        for (let turn = 0; turn <= work.state.turn; turn++)
          expect(viewAt(work.view(), turn)).toEqual(work.view(turn))
      }),
    )
  })

  it('animates an unbroken route from the last room to this one, and shows no figure unasked', () => {
    fc.assert(
      fc.property(playedCase, (work) => {
        const view = work.view()
        const { motion, figures } = districtOfCase(view, { motionId: 'now' })
        let room = view.steps.at(-2).room
        for (const beat of motion.beats) {
          expect('from' in beat ? beat.from : beat.room).toBe(room)
          if ('to' in beat) room = beat.to
        }
        expect(room).toBe(view.room)
        expect(figures).toEqual([])
      }),
    )
  })

  it('reveals each kind once a room, with the Wumpus dead and the colour back after a win', () => {
    const { work } = solvedCase({ seed: 'pier nine', fair: true })
    expect(districtOfCase(work.view(), { truth: work.state })).toMatchObject({
      colour: true,
      figures: [
        { room: 4, kind: 'boss', dead: true },
        { room: 7, kind: 'pit' },
        { room: 10, kind: 'pit' },
        { room: 19, kind: 'van' },
      ],
    })
  })

  it.each([
    { cave: 'random', rooms: 34, rules: 'yob' },
    { exits: FIXED_CAVES.beads },
    { fair: true },
  ] as const)('is followed by another on the same terms: %#', (request) => {
    const view = dealCase({ ...request, seed: 'one' }).work.view()
    expect(dealCase({ ...sameTerms(view), seed: 'two' }).code).toBe(
      dealCase({ ...request, seed: 'two' }).code,
    )
  })
})

describe('pasted text', () => {
  const { code, work } = solvedCase({ seed: 'pier nine', fair: true })

  it.each([
    code,
    ` "${code.toLowerCase()}"\r\n`,
    code.replaceAll('-', ' '),
    code.replace(/-(?=\w+$)/, '-\n'),
    `try ${code.replaceAll('-', '—')}, it is a stinker`,
    `${code} is a stinker`,
    `${shareText(work.view(), 'won', { daily: null, assisted: false, repeat: false })}\n${code}`,
  ])('gives the code in %j', (text) => {
    expect(mentionsCode(text)).toBe(true)
    expect(readCaseCode(text)).toEqual(readCaseCode(code))
  })

  it.each(['m 5', 'watch', 'a well-known-down-town bar', 'wnba', ''])('finds no code in %j', (text) => {
    expect(mentionsCode(text)).toBe(false)
  })
})

describe('a typed mark', () => {
  const cave = FIXED_CAVES.dodecahedron

  it.each([
    [['5', 'floor'], 'pit'],
    [['5', 'van'], 'bats'],
    [['5', 'w'], 'wumpus'],
    [['5', 'safe'], 'safe'],
    [['5'], null],
  ])('reads %j', (words, mark) => {
    expect(readMark(words, cave)).toEqual({ ok: true, value: { room: 5, mark } })
  })

  it.each([[[]], [['21', 'pit']], [['5', 'ghost']], [['5', 'pit', 'van']]])('refuses %j', (words) => {
    expect(readMark(words, cave)).toMatchObject({ ok: false, message: expect.stringContaining('1 to 20') })
  })
})
