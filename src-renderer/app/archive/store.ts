import { SPOILS_DAILY } from '@shared/solo/archive/spoils-daily'
import type { Replies } from '@shared/ipc'
import { defineStore } from 'pinia'
import { reactive, ref } from 'vue'
import { ask, askOrWarn, copyText } from '../../bridge/bridge'
import { useCase } from '../../solo/store'
import { useNavigation } from '../../shell/navigation'
import { useNotices } from '../../shell/notices'

const LOOK_ANYWAY = {
  title: 'Look at today’s case?',
  text: SPOILS_DAILY.message,
  agree: 'Look anyway',
  decline: 'Not yet',
}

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

  async function showStatistics() {
    const statistics = await askOrWarn('archive:statistics')
    if (statistics) navigation.go('statistics', { statistics })
  }

  async function showReplay(sheet: Replies['archive:replay'], startAt: number) {
    if (sheet.kind === 'classic') return navigation.go('replay', { sheet, startAt })
    const debrief = sheet.view.outcome && (await askOrWarn('archive:debrief', sheet.attempt))
    navigation.go('cold-review', { sheet, debrief: debrief && 'missed' in debrief ? debrief : null, startAt })
  }

  async function review(attempt: string, startAt = 0) {
    const sheet = await askOrWarn('archive:replay', attempt)
    if (sheet) await showReplay(sheet, startAt)
  }

  async function showDebrief(attempt: string) {
    const debrief = await askOrWarn('archive:debrief', attempt)
    const sheet = debrief && (await askOrWarn('archive:replay', attempt))
    if (!debrief || !sheet) return
    if (sheet.kind === 'classic' && 'verdict' in debrief) navigation.go('debrief', { sheet, debrief })
    if (sheet.kind === 'cold' && 'missed' in debrief)
      navigation.go('cold-review', { sheet, debrief, startAt: null })
  }

  /** With no bytes, the player is asked for a file. */
  async function openSaved(bytes?: Uint8Array<ArrayBuffer>) {
    let opened = await ask('archive:import', bytes)
    if (!opened.ok && opened.error === SPOILS_DAILY.error) {
      if (!(await navigation.confirm(LOOK_ANYWAY))) return
      opened = await ask('archive:import-anyway')
    }
    if (!opened.ok) useNotices().warn(opened.message)
    else if (opened.value && 'format' in opened.value)
      navigation.go('match-replay', { record: opened.value, filed: false })
    else if (opened.value) await showReplay(opened.value, 0)
  }

  async function share(attempt: string) {
    const text = (await askOrWarn('archive:replay', attempt))?.shareText
    if (text) await copyText(text, 'The result is on the clipboard. It spoils nothing.')
  }

  async function exportCase(attempt: string) {
    const saved = await askOrWarn('archive:export', attempt)
    if (saved) useNotices().tell(`The case is saved as ${saved.name}.`)
  }

  const resume = (attempt: string) => useCase().open('archive:resume', attempt)
  const retry = (attempt: string, turn: number) => useCase().open('archive:retry', { attempt, turn })

  return {
    place,
    matchOffset,
    search,
    clearSearch,
    share,
    browse,
    showStatistics,
    review,
    showDebrief,
    openSaved,
    exportCase,
    resume,
    retry,
  }
})
