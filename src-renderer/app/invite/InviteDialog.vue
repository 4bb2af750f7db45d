<script setup lang="ts">
import { GUEST_LIMITS } from '@shared/guests/limits'
import type { GuestEntry } from '@shared/guests/status'
import { NEW_LINK, reachingAdvice, servingNotes, turnedOutText, UNREACHED } from '@shared/guests/words'
import { counted } from '@shared/base/text'
import { computed } from 'vue'
import { askOrWarn, copyText } from '../../bridge/bridge'
import { useNavigation } from '../../shell/navigation'
import { useNotices } from '../../bridge/notices'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import NoirDialog from '../../ui/NoirDialog.vue'
import InvitationCard from './InvitationCard.vue'
import { useGuests } from './store'

const guests = useGuests()
const navigation = useNavigation()
const notices = useNotices()

const status = computed(() => guests.status)
const addresses = computed(() =>
  status.value!.addresses.map(({ address, adapter }) => ({ value: address, text: adapter, note: address })),
)

async function turnOut({ number, name }: GuestEntry) {
  if (await guests.command({ do: 'turn-out', guest: number })) notices.tell(turnedOutText(name))
}

async function makeNewLink() {
  if (await guests.command({ do: 'new-link' })) notices.tell(NEW_LINK)
}

async function stop() {
  const count = status.value!.guests.length
  const question = {
    title: 'Send everybody home?',
    text: `${counted(count, 'guest')} will be cut off, from a match too.`,
    agree: 'Send them home',
    decline: 'Let them stay',
  }
  if (count > 0 && !(await navigation.confirm(question))) return
  navigation.close()
  await guests.command({ do: 'stop' })
}
</script>

<template>
  <NoirDialog title="Invite guests" width="50rem">
    <div v-if="status" class="halves">
      <InvitationCard :invitation="status.invitation" />
      <div class="stack">
        <p>
          Anybody on this Wi-Fi can play from the browser of a phone or a laptop, with nothing to install.
        </p>
        <p v-for="note in servingNotes(status)" :key="note" class="note">{{ note }}</p>
        <ChoiceGroup
          v-if="addresses.length > 1"
          :model-value="status.invitation.address"
          legend="Address"
          :choices="addresses"
          @update:model-value="guests.command({ do: 'show-address', address: $event })"
        />
        <section aria-label="Guests">
          <h3 class="label">In: {{ status.guests.length }} of {{ GUEST_LIMITS.guests }}</h3>
          <ul v-if="status.guests.length > 0">
            <li v-for="guest in status.guests" :key="guest.number" :class="{ muted: !guest.connected }">
              <span class="ellipsis" :title="`${guest.name}, from ${guest.address}`">
                <bdi dir="ltr">{{ guest.name }}</bdi>{{ guest.connected ? '' : ' (away)' }}
              </span>
              <button class="btn small" :aria-label="`Turn out ${guest.name}`" @click="turnOut(guest)">
                Turn out
              </button>
            </li>
          </ul>
          <p v-else class="muted" role="status">{{ status.unreached ? UNREACHED : 'Nobody yet.' }}</p>
        </section>
        <details :open="status.unreached">
          <summary>A phone cannot get in</summary>
          <p v-for="advice in reachingAdvice(status)" :key="advice">{{ advice }}</p>
        </details>
      </div>
    </div>
    <template v-if="status" #actions>
      <button class="btn stop" @click="stop">Stop inviting</button>
      <button class="btn" @click="guests.command({ do: 'door', open: !status.invitation.doorOpen })">
        {{ status.invitation.doorOpen ? 'Close the door' : 'Open the door' }}
      </button>
      <button class="btn" @click="makeNewLink">New link</button>
      <button
        class="btn"
        autofocus
        @click="copyText(status.invitation.link, 'The link is on the clipboard.')"
      >
        Copy the link
      </button>
      <button class="btn primary" @click="askOrWarn('guests:big-screen')">Big screen</button>
    </template>
  </NoirDialog>
</template>

<style scoped>
.halves {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 1rem 1.5rem;
}

.stack {
  --choice-width: 11rem;
  flex: 1 1 18rem;
  gap: 0.6rem;
  font-size: 0.8125rem;
}

.note {
  padding-left: 0.6rem;
  border-left: 3px solid var(--lamp);
}

h3 {
  margin-bottom: 0.3rem;
  color: var(--accent);
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(12rem, 1fr));
  gap: 0.2rem 1rem;
}

li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: center;
  gap: 0.4rem;
  font: 400 1rem/1.3 var(--font-label);
}

summary {
  padding: 0.2rem 0;
  color: var(--accent);
  cursor: pointer;
}

details p {
  margin-top: 0.3rem;
  user-select: text;
}

.stop {
  margin-right: auto;
}
</style>
