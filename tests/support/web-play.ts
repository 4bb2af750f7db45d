import { expect } from '@playwright/test'
import { runHere } from '@shared/cases'
import { CASE_KINDS } from '@shared/games'
import { CaseSession } from '@shared/solo/session/case-session'
import { randomIds, systemClock } from '../../src-main/solo/system'
import type { PlainBrowser } from './browsers'
import { valueOf } from './cases'
import { provedActions } from './cold-play'
import { solvedCase } from './solved-case'

/** A case as the desktop's own session deals it, with the actions that close it and its sheet at the end. */
export async function onTheDesktop(request) {
  const session = new CaseSession({
    kinds: CASE_KINDS,
    clock: systemClock,
    ids: randomIds,
    jobs: runHere,
    failed() {},
  })
  const { record } = valueOf(await session.start(request))
  const actions = record.dealt ? provedActions(record.dealt) : solvedCase(request).work.actions
  const rooms = [session.state().sheet.view.room]
  for (const action of actions) valueOf(await session.command(action))
  // The rooms that he stands in, in the order that he first comes to them.
  for (const { room } of actions) if (room && !rooms.includes(room)) rooms.push(room)
  return { code: record.case, actions, rooms, sheet: session.state().sheet }
}

const told = ({ code, title, story, view }) => JSON.parse(JSON.stringify({ code, title, story, view }))
/** As text, since Firefox's driver drops an object that it has met before. */
const sheetIn = async (browser: PlainBrowser) =>
  JSON.parse(await browser.evaluate(async () => JSON.stringify(await window.noir.ask('case:state')))).value
    .state.sheet

/** The code deals the same case in this browser's page, and the same actions tell the same story. */
async function expectSameCase(browser: PlainBrowser, request) {
  const { code, actions, sheet } = await onTheDesktop(request)
  await browser.evaluate(
    async (code, actions) => {
      await window.noir.ask('case:new', { case: code })
      for (const action of actions) await window.noir.ask('case:do', action)
    },
    code,
    actions,
  )
  expect(told(await sheetIn(browser))).toEqual(told(sheet))
}

/** What every browser must do at a phone's size: open a link, play its case by clicks, and share it. */
export async function playsALink(browser: PlainBrowser, address: string) {
  const { code, actions, rooms, sheet } = await onTheDesktop({ rules: 'cold', grade: 1, seed: 'link' })
  const shows = (facts: object) =>
    expect
      .poll(() => browser.evaluate(() => ({ ...document.querySelector('[aria-label=Facts]')?.dataset })))
      .toMatchObject(facts)
  const select = (room: number) => browser.click(`//*[@data-plan-room="${room}"]`)
  async function press(name: string) {
    await expect.poll(() => browser.evaluate(() => document.querySelector('.settling') === null)).toBe(true)
    await browser.click(`//button[normalize-space()="${name}" and not(@disabled)]`)
  }

  await browser.open(`${address}#${code}`)
  await shows({ room: `${rooms[0]}` })
  await browser.evaluate(() =>
    window.noir.ask('settings:change', { motion: 'reduced', flatMap: true, smallDistricts: 'plan' }),
  )
  // A page that is left may be frozen, and must not keep the store from the next.
  await browser.open('about:blank')
  await browser.open(`${address}#${code}`)
  await shows({ room: `${rooms[0]}` })
  await browser.reload()
  await shows({ room: `${rooms[0]}` })
  for (const room of rooms.slice(1)) {
    await select(room)
    await press(`Walk to ${room}`)
    await shows({ room: `${room}` })
  }
  const target = actions.at(-1).path.at(-1)
  await select(target)
  await press(`Aim at ${target}`)
  await press(`Fire into ${target}`)
  await shows({ outcome: 'won' })

  // No browser on a desk has a share sheet, so this one notes what it is given, and whether the tap still counts.
  await browser.evaluate(() => {
    navigator.share = async ({ text }) =>
      void (window.shared = { text, tapped: navigator.userActivation.isActive })
  })
  await press('Share')
  await expect.poll(() => browser.evaluate(() => window.shared ?? null)).toMatchObject({ tapped: true })
  const lines = (await browser.evaluate(() => window.shared.text)).split('\n')
  expect([lines[0], lines.at(-1)]).toEqual([sheet.shareText.split('\n')[0], `${address}#${code}`])

  // Nothing need be drawn for these.
  await browser.evaluate(() => history.back())
  await expectSameCase(browser, { seed: 'everywhere' })
  await expectSameCase(browser, { rules: 'cold', grade: 2, seed: 'everywhere' })
  await expectSameCase(browser, { rules: 'cold', grade: 2, statements: 'mixed', seed: 'everywhere' })
}
