import { execFileSync } from 'node:child_process'
import puppeteer from 'puppeteer-core'
import type { Cleanup } from '../network/peers'
import { failOnErrors, programOf, UPRIGHT, type PlainBrowser } from './browsers'
import { collectErrors } from './page-errors'

/** The system's Firefox at a phone's size. Playwright can drive only its own patched build. */
export async function launchFirefox(cleanup: Cleanup): Promise<PlainBrowser> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: execFileSync('which', [programOf('firefox')], { encoding: 'utf8' }).trim(),
    defaultViewport: UPRIGHT,
    extraPrefsFirefox: {
      'network.proxy.type': 0,
      // Processes that are started in case they are needed cost more than the test.
      'dom.ipc.processPrelaunch.enabled': false,
      'browser.newtab.preload': false,
    },
    timeout: 90_000,
  })
  cleanup(() => browser.close())
  const page = await browser.newPage()
  collectErrors(page, failOnErrors(cleanup))
  const find = (xpath: string) => page.locator(`::-p-xpath(${xpath})`)
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (xpath) => find(xpath).click(),
    fill: (xpath, text) => find(xpath).fill(text),
  }
}
