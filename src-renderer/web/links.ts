import { useEventListener } from '@vueuse/core'
import { useCase } from '../solo/store'
import { tabLink } from './tab-memory'

/** Takes the link out of the address bar, so that neither a reload nor Back opens its case a second time. */
export function takeLink(): string | null {
  if (!location.hash) return tabLink.read()
  const link = location.href
  tabLink.write(link)
  history.replaceState(history.state, '', location.pathname + location.search)
  return link
}

/** Shows the link's case, or a notice that says what is wrong with it. */
export async function openLink(link: string): Promise<void> {
  await useCase().open('case:new', { case: link })
  tabLink.write(null)
}

/**
 * A link that is opened in this tab differs only after the #, so it loads nothing, and adds an entry to the history.
 * That entry is stepped back from, before anything else takes it for a step of the player's.
 */
export function followLinks(): void {
  let link: string | null = null
  function onStep(event: PopStateEvent) {
    if (!location.hash && !link) return
    event.stopImmediatePropagation()
    if (location.hash) {
      link = takeLink()
      return history.back()
    }
    void openLink(link!)
    link = null
  }
  useEventListener('popstate', onStep, { capture: true })
}
