import { CAVE_NAMES } from '@shared/cave/catalogue'
import { readCaseCode, writeCaseCode } from '@shared/games/classic/code'
import { mentionsCode } from '@shared/solo/code-text'
import { specFor } from '@shared/games/classic/request'
import { RULE_SET_NAMES } from '@shared/games/classic/terms'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { specOf, valueOf } from '../../support/cases'
import { CASE_KINDS } from '@shared/games'
import { orderFor } from '@shared/solo/request'

const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ'
const codeOf = (request) => writeCaseCode(specOf(request))
const largestCave = specOf({ cave: 'random', rooms: 60 }).cave

describe('a case code', () => {
  test('holds the whole of a case, in at most 40 characters', () => {
    const anyRequest = fc.record({
      seed: fc.string(),
      rules: fc.constantFrom(...RULE_SET_NAMES),
      cave: fc.constantFrom(...CAVE_NAMES),
      fair: fc.boolean(),
    })
    fc.assert(
      fc.property(anyRequest, (request) => {
        expect(codeOf(request)).toMatch(/^[0-9A-Z-]{1,40}$/)
        expect(valueOf(readCaseCode(codeOf(request)))).toEqual(specOf(request))
      }),
    )
  })

  test('carries a player’s own cave, in at most 300', () => {
    const code = codeOf({ exits: largestCave })
    expect(code.length).toBeLessThanOrEqual(300)
    expect(valueOf(readCaseCode(code))).toMatchObject({ caveKind: 'custom', cave: largestCave })
  })

  test('survives a chat window and dictation', () => {
    const code = codeOf({ seed: 'chat' })
    const forms = [
      code.toLowerCase(),
      `  ${code}\r\n`,
      code.replaceAll('-', ''),
      code.replaceAll('-', ' – '),
      code.replaceAll('-', '\u2212'),
      code.replaceAll('-', '\u200b\u00a0'),
      `“${code}”.`,
      `\`${code}\``,
      code.replaceAll('0', 'O').replaceAll('1', 'l'),
    ]
    for (const form of forms) expect(valueOf(readCaseCode(form))).toEqual(specOf({ seed: 'chat' }))
  })

  test.each([
    (code) => `Try ${code}—it is a good one`,
    (code) => `Try ${[...code].join('\u200b')} tonight`,
    (code) => `Down town, I own this one: **${code.toLowerCase()}**! Beat 7 turns`,
    (code) => `> ${code.slice(0, 12)}\r\n> ${code.slice(12)}\r\n\r\nI will`,
    (code) => `try ${code.replaceAll('-', ' ')} if 1 is not enough`,
    (code) => `これは${code.replaceAll('-', '')}です`,
    (code) => `https://example.com/?case=${code}&from=sam`,
    (code) => `Not ${code.slice(0, -1)}, sorry: ${code}`,
    (code) => code.replaceAll('0', '۰').replaceAll('-', '\u00ad-'),
    (code) => `Wumpus Noir, the daily case of 2026-12-25\nClosed in 7 turns\nRounds left ●●●●○\n${code}`,
  ])('is found in a message (%#)', (message) => {
    for (const request of [{ seed: 'chat' }, { seed: 'chat', exits: largestCave }]) {
      expect(mentionsCode(message(codeOf(request)))).toBe(true)
      expect(valueOf(readCaseCode(message(codeOf(request))))).toEqual(specOf(request))
    }
  })

  test('is found whatever is written round it', () => {
    const code = codeOf({ seed: 'chat' })
    fc.assert(
      fc.property(fc.string(), fc.string(), (before, after) => {
        expect(valueOf(readCaseCode(before + code + after))).toEqual(specOf({ seed: 'chat' }))
      }),
    )
  })

  test('that is mistyped in a message is called mistyped', () => {
    const message = 'You should try WN-100A1-F34DK-ZA626-WVVEN, Hugh'
    expect(mentionsCode(message)).toBe(true)
    expect(readCaseCode(message).message).toContain('wrong or missing character')
  })

  test.each(['m 5', 'watch', 'a well-known-down-town bar', 'wnba', ''])('is not mentioned by %j', (text) => {
    expect(mentionsCode(text)).toBe(false)
  })

  test.each([{ seed: 'typo' }, { exits: largestCave }])(
    'is refused with any one character wrong, lost or swapped',
    (request) => {
      const code = codeOf(request).replaceAll('-', '')
      for (let at = 0; at < code.length; at++) {
        const [head, tail] = [code.slice(0, at), code.slice(at + 1)]
        const slips = [
          ...[...DIGITS, ''].map((digit) => head + digit + tail),
          head + tail.slice(0, 1) + code[at] + tail.slice(1),
        ]
        expect(slips.filter((slip) => slip !== code && readCaseCode(slip).error !== 'bad-code')).toEqual([])
      }
    },
  )

  test('from a newer release says so', () => {
    const body = codeOf({ seed: 'future' }).replaceAll('-', '').slice(2, -3)
    const checks = [...DIGITS].flatMap((a) => [...DIGITS].flatMap((b) => [...DIGITS].map((c) => a + b + c)))
    for (const newer of [`Z${body.slice(1)}`, `1Z${body.slice(2)}`]) {
      const answers = checks
        .map((check) => readCaseCode(`WN${newer}${check}`))
        .filter(({ error }) => error !== 'bad-code')
      expect(answers).toEqual([
        { ok: false, error: 'newer-code', message: expect.stringContaining('newer release') },
      ])
    }
  })

  test('is never read out of other text', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: 'binary' }),
        (text) => !readCaseCode(text).ok && !readCaseCode(`WN-${text}`).ok,
      ),
    )
  })
})

