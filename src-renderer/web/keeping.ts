import { whenever } from '@vueuse/core'
import { ref, watchEffect, type Ref } from 'vue'
import { whereKept } from '../bridge/keeping'
import { face } from '../shell/face'
import { useCase } from '../solo/store'

const FOR_GOOD = 'Progress is kept in this browser, on this device, until you clear the site’s data.'
const FOR_NOW =
  'Progress is kept in this browser, which may clear it when space is short or, in Safari, after a week away.'
const FOR_THIS_HOST = 'Progress is kept in this browser, but only for this host’s address, which may change.'

/** Asks the browser to keep progress for good, and says what has come of it. `trouble` is why nothing can be kept. */
export function followKeeping(trouble: Ref<string | null>): void {
  const persistent = ref(false)
  watchEffect(() => {
    whereKept.value = trouble.value ?? (face.lan ? FOR_THIS_HOST : persistent.value ? FOR_GOOD : FOR_NOW)
  })

  // Only a secure context has this.
  const storage = navigator.storage as StorageManager | undefined
  if (face.lan || !storage?.persist) return
  const take = (answer: Promise<boolean>) =>
    answer.catch(() => false).then((kept) => (persistent.value = kept))
  void take(storage.persisted())
  // Firefox asks the player, who by the end of a case has something to lose, and is not interrupted.
  const inHand = useCase()
  whenever(
    () => inHand.held?.over,
    () => take(storage.persist()),
    { once: true },
  )
}
