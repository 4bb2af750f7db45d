import type { AppState } from '@shared/ipc'
import { listen } from '../../bridge/bridge'
import { onCommand } from '../../shell/commands'
import { useNavigation } from '../../shell/navigation'
import { useGuests } from './store'

export function startInvitations(state: AppState): void {
  const guests = useGuests()
  guests.status = state.guests
  listen('guests', (status) => (guests.status = status))
  onCommand('invite-guests', async () => {
    if (await guests.command({ do: 'invite' })) useNavigation().open('invite')
  })
}
