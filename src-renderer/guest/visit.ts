import { isPassing, type Entry, type HostPushes, type Welcome } from '@shared/guests/messages'
import { readLink } from '@shared/guests/pass'
import type { Invitation } from '@shared/guests/status'
import type { Refusal } from '@shared/base/result'
import { createEventHook } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { face } from '../shell/face'
import { useNavigation } from '../shell/navigation'
import { useNotices } from '../bridge/notices'
import { startSound } from '../app/start'
import { startMatches } from '../app/lobby/start'
import { useLan } from '../match/store'
import { useSettings } from '../bridge/settings'
import { HostLine, REFUSED, UNREACHABLE } from './host-line'
import { browserId, browserMemory, tabTicket } from './memory'
import { guestSettings } from './guest-bridge'

const REDIAL_MS = 400
/** After this many calls in a row have been turned away, the host is taken to have stopped. */
const REFUSED_CALLS = 3
/** An earlier party's ticket, or another tab's, is no news to one who has only just opened the link. */
const STALE_TICKET = ['unknown-ticket', 'ticket-in-use']
const SPENT_TICKET = ['unknown-ticket', 'turned-out', 'gave-way', 'host-gone']
const SPENT_KEY = ['wrong-key', 'wrong-code', 'new-link', 'host-gone']

/** A browser's stay with the host: getting in, and getting back in whenever the line drops. */
export const useVisit = defineStore('visit', () => {
  const link = readLink(location.hash)
  /** Empty at the short address, and once the link has been refused. */
  const key = ref(link.key)
  const stage = ref<'outside' | 'returning' | 'knocking' | 'in' | 'redialling'>('outside')
  const isScreen = ref(false)
  const refusal = shallowRef<Refusal | null>(null)
  const invitation = shallowRef<Invitation | null>(null)
  /** Whether this browser's guest is playing in another tab, as after scanning the code again. */
  const inAnotherTab = ref(false)
  const refusedCalls = ref(0)
  /** What is known of why the host is not answering. */
  const outage = computed(() =>
    refusedCalls.value >= REFUSED_CALLS ? REFUSED.message : 'The line to the host is down.',
  )
  let line: HostLine | null = null
  let started = false

  const pushes = createEventHook<HostPushes['lan']>()
  const askHost = async (intent: string, payload: unknown) =>
    stage.value === 'in' ? line!.ask(intent, payload) : UNREACHABLE

  function call(entry: Entry) {
    let again = entry
    const listeners = {
      lan: (change: HostPushes['lan']) => void pushes.trigger(change),
      invitation: (shown: Invitation) => (invitation.value = shown),
      welcome(welcome: Welcome) {
        again = { as: 'returning', ticket: welcome.ticket, sameTab: true }
        comeIn(welcome)
      },
    }
    line = new HostLine(entry, listeners, (why) => {
      refusedCalls.value = why === REFUSED ? refusedCalls.value + 1 : 0
      if (stage.value === 'knocking' || !isPassing(why)) return goOutside(why, again)
      if (stage.value === 'in') stage.value = 'redialling'
      setTimeout(call, REDIAL_MS * (refusedCalls.value < REFUSED_CALLS ? 1 : 4), again)
    })
  }

  function comeIn({ as, ticket, lan, notes }: Welcome) {
    isScreen.value = as === 'screen'
    tabTicket.value = ticket
    if (as === 'guest') browserMemory.value.ticket = ticket
    if (started) useLan().startOver(lan)
    else startMatches(lan)
    started = true
    refusedCalls.value = 0
    for (const note of notes) useNotices().warn(note)
    stage.value = 'in'
  }

  function goOutside(why: Refusal, entry: Entry) {
    const returning = entry.as === 'returning' ? entry : null
    const wasIn = stage.value !== 'returning'
    inAnotherTab.value = ['ticket-in-use', 'replaced'].includes(why.error)
    refusal.value = !wasIn && STALE_TICKET.includes(why.error) ? null : why
    if (SPENT_KEY.includes(why.error) || (wasIn && why.error === 'unknown-ticket')) key.value = ''
    if (SPENT_TICKET.includes(why.error) && browserMemory.value.ticket === returning?.ticket)
      browserMemory.value.ticket = null
    tabTicket.value = ''
    stage.value = 'outside'
    isScreen.value = false
    // A case goes on without the host.
    if (face.guest) useNavigation().startAt('lan')
    // The tab's ticket may be older than the link that has been opened in it.
    if (!wasIn && link.forScreen && key.value) knock({ as: 'screen', pass: key.value })
  }

  function knock(entry: Entry) {
    if (stage.value !== 'outside') return
    stage.value = 'knocking'
    refusal.value = null
    call(entry.as === 'returning' ? entry : { ...entry, browser: browserId.value })
  }

  const moveHere = () => knock({ as: 'returning', ticket: browserMemory.value.ticket!, sameTab: true })

  function start() {
    watch(isScreen, (now) => (useSettings().values = guestSettings(now)), { immediate: true, flush: 'sync' })
    useNavigation().startAt('lan')
    startSound()
    const ticket = tabTicket.value || (link.forScreen ? null : browserMemory.value.ticket)
    if (ticket) {
      stage.value = 'returning'
      call({ as: 'returning', ticket, sameTab: tabTicket.value !== '', pass: key.value })
    } else if (link.forScreen) knock({ as: 'screen', pass: key.value })
  }

  return {
    key,
    stage,
    isScreen,
    refusal,
    outage,
    invitation,
    inAnotherTab,
    askHost,
    onPush: pushes.on,
    start,
    knock,
    moveHere,
  }
})
