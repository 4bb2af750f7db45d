import { CAVE_NAMES } from '@shared/cave/catalogue'
import { readCaseCode, writeCaseCode } from '@shared/solo/case-code'
import { specFor } from '@shared/solo/request'
import { RULE_SET_NAMES } from '@shared/solo/terms'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { OCCASION, specOf, valueOf } from '../../support/cases'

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
    for (const newer of [`2${body.slice(1)}`, `1Z${body.slice(2)}`]) {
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

describe('a seed', () => {
  test.each([
    ['Rainy  Tuesday ', 'rainy tuesday'],
    ['\trainy\u00a0tuesday\r\n', 'rainy tuesday'],
    ['CAFE\u0301', 'caf\u00e9'],
    ['STRASSE', 'straße'],
    ['ΟΔΟΣ', 'οδοσ'],
    ['ｒａｉｎ', 'rain'],
  ])('%j is the same as %j', (written, clean) => {
    expect(codeOf({ seed: written })).toBe(codeOf({ seed: clean }))
  })

  test('has at most 200 characters', () => {
    expect(specFor({ seed: '🎩'.repeat(200) }, OCCASION).ok).toBe(true)
    expect(specFor({ seed: 'a'.repeat(201) }, OCCASION).error).toBe('seed-too-long')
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
    expect(specFor(request, OCCASION).error).toBe(error)
  })

  test('for the daily case gives one fair case for a whole UTC date', () => {
    const dailyAt = (time) => valueOf(specFor({ daily: true }, { ...OCCASION, now: Date.parse(time) }))
    expect(dailyAt('2026-03-01T00:00:00Z')).toEqual(dailyAt('2026-03-01T23:59:59Z'))
    expect(dailyAt('2026-03-02T00:00:00Z')).not.toEqual(dailyAt('2026-03-01T23:59:59Z'))
    expect(dailyAt('2026-03-01T00:00:00Z')).toMatchObject({
      rules: 'noir',
      caveKind: 'dodecahedron',
      fair: true,
    })
  })
})
