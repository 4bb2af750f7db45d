import type { Replies } from '@shared/ipc'
import type { Result } from '@shared/result'
import type { CaseSheet } from '@shared/solo/sheet'
import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { ask, type Given } from '../bridge'
import { useNavigation } from './navigation'
import { useNotices } from './notices'

type SheetIntent =
  'case:new' | 'case:teach' | 'case:act' | 'case:peek' | 'case:mark' | 'archive:resume' | 'archive:retry'

/** The case in hand. */
export const useCase = defineStore('case', () => {
  const sheet = shallowRef<CaseSheet | null>(null)

  /** Asks for something whose reply is the case in hand. */
  async function send<I extends SheetIntent>(intent: I, ...payload: Given<I>): Promise<Result<Replies[I]>> {
    const reply = await ask(intent, ...payload)
    if (reply.ok) sheet.value = reply.value
    return reply
  }

  /** The same, and then shows the case, or a notice that says why not. */
  async function open<I extends SheetIntent>(intent: I, ...payload: Given<I>): Promise<void> {
    const reply = await send(intent, ...payload)
    if (reply.ok) useNavigation().go('case')
    else useNotices().warn(reply.message)
  }

  return { sheet, send, open }
})
