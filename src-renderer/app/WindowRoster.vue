<script setup lang="ts">
import { computed } from 'vue'
import { useGuests } from './invite/store'
import NetworkNote from './lobby/NetworkNote.vue'
import RosterPanel from '../match/RosterPanel.vue'
import { useLan } from '../match/store'
import { useCase } from '../solo/store'
import IconButton from '../ui/IconButton.vue'
import NoirIcon from '../ui/NoirIcon.vue'
import { runCommand } from '../shell/commands'
import { useNavigation } from '../shell/navigation'

const lan = useLan()
const inHand = useCase()
const guests = useGuests()
const navigation = useNavigation()

/** The title screen leaves the network's tools to Play together. */
const atTitle = computed(() => navigation.screen.name === 'title')
const alone = computed(() => lan.view.roster.every(({ bot }) => bot))
const troubled = computed(() => lan.network.state === 'failed' || lan.network.state === 'off')
</script>

<!-- The roster, with all that only an installed game can do. -->
<template>
  <RosterPanel>
    <template #header>
      <span v-if="lan.network.private" class="tag" title="Only players with your passphrase are listed">
        Private
      </span>
      <IconButton
        v-if="!atTitle"
        icon="signal"
        label="Network and private games"
        @click="runCommand('diagnostics')"
      />
    </template>
    <template #top>
      <button
        v-if="guests.status || !(lan.atStake || atTitle)"
        class="btn small"
        @click="runCommand('invite-guests')"
      >
        <NoirIcon name="phone" />{{
          guests.status
            ? `Guests: ${guests.status.guests.length} · ${guests.status.invitation.code}`
            : 'Invite guests'
        }}
      </button>
    </template>
    <template #solo="{ label, code }">
      <button
        v-if="code !== inHand.held?.code"
        class="btn small"
        :aria-label="`Play this case, which ${label} is on`"
        @click="inHand.open('case:new', { case: code })"
      >
        Play this case
      </button>
      <p v-else>The same case as yours.</p>
    </template>
    <template #note><NetworkNote v-if="alone || troubled" /></template>
  </RosterPanel>
</template>
