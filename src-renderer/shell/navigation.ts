import type { Question } from '@shared/solo/case-state'
import { defineStore } from 'pinia'
import { computed, onScopeDispose, ref, shallowReactive, shallowRef } from 'vue'
import type { Dialogs, Screens } from './places'

type Place<Places> = { [Name in keyof Places]: { name: Name; props: Places[Name] } }[keyof Places]
/** The props may be left out where none is required. */
type PropsFor<Props> = Record<string, never> extends Props ? [props?: Props] : [props: Props]

/** The screens that Back leads through, from the first to the one on show. */
export type Trail = readonly Place<Screens>[]

const sheets = shallowReactive(new Set<{ isOpen(): boolean; close(): void }>())

/** Lets the browser's Back shut something of a screen's own, such as a sheet, before it leaves the screen. */
export function useBackCloses(isOpen: () => boolean, close: () => void): void {
  const sheet = { isOpen, close }
  sheets.add(sheet)
  onScopeDispose(() => sheets.delete(sheet))
}

const TITLE: Place<Screens> = { name: 'title', props: {} }

export const useNavigation = defineStore('navigation', () => {
  const trail = shallowRef<Trail>([TITLE])
  const screen = computed(() => trail.value.at(-1) ?? TITLE)
  /** A dialog, a question, or a question over a dialog. */
  const dialogs = shallowRef<Place<Dialogs>[]>([])
  const dialog = computed(() => dialogs.value.at(-1) ?? null)
  const openSheets = computed(() => [...sheets].filter(({ isOpen }) => isOpen()))
  /** How many steps back lead to the first screen. */
  const depth = computed(() => trail.value.length - 1 + openSheets.value.length + dialogs.value.length)
  /** Whether the colour has come back to the page. */
  const colour = ref(false)

  /** Going to a screen that is already on the trail cuts the trail back to it. */
  function go<Name extends keyof Screens>(name: Name, ...[props]: PropsFor<Screens[Name]>) {
    const earlier = trail.value.findIndex((place) => place.name === name)
    const next = { name, props: props ?? {} } as Place<Screens>
    trail.value = [...trail.value.slice(0, earlier < 0 ? undefined : earlier), next]
    closeAll()
  }

  /** Forgets the trail, for a page that has no title screen. */
  function startAt(name: 'lan') {
    trail.value = []
    go(name)
  }

  function back() {
    if (trail.value.length > 1) trail.value = trail.value.slice(0, -1)
  }

  function open<Name extends keyof Dialogs>(name: Name, ...[props]: PropsFor<Dialogs[Name]>) {
    closeAll()
    dialogs.value = [{ name, props: props ?? {} } as Place<Dialogs>]
  }

  function close() {
    if (dialog.value?.name === 'confirm') dialog.value.props.answer(false)
    dialogs.value = dialogs.value.slice(0, -1)
  }

  function stepBack() {
    if (dialog.value) close()
    else (openSheets.value.at(-1)?.close ?? back)()
  }

  function closeAll() {
    while (dialog.value) close()
  }

  /** Asks before something is lost. Anything but the agreeing button is a no. */
  function confirm(question: Question): Promise<boolean> {
    if (dialog.value?.name === 'confirm') close()
    return new Promise((answer) => {
      dialogs.value = [...dialogs.value, { name: 'confirm', props: { question, answer } }]
    })
  }

  return { trail, screen, dialogs, dialog, depth, colour, go, startAt, back, stepBack, open, close, confirm }
})
