import { chromium, expect, type Browser, type Locator, type Page } from '@playwright/test'
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isOnPath } from '../../build/programs.js'
import type { Cleanup } from '../network/peers'
import { expectAccessible, layoutFaults, settle } from './page-checks'
import { collectErrors } from './page-errors'
import { scratchFolder } from './scratch'

export const UPRIGHT = { width: 360, height: 640 }
const SIDEWAYS = { width: 740, height: 360 }
const PROGRAMS = {
  // The whole browser spends a second on an address bar for each device.
  chromium: ['chromium-headless-shell', 'chromium', 'google-chrome'],
  firefox: ['firefox-esr', 'firefox'],
  webkit: ['WebKitWebDriver'],
}
type Kind = keyof typeof PROGRAMS

/** Ubuntu's snaps have a /tmp of their own, and cannot see the profile that a test makes. */
export const programOf = (kind: Kind) =>
  PROGRAMS[kind].find((program) => isOnPath(program) && !existsSync(`/snap/bin/${program}`))

/** Whether to skip tests in this browser, after saying why. Under CI on Linux they fail instead. */
export function lacksBrowser(kind: Kind): boolean {
  if (process.platform === 'linux' && programOf(kind)) return false
  const reason = `they need Linux, with ${PROGRAMS[kind].join(' or ')} on the PATH, and not as a snap`
  if (process.env.CI && process.platform === 'linux')
    throw new Error(`CI must run the guests’ tests, but ${reason}.`)
  process.stderr.write(`Skipping the guests’ tests in ${kind}: ${reason}.\n`)
  return true
}

/** The system's Chromium. It is driven through a pipe, so `prefix` can put it in another namespace. */
export async function launchChromium(cleanup: Cleanup, prefix: string[] = []) {
  const executablePath = join(scratchFolder(), 'chromium')
  writeFileSync(executablePath, `#!/bin/sh\nexec ${[...prefix, programOf('chromium')].join(' ')} "$@"\n`, {
    mode: 0o755,
  })
  const browser = await chromium.launch({ executablePath, args: ['--no-proxy-server'] })
  cleanup(() => browser.close())
  return browser
}

/** The test fails at its end if anything has been put in this list. */
export function failOnErrors(cleanup: Cleanup): string[] {
  const errors: string[] = []
  cleanup(() => expect(errors, 'errors in a guest’s page').toEqual([]))
  return errors
}

/** The little that the tests ask of a browser that Playwright cannot drive. */
export interface PlainBrowser {
  open(url: string): Promise<unknown>
  reload(): Promise<unknown>
  evaluate<T>(script: (...args) => T, ...args: unknown[]): Promise<T>
  click(xpath: string): Promise<unknown>
  fill(xpath: string, text: string): Promise<unknown>
}

/** A device of its own, with this address open. Unless `options` say otherwise, it is a phone. `first` runs before its pages do. */
export async function openDevice(
  cleanup: Cleanup,
  browser: Browser,
  address: string,
  { first = null, ...options } = {},
) {
  const context = await browser.newContext({ viewport: UPRIGHT, hasTouch: true, isMobile: true, ...options })
  if (first) await context.addInitScript(first)
  const errors = failOnErrors(cleanup)
  context.on('page', (page) => collectErrors(page, errors, /Content.Security.Policy/i))
  const page = await context.newPage()
  await page.goto(address)
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
  return {
    page,
    button,
    facts: page.getByRole('region', { name: 'Facts' }),
    async join(name: string) {
      await page.getByRole('textbox', { name: 'Name' }).fill(name)
      await button('Join').click()
      await expect(page.locator('[data-stage=in]')).toBeVisible()
    },
  }
}

export type Device = Awaited<ReturnType<typeof openDevice>>

/** Two taps a fifth of a second apart by their own times, however busy the machine. The second strays `by` pixels down. */
export async function doubleTap(target: Locator, by = 0) {
  const { x, y, width, height } = await target.boundingBox()
  const screen = await target.page().context().newCDPSession(target.page())
  const began = Date.now() / 1000
  for (const tap of [0, 1]) {
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 + tap * by }]
    const timestamp = began + tap / 5
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp })
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp })
    await settle(target.page())
  }
}

/** Runs in the page. What lies in `scrollers` may be out of view. */
export function phoneFaults(scrollers = '.lobby, .lists, .panel'): string[] {
  const faults = []
  const root = document.querySelector('dialog[open]') ?? document.body
  const { scrollHeight, clientHeight } = document.documentElement
  if (scrollHeight > clientHeight) faults.push('the page scrolls')
  for (const body of root.querySelectorAll('.screen-page > .body'))
    if (body.scrollHeight > body.clientHeight && !body.matches(scrollers) && !body.querySelector('.lobby'))
      faults.push('the screen scrolls')
  for (const name of root.querySelectorAll('.ellipsis bdi')) {
    const [{ left, width }, { right }] = [name, name.closest('.ellipsis')].map((each) =>
      each.getBoundingClientRect(),
    )
    const letters = (name.textContent.length * (right - left)) / width
    if (letters < Math.min(8, name.textContent.length) - 0.1)
      faults.push(`"${name.textContent}" is cut to ${Math.floor(letters)} letters`)
  }
  for (const target of root.querySelectorAll('button, input, select')) {
    const { width, height, right, bottom } = (target.closest('label') ?? target).getBoundingClientRect()
    const name = target.ariaLabel ?? target.textContent.trim()
    if (width > 0 && Math.min(width, height) < 43.9) faults.push(`"${name}" is ${width}×${height}`)
    const inList = target.closest(scrollers)
    if (!inList && (right > innerWidth + 1 || bottom > innerHeight + 1))
      faults.push(`"${name}" is off the screen`)
  }
  return faults
}

/** Nothing scrolls, is clipped or is too small to hit, either way up. It leaves the phone upright. */
export async function expectFitsPhone(
  page: Page,
  { axe = true, sizes = [SIDEWAYS, UPRIGHT], scrollers = undefined } = {},
) {
  for (const size of sizes) {
    await page.setViewportSize(size)
    await settle(page)
    const faults = async () => [
      ...(await page.evaluate(layoutFaults)),
      ...(await page.evaluate(phoneFaults, scrollers)),
    ]
    await expect.poll(faults, { message: `at ${size.width}×${size.height}`, timeout: 15_000 }).toEqual([])
  }
  if (axe) await expectAccessible(page)
}
