import { NEWER_FORMAT } from '@shared/base/stored'
import { CALLED_OFF } from '@shared/solo/case-state'
import { NEWER } from '@shared/solo/code-text'
import { useEventListener } from '@vueuse/core'
import { useNotices } from '../bridge/notices'
import { face } from '../shell/face'
import { useNavigation } from '../shell/navigation'
import { useCase } from '../solo/store'
import { tabLink } from './tab-memory'
import { loadNewest } from './updates'

/** Takes the link out of the address bar, so that neither a reload nor Back opens its case a second time. */
export function takeLink(): string | null {
  if (!location.hash) return tabLink.read()
  const link = location.href
  tabLink.write(link)
  history.replaceState(history.state, '', location.pathname + location.search)
  return link
}

const offer = (title: string, text: string, agree: string) =>
  useNavigation().confirm({ title, text, agree, decline: 'Not now', harmless: true })

/** Shows the link's case, or says what is wrong. The link has left the address bar, so one that may yet open is kept. */
export async function openLink(link: string): Promise<void> {
  const reply = await useCase().send('case:new', { case: link })
  if (reply.ok) useNavigation().go('case')
  else if (reply.error === 'fault') {
    if (await offer('The case did not open', reply.message, 'Try again')) return openLink(link)
  } else if ([NEWER.error, NEWER_FORMAT].includes(reply.error) && !face.lan) {
    if (await offer('A newer case', reply.message, 'Update')) return loadNewest()
  } else if (reply.error !== CALLED_OFF) useNotices().warn(reply.message)
  if (tabLink.read() === link) tabLink.write(null)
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
