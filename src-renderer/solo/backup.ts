import type { Result } from '@shared/base/result'
import type { Restored } from '@shared/solo-ipc'
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { ask } from '../bridge/bridge'
import { useNotices } from '../bridge/notices'
import { useSettings } from '../bridge/settings'
import { useNavigation } from '../shell/navigation'

export const useBackup = defineStore('backup', () => {
  const navigation = useNavigation()
  const working = ref(false)
  /** Goes up with each restore, so that whatever shows the past can fetch it again. */
  const restores = ref(0)
  /** Shown beside the buttons, while their dialog is open. */
  const outcome = ref<{ text: string; trouble: boolean } | null>(null)
  watch(
    () => navigation.dialog,
    () => (outcome.value = null),
  )

  function report(text: string, trouble = false) {
    if (navigation.dialog?.name === 'settings') outcome.value = { text, trouble }
    else useNotices()[trouble ? 'warn' : 'tell'](text)
  }

  async function work<T>(asking: () => Promise<Result<T | null>>, done: (value: T) => void) {
    if (working.value) return
    working.value = true
    const reply = await asking().finally(() => (working.value = false))
    if (!reply.ok) report(reply.message, true)
    else if (reply.value) done(reply.value)
  }

  function restored({ told, settings }: Restored) {
    useSettings().values = settings
    restores.value++
    report(told)
  }

  const save = () =>
    work(
      () => ask('backup:save'),
      ({ name }) => report(`Everything is backed up in ${name}.`),
    )
  const restore = () => work(() => ask('backup:restore'), restored)

  return { working, restores, outcome, save, restore, restored }
})
