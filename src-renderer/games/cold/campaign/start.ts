import { CAMPAIGN_TITLE, LAST_CASE } from '@shared/games/cold/campaign/chapters'
import { watch, watchEffect } from 'vue'
import { onCommand } from '../../../shell/commands'
import { addEntrance, townColour } from '../../../shell/entrances'
import { useBackup } from '../../../solo/backup'
import { useCase } from '../../../solo/store'
import { hueOf } from './colours'
import { useCampaign } from './store'

export function startCampaign(): void {
  const campaign = useCampaign()
  const inHand = useCase()

  onCommand('campaign', campaign.showMap)
  addEntrance({
    rank: 1,
    isStory: true,
    name: CAMPAIGN_TITLE,
    icon: 'city',
    note: () => 'The story. Win the city’s colour back.',
    tag: () => (campaign.closed > 0 ? `${campaign.closed} of ${LAST_CASE}` : null),
    enter: campaign.showMap,
    refresh: campaign.refresh,
  })
  watchEffect(() => {
    const closed = Object.keys(campaign.progress.stamps)
      .map(Number)
      .filter((number) => number <= LAST_CASE)
    townColour.value = {
      hues: Object.fromEntries(closed.map((number) => [number, hueOf(number)])),
      share: closed.length / LAST_CASE,
    }
  })
  watch(() => useBackup().restores, campaign.refresh)
  watch(
    () => inHand.sheetOf('cold')?.campaign && inHand.sheetOf('cold')?.verdict,
    (ended) => ended && campaign.refresh(),
  )
}
