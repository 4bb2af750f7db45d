import { CASE_NUMBERS } from '@shared/games/cold/campaign/chapters'
import { closedAmong, progressFrom } from '@shared/games/cold/campaign/progress'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { askOrWarn } from '../../../bridge/bridge'
import { useNavigation } from '../../../shell/navigation'
import { useCase } from '../../../solo/store'

/** The page's copy of the campaign's progress. */
export const useCampaign = defineStore('campaign', () => {
  const progress = shallowRef(progressFrom({}, []))
  /** Of the story's files. */
  const closed = computed(() => closedAmong(progress.value.stamps, CASE_NUMBERS))
  /** The stamps as the map last showed them, or as they were at launch. */
  let shown: typeof progress.value.stamps | undefined

  async function refresh(): Promise<void> {
    progress.value = (await askOrWarn('campaign:progress')) ?? progress.value
    shown ??= progress.value.stamps
  }

  /** A player who has not begun is told the prologue first. */
  async function showMap(): Promise<void> {
    await refresh()
    const { stamps, unfinished } = progress.value
    const navigation = useNavigation()
    navigation.go('campaign', { fresh: CASE_NUMBERS.filter((number) => stamps[number] && !shown![number]) })
    shown = stamps
    if (Object.keys({ ...stamps, ...unfinished }).length === 0) navigation.open('prologue')
  }

  const open = (number: number) => useCase().open('case:do', { do: 'campaign', number })

  return { progress, closed, refresh, showMap, open }
})
