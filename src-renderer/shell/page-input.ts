import { useEventListener } from '@vueuse/core'
import { watch, type Ref } from 'vue'
import { guardAgainstRepeats } from '../ui/gesture-guard'
import { closeLineOnPress, refocusAfterClick, typing } from './focus'
import { readKeyboardLayout } from './key-names'
import { takeKey } from './keys'
import { useNavigation } from './navigation'

/** The keys, clicks and focus of a whole page, whose screens lie in `main`. */
export function usePageInput(main: Readonly<Ref<HTMLElement | null>>): void {
  const navigation = useNavigation()
  guardAgainstRepeats(window)
  useEventListener('keydown', takeKey)
  useEventListener('pointerdown', closeLineOnPress, { capture: true })
  useEventListener('click', refocusAfterClick, { capture: true })
  useEventListener('focus', readKeyboardLayout)
  void readKeyboardLayout()

  watch(typing, (open) => main.value?.classList.toggle('typing', open))
  // The control that had the focus went with the old screen.
  watch(
    () => navigation.screen.name,
    () => main.value?.contains(document.activeElement) || main.value?.focus(),
    { flush: 'post' },
  )
}
