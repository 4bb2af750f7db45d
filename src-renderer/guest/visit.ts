import { isPassing, type Entry, type Welcome } from '@shared/guests/messages'
import type { Invitation } from '@shared/guests/status'
import type { Refusal } from '@shared/base/result'
import { defineStore } from 'pinia'
import { ref, shallowRef } from 'vue'
import { useNavigation } from '../shell/navigation'
import { useNotices } from '../shell/notices'
import { startSwitches } from '../app/start'
import { startMatches } from '../app/lobby/start'
import { useLan } from '../match/store'
import { useSettings } from '../bridge/settings'
import { HostLine, UNREACHABLE } from './host-line'
import { browserMemory, tabTicket } from './memory'
import { guestSettings, webBridge } from './web-bridge'

const REDIAL_MS = 400
/** A ticket that turns out to be old, or another tab's, is no news to one who has only just opened the link. */
const STALE_TICKET = ['unknown-ticket', 'ticket-in-use']

/** A browser's stay with the host: getting in, and getting back in whenever the line drops. */
export const useVisit = defineStore('visit', () => {
  const [linkKey = '', view] = location.hash.slice(1).split('/')
  /** Empty at the short address, and once the link has been refused. */
  const key = ref(linkKey)
  const stage = ref<'outside' | 'returning' | 'knocking' | 'in' | 'redialling'>('outside')
  const isScreen = ref(false)
  const refusal = shallowRef<Refusal | null>(null)
  const invitation = shallowRef<Invitation | null>(null)
  /** Whether this browser's guest is playing in another tab, as after scanning the code again. */
  const inAnotherTab = ref(false)
  let line: HostLine | null = null
  let started = false

  const { bridge, push } = webBridge(async (intent, payload) =>
    stage.value === 'in' ? line!.ask(intent, payload) : UNREACHABLE,
  )

  function call(entry: Entry) {
    let again = entry
    line = new HostLine(entry, {
      message(message) {
        if (message.type === 'lan') push(message.change)
        else if (message.type === 'invitation') invitation.value = message.invitation
        else {
          if (message.ticket) again = { as: 'returning', ticket: message.ticket, sameTab: true }
          comeIn(message)
        }
      },
      end(why) {
        if (stage.value === 'knocking' || !isPassing(why)) return goOutside(why)
        if (stage.value === 'in') stage.value = 'redialling'
        setTimeout(call, REDIAL_MS, again)
      },
    })
  }

  function comeIn({ ticket, lan, seatLost }: Welcome) {
    isScreen.value = ticket === null
    if (ticket) tabTicket.value = browserMemory.value.ticket = ticket
    if (started) useLan().startOver(lan)
    else startMatches(lan)
    started = true
    if (seatLost) useNotices().warn('You were away for a while, so you have left your table.')
    stage.value = 'in'
  }

  function goOutside(why: Refusal) {
    inAnotherTab.value = ['ticket-in-use', 'replaced'].includes(why.error)
    refusal.value = stage.value === 'returning' && STALE_TICKET.includes(why.error) ? null : why
    if (['wrong-key', 'new-link', 'host-gone'].includes(why.error)) key.value = ''
    tabTicket.value = ''
    stage.value = 'outside'
    isScreen.value = false
    useNavigation().startAt('lan')
  }

  function knock(entry: Entry) {
    if (stage.value !== 'outside') return
    stage.value = 'knocking'
    refusal.value = null
    call(entry)
  }

  const moveHere = () => knock({ as: 'returning', ticket: browserMemory.value.ticket!, sameTab: true })

  function start() {
    window.noir = bridge
    useSettings().values = guestSettings()
    useNavigation().startAt('lan')
    startSwitches()
    const ticket = tabTicket.value || browserMemory.value.ticket
    if (view === 'screen') knock({ as: 'screen', pass: key.value })
    else if (ticket) {
      stage.value = 'returning'
      call({ as: 'returning', ticket, sameTab: tabTicket.value !== '' })
    }
  }

  return { key, stage, isScreen, refusal, invitation, inAnotherTab, start, knock, moveHere }
})
