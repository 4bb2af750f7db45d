import type { Notice as FromMain } from '@shared/solo-ipc'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

interface Notice {
  text: string
  trouble: boolean
}

const MOST_SHOWN = 3
const NEWS_MS = 4000
const TROUBLE_MS = 15_000

export const useNotices = defineStore('notices', () => {
  const shown = shallowRef<Notice[]>([])

  function dismiss(notice: Notice) {
    shown.value = shown.value.filter((other) => other !== notice)
  }

  function show(notice: Notice) {
    shown.value = [...shown.value.filter(({ text }) => text !== notice.text), notice].slice(-MOST_SHOWN)
    setTimeout(() => dismiss(notice), notice.trouble ? TROUBLE_MS : NEWS_MS)
  }

  /** Good news takes the place of the warning that it settles. */
  function pass({ text, settles }: FromMain) {
    shown.value = shown.value.filter((other) => other.text !== settles)
    show({ text, trouble: settles === undefined })
  }

  return {
    pass,
    shown,
    dismiss,
    tell: (text: string) => show({ text, trouble: false }),
    warn: (text: string) => show({ text, trouble: true }),
  }
})
