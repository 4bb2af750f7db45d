import { expect, type Page } from '@playwright/test'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { Game } from './window'

/** Width, height and zoom. */
const SIZES = [
  [900, 600, 1],
  [900, 600, 2],
  [1280, 760, 2],
  [1280, 760, 1],
] as const

/** Waits for the fonts, and ends the page's fades, half-way through which no colour is final. */
export const settle = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready
    for (const animation of document.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime !== Infinity) animation.finish()
    }
  })

const require = createRequire(import.meta.url)
const AXE = require.resolve('axe-core/axe.min.js')

/** Loading axe takes longer than running it, so a page keeps it. `within` is a selector. */
export async function expectAccessible(page: Page, within?: string) {
  await settle(page)
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(readFileSync(AXE, 'utf8'))
  const faults = await page.evaluate(async (within) => {
    const options = { resultTypes: ['violations'], selectors: false }
    const { violations } = await window.axe.run(within ?? document, options)
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))
  }, within)
  expect(faults).toEqual([])
}

/** Runs in the page. The map is left out: its labels have a test of their own. */
export function layoutFaults(): string[] {
  const root = document.querySelector('dialog[open]') ?? document.body
  const faults = []
  const pieces = []
  const page = document.documentElement
  if (page.scrollWidth > page.clientWidth) faults.push('the page scrolls sideways')
  for (const element of [root, ...root.querySelectorAll('*')]) {
    if (element.scrollWidth > element.clientWidth && /auto|scroll/.test(getComputedStyle(element).overflowX))
      faults.push(`${element.localName}.${element.classList} scrolls sideways`)
  }
  if (innerWidth >= 900 && page.scrollHeight > page.clientHeight) faults.push('the page scrolls')

  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT)
  while (texts.nextNode()) {
    const node = texts.currentNode
    const element = node.parentElement
    const text = node.textContent.trim().slice(0, 40)
    if (!text || !element.checkVisibility({ visibilityProperty: true })) continue
    if (element.closest('.sr-only, [data-map], [aria-label="Notices"]')) continue
    const range = document.createRange()
    range.selectNodeContents(node)
    const halfLetter = parseFloat(getComputedStyle(element).fontSize) * 0.35

    for (const line of range.getClientRects()) {
      // A font's box is much taller than its letters.
      const middle = (line.top + line.bottom) / 2
      const box = {
        left: line.left,
        right: line.right,
        top: middle - halfLetter,
        bottom: middle + halfLetter,
      }
      let inScroller = false
      for (let holder = element; holder !== root.parentElement; holder = holder.parentElement) {
        const style = getComputedStyle(holder)
        const clips = style.overflow !== 'visible'
        if (!clips && !holder.matches('button, label, section, td, th, body')) continue
        const edge = holder.getBoundingClientRect()
        // Lines past a clamp are left out on purpose, behind an ellipsis.
        inScroller ||= /auto|scroll/.test(style.overflowY) || style.webkitLineClamp !== 'none'
        const sideways = box.left < edge.left - 1 || box.right > edge.right + 1
        const upright = (box.top < edge.top - 1 || box.bottom > edge.bottom + 1) && holder !== document.body
        const shortened = style.textOverflow === 'ellipsis'
        if ((sideways && !shortened && line.width > 0) || (upright && !inScroller)) {
          faults.push(`"${text}" spills out of ${holder.localName}.${holder.classList}`)
        }
        if (clips) {
          box.right = Math.min(box.right, edge.right)
          box.top = Math.max(box.top, edge.top)
          box.bottom = Math.min(box.bottom, edge.bottom)
        }
      }
      pieces.push({ ...box, node, text })
    }
  }

  for (const [index, a] of pieces.entries()) {
    for (const b of pieces.slice(index + 1)) {
      const wide = Math.min(a.right, b.right) - Math.max(a.left, b.left)
      const high = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top)
      if (a.node !== b.node && wide > 1 && high > 1) faults.push(`"${a.text}" overlaps "${b.text}"`)
    }
  }
  return [...new Set(faults)]
}

/** No text is clipped or lies over other text, at any size. It leaves the window at 1280 by 760. */
async function expectTidyLayout(game: Game) {
  for (const [width, height, zoom] of SIZES) {
    await game.resize(width, height, zoom)
    await settle(game.page)
    const message = `at ${width}×${height}, zoomed ${zoom}×`
    await expect.poll(() => game.page.evaluate(layoutFaults), { message, timeout: 15_000 }).toEqual([])
  }
}

/** Checks the screen or dialog on show: its layout at every size, then axe. */
export async function expectPresentable(game: Game) {
  await expectTidyLayout(game)
  await expectAccessible(game.page)
}