const RELEASED_SEEDS = [
  ['rain', 'WN-100A3-36T4R-NRA85-ZZB0C'],
  ['izmir', 'WN-100AF-6TCE6-J8030-AS7HK'],
  ['ża ۵', 'WN-100A3-94PSY-QFK4Q-QMEWM'],
  ['❤\ufe0f', 'WN-100A1-DT0M3-2HPRP-4S7B4'],
  ['👩🏽\u200d🚀', 'WN-100A3-MBAR1-3K72G-MZ6PH'],
  ['1\ufe0f\u20e3', 'WN-100A3-MN0N9-VCN46-P44T0'],
  ['می\u200cروم', 'WN-100AB-B69BP-7R2B5-TCBPV'],
]

describe('a seed', () => {
  test.each([
    ['Rainy  Tuesday ', 'rainy tuesday'],
    ['\trainy\u00a0tuesday\r\n', 'rainy tuesday'],
    ['CAFE\u0301', 'caf\u00e9'],
    ['STRASSE', 'straße'],
    ['ΟΔΟΣ', 'οδοσ'],
    ['ｒａｉｎ', 'rain'],
    ['rain\u200b', 'rain'],
    ['\u200e ra\u00adi\ufeffn \u2060 \u200d', 'rain'],
    ['İzmir', 'izmir'],
    ['DİYARBAKIR', 'diyarbakır'],
  ])('%j is the same as %j', (written, clean) => {
    expect(codeOf({ seed: written })).toBe(codeOf({ seed: clean }))
  })

  test.each(RELEASED_SEEDS)('%j deals the case that it did in the first release', (seed, code) => {
    expect(codeOf({ seed })).toBe(code)
  })

  test('has at most 200 characters', () => {
    expect(specFor({ seed: '🎩'.repeat(200) }, () => '').ok).toBe(true)
    expect(specFor({ seed: 'a'.repeat(201) }, () => '').error).toBe('seed-too-long')
  })

  test('that looks like a code is still a seed', () => {
    const code = codeOf({ seed: 'one' })
    expect(codeOf({ seed: code })).not.toBe(code)
  })
})

describe('a request', () => {
  test.each([
    [{ rooms: 20 }, 'fixed-size'],
    [{ cave: 'random', rooms: 21 }, 'bad-rooms'],
    [{ cave: 'random', rooms: 62 }, 'bad-rooms'],
    [{ cave: 'random', rooms: 8 }, 'bad-rooms'],
    [{ case: codeOf({}), seed: 'x' }, 'conflicting-options'],
    [{ daily: true, rules: 'yob' }, 'conflicting-options'],
    [{ exits: largestCave, cave: 'ring' }, 'conflicting-options'],
    [{ exits: largestCave.slice(1) }, 'bad-cave'],
  ])('%# is refused', (request, error) => {
    expect(orderFor(CASE_KINDS, request, '2026-01-15', () => 'fresh').error).toBe(error)
  })

  test('for the daily case gives one fair case for each date', () => {
    const dailyAt = (date) => specOf({ daily: true, date })
    expect(dailyAt('2026-03-02')).not.toEqual(dailyAt('2026-03-01'))
    expect(dailyAt('2026-03-01')).toMatchObject({
      rules: 'noir',
      caveKind: 'dodecahedron',
      fair: true,
    })
  })
})
