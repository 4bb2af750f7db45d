import { NEWER_FORMAT } from '@shared/base/stored'
import { CALLED_OFF } from '@shared/solo/case-state'
import { NEWER } from '@shared/solo/code-text'
import { useEventListener } from '@vueuse/core'
import { ref } from 'vue'
import { useNotices } from '../bridge/notices'
import { face } from '../shell/face'
import { useNavigation } from '../shell/navigation'
import { useCase } from '../solo/store'
import { tabArrival, tabLink } from './tab-memory'
import { loadNewest } from './updates'

const arrival = ref(tabArrival.read())

/** The page leaves a state on each entry of its own, so neither a reload nor Back opens a case a second time. */
const isNewLink = () => !!location.hash && !history.state

/** A link stands in the address bar while its case is played, since "Open in Safari" passes on only that. */
export function addressOnShow(): string {
  const [code, hash] = arrival.value?.split(' ') ?? []
  const { held } = useCase()
  const played = held && held.code === code && !held.over && useNavigation().screen.name === 'case'
  return location.pathname + location.search + (played ? hash : '')
}

/** Takes a link out of the address bar, until its case has opened. */
export function takeLink(): string | null {
  if (!isNewLink()) return tabLink.read()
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
  if (reply.ok) {
    tabArrival.write((arrival.value = `${useCase().held?.code} ${new URL(link).hash}`))
    useNavigation().go('case')
  } else if (reply.error === 'fault') {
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
    if (!isNewLink() && !link) return
    event.stopImmediatePropagation()
    if (isNewLink()) {
      link = takeLink()
      return history.back()
    }
    void openLink(link!)
    link = null
  }
  useEventListener('popstate', onStep, { capture: true })
}
