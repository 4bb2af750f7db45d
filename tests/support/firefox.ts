import { expect } from '@playwright/test'
import { execFileSync } from 'node:child_process'
import puppeteer from 'puppeteer-core'
import type { Cleanup } from '../network/peers'
import { programOf, UPRIGHT } from './browsers'

/** The system's Firefox at a phone's size, with this address open. Playwright can drive only its own patched build. */
export async function openInFirefox(cleanup: Cleanup, address: string) {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: execFileSync('which', [programOf('firefox')], { encoding: 'utf8' }).trim(),
    defaultViewport: UPRIGHT,
    extraPrefsFirefox: { 'network.proxy.type': 0 },
    timeout: 90_000,
  })
  cleanup(() => browser.close())
  const page = await browser.newPage()
  const errors: string[] = []
  page.on('pageerror', (error) => errors.push(String(error)))
  await page.goto(address)

  const facts = () => page.evaluate(() => ({ ...document.querySelector('[aria-label=Facts]')?.dataset }))
  return {
    page,
    errors,
    field: (label: string) => page.locator(`::-p-xpath(//label[contains(., "${label}")]/input)`),
    button: (name: string) =>
      page.locator(`::-p-xpath(//button[@aria-label="${name}" or normalize-space()="${name}"])`),
    facts,
    /** Waits until the facts say this. */
    shows: (wanted: object) => expect.poll(facts).toMatchObject(wanted),
  }
}
