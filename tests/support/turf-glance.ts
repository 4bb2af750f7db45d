import type { Page } from '@playwright/test'

/** What a turf war's screen shows. */
export const glance = (page: Page) =>
  page.evaluate(() => {
    const roomOf = (element) => Number(element.closest('[data-room]').dataset.room)
    const all = (selector) => [...document.querySelectorAll(selector)]
    const facts = document.querySelector('[aria-label=Facts]')
    return {
      over: facts.dataset.phase === 'over',
      free: facts.dataset.room !== undefined && document.querySelector('[data-waiting=false]') !== null,
      room: Number(facts.dataset.room),
      suspects: all('[data-suspect]').map((each) => ({
        room: roomOf(each),
        chance: Number(each.dataset.suspect),
      })),
      shops: all('[data-shop=open]').map(roomOf),
      keys: Object.fromEntries(
        all('.doors button').map((door) => [Number(door.innerText), door.lastElementChild.dataset.key]),
      ),
      ownPoints: Number(document.querySelector('tr.own td:last-child')?.textContent),
    }
  })
