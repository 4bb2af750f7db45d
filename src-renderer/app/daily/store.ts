import type { Calendar } from '@shared/solo/archive/calendar'
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { ask } from '../../bridge/bridge'
import { useNavigation } from '../../shell/navigation'
import { useCase } from '../../solo/store'

const MINUTE_MS = 60_000

/** The page's copy of the daily cases' calendar. While it is on show it keeps up with the clock. */
export const useDailies = defineStore('dailies', () => {
  const navigation = useNavigation()
  const calendar = shallowRef<Calendar | null>(null)
  const now = ref(Date.now())
  const onShow = () => navigation.screen.name === 'title' || navigation.dialog?.name === 'dailies'

  // By the minute, since a timer set for midnight would sleep through it with the machine.
  const untilNextMinute = () => MINUTE_MS - (Date.now() % MINUTE_MS) + 50
  const tick = useTimeoutFn(() => onShow() && refresh(), untilNextMinute, { immediate: false })
  useEventListener('focus', () => onShow() && refresh())

  async function refresh() {
    tick.start()
    const reply = await ask('daily:calendar')
    now.value = Date.now()
    if (reply.ok) calendar.value = reply.value
  }

  /** "5 h 20 min". */
  const untilNext = computed(() => {
    const minutes = Math.max(1, Math.ceil(((calendar.value?.nextAt ?? 0) - now.value) / MINUTE_MS))
    const [hours, rest] = [Math.floor(minutes / 60), minutes % 60]
    return [hours && `${hours} h`, rest && `${rest} min`].filter(Boolean).join(' ')
  })

  /** Without a date it is today's, whatever day that is by now. */
  async function take(kind: string, date?: string) {
    if (!calendar.value) await refresh()
    await useCase().open('case:new', { ...calendar.value!.kinds[kind]!.request, date })
  }

  return { calendar, untilNext, refresh, take }
})
