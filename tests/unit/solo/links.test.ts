import { addDays } from '@shared/base/dates'
import { runHere } from '@shared/cases'
import { CASE_KINDS } from '@shared/games'
import { campaignProgress } from '@shared/games/cold/campaign/campaign-session'
import { campaignCaseText } from '@shared/games/cold/campaign/case-files'
import { mentionsCode } from '@shared/solo/code-text'
import { pack, packedIn } from '@shared/solo/packed-case'
import { orderFor } from '@shared/solo/request'
import { takeLine } from '@shared/solo/session/case-line'
import fc from 'fast-check'
import { deflateSync, strToU8 } from 'fflate'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { openCopy } from '../../storage/copies'
import { valueOf } from '../../support/cases'
import { provedActions } from '../../support/cold-play'
import { handClock } from '../../support/hand-clock'

const PAGE = 'https://example.org/noir/'
const CODE = 'WN-20G55-RFTQZ-H142A'
const OTHER_CODE = 'WN-100A1-F34DK-ZA626-WVVEM'
const SAMPLE = readFileSync('tests/fixtures/packed-case-v1.txt', 'utf8').trim()
const [CONTENTS] = valueOf(packedIn(SAMPLE))

const read = (message) => orderFor(CASE_KINDS, { case: message }, '2027-01-04', () => '')
const dealt = async (message) => {
  const order = read(message)
  return order.ok ? order.value.deal(runHere) : order
}
const shared = async ({ session }, id = undefined, address = PAGE) =>
  valueOf(await session.past.share(id, address))

async function close(copy, request) {
  const attempt = await copy.start(request)
  for (const action of provedActions(attempt.record.dealt)) await copy.give(action)
  return attempt
}

const wrapped = (text, width, lineEnd) => text.match(new RegExp(`.{1,${width}}`, 'g')).join(lineEnd)

const MESSAGES = [
  (link) => link,
  (link) => `Try this (${link}). It took me 12 minutes!`,
  (link) => `<${link}>,`,
  (link) => `[${link.slice(0, 45)}…](${link})`,
  (link) => `<${link}|${link}>`,
  (link) => `_${link}_ and a well-known-case-study`,
  (link) => link.replace('#', '%23').replaceAll('-', '%2D'),
  (link) => link.replaceAll('-', '%E2%80%90'),
  (link) => link.replaceAll('-', '\\-'),
  (link) => `https://filter.example/?url=${encodeURIComponent(encodeURIComponent(link))}&data=05%7C01`,
  (link) => `100% sure:\r\n${wrapped(link, 31, '\r\n')}\r\n\r\nSam`,
  (link) => `> ${wrapped(link, 7, '\n> ')}`,
  (link) => [...link].join('\u200b'),
  (link) => `これは${link}です`,
  (link) => `A field has dropped the line end after 3 proved${link.replace(`${PAGE}#`, '')}`,
]

describe('a link', () => {
  test.each(MESSAGES)('is found in a message (%#)', async (message) => {
    for (const [named, code] of [
      [CODE, CODE],
      [SAMPLE, CONTENTS.code],
    ]) {
      const text = message(`${PAGE}#${named}`)
      expect(mentionsCode(text)).toBe(true)
      expect(named === CODE ? valueOf(read(text)).code : valueOf(await dealt(text)).code).toBe(code)
    }
  })

  test('to two different cases is ambiguous', () => {
    const other = valueOf(pack({ ...CONTENTS, code: CODE }))
    for (const pair of [
      [CODE, OTHER_CODE],
      [SAMPLE, OTHER_CODE],
      [other, SAMPLE],
    ])
      expect(read(pair.map((each) => `${PAGE}#${each}`).join(' or ')).message).toMatch(/2 different cases/)
    expect(read(`${CONTENTS.code}: ${SAMPLE}`).ok).toBe(true)
  })

  test('that names no case says what it is', async () => {
    const invitation = 'Join us: http://192.168.1.5:19720/#Zm9vYmFyLWJhei1xdXV4_w'
    expect(mentionsCode(invitation)).toBe(false)
    expect((await takeLine(openCopy().session, invitation)).error).toBe('invitation')
    expect(read(PAGE).message).toMatch(/names no case/)
    expect(read(`${PAGE}#WN-20G`).message).toMatch(/missing character/)
  })
})

