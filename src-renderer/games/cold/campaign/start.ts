import { watch } from 'vue'
import { onCommand } from '../../../shell/commands'
import { useCase } from '../../../solo/store'
import { useCampaign } from './store'

export function startCampaign(): void {
  const campaign = useCampaign()
  const inHand = useCase()

  onCommand('campaign', campaign.showMap)
  watch(
    () => inHand.sheetOf('cold')?.campaign && inHand.sheetOf('cold')?.verdict,
    (ended) => ended && campaign.refresh(),
  )
}
