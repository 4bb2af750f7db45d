import { counted } from '@shared/base/text'
import { watch } from 'vue'
import { CASE_PAGES } from '../../games'
import { onCommand } from '../../shell/commands'
import { addEntrance } from '../../shell/entrances'
import { useNavigation } from '../../shell/navigation'
import { useBackup } from '../../solo/backup'
import { useDailies } from './store'

export function startDailies(): void {
  const dailies = useDailies()
  const navigation = useNavigation()
  const { kind } = CASE_PAGES.find(({ headlines }) => headlines) ?? CASE_PAGES[0]!
  const own = () => dailies.calendar?.kinds[kind]
  const showCalendar = () => navigation.open('dailies', { kind })

  async function enter() {
    await dailies.refresh()
    if (own()?.today?.outcome) showCalendar()
    else await dailies.take(kind)
  }

  watch(() => useBackup().restores, dailies.refresh)
  onCommand('calendar', showCalendar)
  addEntrance({
    rank: 2,
    isDaily: true,
    name: 'Today’s case',
    icon: 'dawn',
    note() {
      const { today, flavour } = own() ?? {}
      const state = today?.outcome ? `${today.result}, ${today.length}` : (flavour ?? 'The same for all')
      return dailies.calendar ? `${state}. Next in ${dailies.untilNext}.` : 'The same for all.'
    },
    tag: () => (own()?.streak ? `${counted(own()!.streak, 'day')} running` : null),
    enter,
    aside: { icon: 'calendar', label: 'Calendar', enter: showCalendar },
    refresh: dailies.refresh,
  })
}
