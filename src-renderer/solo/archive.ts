import { defineStore } from 'pinia'
import { computed, reactive, ref } from 'vue'
import { ask, askOrWarn } from '../bridge/bridge'
import { useBackup } from './backup'
import { share } from './share'
import { useCase } from './store'
import { useNavigation } from '../shell/navigation'
import { useNotices } from '../bridge/notices'
import type { Payload } from '@shared/ipc'
import { CALLED_OFF } from '@shared/solo/case-state'

const NO_SEARCH = { words: '', kind: '', result: '' }

/** The ways into the past. Each fetches first, so that a refusal leaves the player where they were. */
export const useArchive = defineStore('archive', () => {
  const navigation = useNavigation()
  /** Where the list was left, for coming back to it from a case. */
  const place = ref<{ page: number; attempt: string | null }>({ page: 0, attempt: null })

  /** How many newer matches lie before those on the shelf. */
  const matchOffset = ref(0)

  const search = reactive({ ...NO_SEARCH })

  function clearSearch() {
    Object.assign(search, NO_SEARCH)
  }

  function browse() {
    clearSearch()
    place.value = { page: 0, attempt: null }
    matchOffset.value = 0
    navigation.go('archive')
  }

  async function review(attempt: string, startAt = 0) {
    const review = await askOrWarn('archive:review', { attempt, purpose: 'replay' })
    if (review) navigation.go('replay', { review, startAt })
  }

  async function showDebrief(attempt: string) {
    const review = await askOrWarn('archive:review', { attempt, purpose: 'debrief' })
    if (review) navigation.go('debrief', { review, startAt: null })
  }

  /** Opens any of the game's files. With none, the player is asked for one. */
  async function open(given?: Payload<'file:open'>): Promise<void> {
    const reply = await ask('file:open', given)
    if (!reply.ok) return reply.error === CALLED_OFF ? undefined : useNotices().warn(reply.message)
    const file = reply.value
    switch (file?.opened) {
      case 'case':
        return navigation.go('case')
      case 'review':
        return navigation.go('replay', { review: file.review, startAt: 0 })
      case 'match':
        return navigation.go('match-replay', { record: file.record, filed: false })
      case 'cave':
        return navigation.open('new-case', { ownCave: file.cave })
      case 'backup':
        return useBackup().restored(file.restored)
      case 'nothing yet':
        if (await navigation.confirm(file.question)) await open('anyway')
    }
  }

  async function exportCase(attempt: string) {
    const saved = await askOrWarn('archive:export', attempt)
    if (saved) useNotices().tell(`The case is saved as ${saved.name}.`)
  }

  const resume = (attempt: string) => useCase().open('case:do', { do: 'resume', attempt })
  const retry = (attempt: string, turn: number) => useCase().open('case:do', { do: 'retry', attempt, turn })

  return {
    place,
    matchOffset,
    search,
    clearSearch,
    share,
    restores: computed(() => useBackup().restores),
    browse,
    review,
    showDebrief,
    open,
    exportCase,
    resume,
    retry,
  }
})
