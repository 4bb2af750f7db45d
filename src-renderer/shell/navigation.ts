import type { Question } from '@shared/solo/case-state'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Dialogs, Screens } from './places'

type Place<Places> = { [Name in keyof Places]: { name: Name; props: Places[Name] } }[keyof Places]
/** The props may be left out where none is required. */
type PropsFor<Props> = Record<string, never> extends Props ? [props?: Props] : [props: Props]

const TITLE: Place<Screens> = { name: 'title', props: {} }

export const useNavigation = defineStore('navigation', () => {
  const history = shallowRef<Place<Screens>[]>([TITLE])
  const screen = computed(() => history.value.at(-1) ?? TITLE)
  /** A dialog, a question, or a question over a dialog. */
  const dialogs = shallowRef<Place<Dialogs>[]>([])
  const dialog = computed(() => dialogs.value.at(-1) ?? null)
  /** Whether the colour has come back to the page. */
  const colour = ref(false)

  /** Going to a screen that is already in the history cuts the history back to it. */
  function go<Name extends keyof Screens>(name: Name, ...[props]: PropsFor<Screens[Name]>) {
    const earlier = history.value.findIndex((place) => place.name === name)
    const next = { name, props: props ?? {} } as Place<Screens>
    history.value = [...history.value.slice(0, earlier < 0 ? undefined : earlier), next]
    closeAll()
  }

  /** Forgets the history, for a page that has no title screen. */
  function startAt(name: 'lan') {
    history.value = []
    go(name)
  }

  function back() {
    if (history.value.length > 1) history.value = history.value.slice(0, -1)
  }

  function open<Name extends keyof Dialogs>(name: Name, ...[props]: PropsFor<Dialogs[Name]>) {
    closeAll()
    dialogs.value = [{ name, props: props ?? {} } as Place<Dialogs>]
  }

  function close() {
    if (dialog.value?.name === 'confirm') dialog.value.props.answer(false)
    dialogs.value = dialogs.value.slice(0, -1)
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

  return { screen, dialogs, dialog, colour, go, startAt, back, open, close, confirm }
})