describe('a packed case', () => {
  /** As a program other than the game might pack it. */
  function packedBytes(bytes) {
    const deflated = Buffer.from(deflateSync(bytes))
    const padded = Buffer.concat([deflated, Buffer.alloc((5 - ((deflated.length + 4) % 5)) % 5)])
    const whole = Buffer.concat([createHash('sha256').update(padded).digest().subarray(0, 4), padded])
    const digits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz'
    let body = ''
    for (let at = 0; at < whole.length; at += 5)
      for (let place = 6; place >= 0; place--)
        body += digits[Math.floor(whole.readUIntBE(at, 5) / 62 ** place) % 62]
    return `WN-case-1-${body.length}-${body}`
  }

  test('is the case of its file, words and all, and shows none of them', async () => {
    const [writer, friend] = [openCopy(), openCopy()]
    const { record, title } = await writer.start({ caseText: valueOf(await campaignCaseText(30)) })
    const { link, text } = await shared(writer)
    expect(link).toMatch(/^https:\/\/example.org\/noir\/#WN-case-1-\d+-[\dA-Za-z]{1000,4000}$/)
    expect(text).toBe(`Wumpus Noir: can you close “${title}”?\n${link}`)
    const opened = await friend.start({ case: text })
    expect([opened.record.case, opened.record.dealt]).toEqual([record.case, record.dealt])
    await friend.give(provedActions(record.dealt)[0])
    expect((await friend.session.past.search(text, 0, 5)).matching).toBe(1)
  })

  test('keeps opening as it was first sent', async () => {
    const { record } = await openCopy().start({ case: SAMPLE })
    expect([record.case, record.dealt.title]).toEqual([CONTENTS.code, 'Crate <b>9</b> & “Señor” Ferry'])
  })

  test('that is cut off anywhere, or has any character changed, is refused with the cause', () => {
    const head = /^WN-case-1-\d+-/.exec(SAMPLE)[0].length
    for (let at = 'WN-case-'.length; at < SAMPLE.length; at++) {
      expect(read(SAMPLE.slice(0, at)).message).toMatch(/cut short/)
      const changed = SAMPLE.slice(0, at) + (SAMPLE[at] === 'a' ? 'b' : 'a') + SAMPLE.slice(at + 1)
      if (at >= head) expect(read(changed).message).toMatch(/damaged/)
    }
    expect(read(SAMPLE.toLowerCase()).message).toMatch(/letter case/)
    expect(read(SAMPLE.replace('case-1', 'case-2')).message).toMatch(/newer release/)
  })

  test('is refused past its limits, packed and unpacked', () => {
    expect(read(packedBytes(strToU8(JSON.stringify(CONTENTS)))).ok).toBe(true)
    expect(read(`WN-case-1-16002-${'a'.repeat(16_002)}`).message).toMatch(/limit of 16000 characters/)
    expect(read(`${SAMPLE}${'a'.repeat(100_000)}`).message).toMatch(/at most 20000 characters/)
    expect(read(packedBytes(new Uint8Array(5_000_000).fill(32))).message).toMatch(/limit of 128 KiB/)
    const noise = Array.from({ length: 500 }, (_, at) =>
      createHash('sha256').update(`${at}`).digest('base64'),
    )
    expect(pack({ ...CONTENTS, noise }).message).toMatch(/too many words/)
  })

  test('is checked as a file is, and its words stay text', async () => {
    const changed = (changes) => valueOf(pack({ ...CONTENTS, dealt: { ...CONTENTS.dealt, ...changes } }))
    expect((await dealt(changed({ wumpus: CONTENTS.dealt.start }))).message).toMatch(/not sound/)
    expect((await dealt(changed({ witnesses: [] }))).message).toMatch(/without a guess/)
    const { title } = await openCopy().start({ case: changed({ title: '\u001b[2J\u202eHi' }) })
    expect(title).toBe('\uFFFD[2J\uFFFDHi')
    fc.assert(fc.property(fc.json(), (json) => !read(packedBytes(strToU8(json))).ok))
  })
})

describe('what is shared', () => {
  test('is the result and the link, or the code where there is no address', async () => {
    const copy = openCopy()
    const { record } = await copy.start({ seed: 'shared', exits: (await copy.start({})).state.spec.cave })
    copy.win()
    const { text, link } = await shared(copy)
    expect(text.split('\n')).toEqual([
      ...copy.session.state().sheet.shareText.split('\n'),
      `${PAGE}#${record.case}`,
    ])
    expect(valueOf(read(link)).code).toBe(record.case)
    expect(valueOf(await copy.session.past.share()).link).toBe(record.case)
  })

  test('of the campaign is the file for one who has reached it, and its bare puzzle for anybody else', async () => {
    const [ahead, friend] = [openCopy(), openCopy()]
    await close(ahead, { campaign: 1 })
    const first = await shared(ahead)
    expect(first.text).toMatch(/^Wumpus Noir, file 1, “.*Closed without a guess/s)
    expect((await friend.start({ case: first.text })).record).toMatchObject({
      campaign: 1,
      dealt: { briefing: expect.any(String) },
    })

    const late = await ahead.start({ campaign: 25 })
    const { record } = await friend.start({ case: (await shared(ahead)).text })
    expect([record.case, record.campaign]).toEqual([late.record.case, undefined])
    expect(JSON.stringify(record.dealt)).not.toMatch(/briefing|ending|words/)
  })

  test('of a sealed file is still that file when it is passed on, and a peek at it is remembered', async () => {
    const [ahead, friend] = [openCopy(), openCopy()]
    const { dealt } = (await ahead.start({ campaign: 4 })).record
    await ahead.give(provedActions(dealt)[0])
    await friend.start({ case: (await shared(ahead)).text })
    await friend.give({ do: 'peek' })
    await friend.give({ do: 'give-up', confirmed: true })

    expect((await ahead.start({ case: (await shared(friend)).text })).record.dealt).toEqual(dealt)
    await close(friend, { campaign: 4 })
    expect((await campaignProgress(friend.session)).stamps).toEqual({ 4: 2 })
  })

  test('of a daily case is that day’s on the calendar, though it is opened weeks later', async () => {
    const [sender, friend] = [openCopy(undefined, handClock()), openCopy(undefined, handClock())]
    const date = addDays(friend.session.today, -20)
    await sender.start({ daily: true, date })
    await friend.start({ case: (await shared(sender)).text })
    friend.win()
    expect(await friend.dailies()).toMatchObject({
      streak: 0,
      days: { [date]: { outcome: 'won', late: true } },
    })
  })
})
