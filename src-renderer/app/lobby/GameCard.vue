<script setup lang="ts">
import { MOST_SEATS } from '@shared/lan/terms'
import type { MatchCard } from '../../match/match-screens'
import { useLan } from '../../match/store'
import { face } from '../../shell/face'
import { useNavigation } from '../../shell/navigation'
import IconButton from '../../ui/IconButton.vue'
import { useGuests } from '../invite/store'

const { card } = defineProps<{ card: MatchCard }>()

const { name: game, title, sentence, leastSeats, forARoom } = card.about
const lan = useLan()
const navigation = useNavigation()
const invites = forARoom && !face.guest

async function invite() {
  if (await lan.request({ do: 'open', game })) await useGuests().command({ do: 'invite' })
}
</script>

<template>
  <section class="game-card" :aria-label="title">
    <div class="picture"><component :is="card.picture" /></div>
    <header>
      <h2 class="title">{{ title }}</h2>
      <IconButton
        icon="help"
        :label="`How to play ${title.toLowerCase()}`"
        @click="navigation.open('match-instructions', { game })"
      />
    </header>
    <p class="sentence">{{ sentence }}</p>
    <p class="label">{{ leastSeats }} to {{ MOST_SEATS }} players, bots too</p>
    <div class="ways">
      <button
        v-if="invites"
        class="btn primary"
        title="Open a table, and let phones on this Wi-Fi join it"
        @click="invite"
      >
        Invite the room
      </button>
      <button v-else class="btn primary" @click="lan.request({ do: 'open', game })">Open a table</button>
      <button
        class="btn small"
        title="Take a free seat, or open a table"
        @click="lan.request({ do: 'quick', game })"
      >
        Quick play
      </button>
      <button class="btn small" @click="lan.request({ do: 'practice', game })">Against bots</button>
    </div>
  </section>
</template>

<style scoped>
.game-card {
  display: grid;
  grid-template: auto auto 1fr auto auto / minmax(0, 1fr);
  gap: 0.4rem;
  padding: 0.6rem;
  border: 1px solid var(--line);
  background: var(--panel);
}

.picture {
  width: 100%;
  max-height: 22vh;
  aspect-ratio: 2;
}

.picture > * {
  max-height: inherit;
}

header {
  display: flex;
  align-items: center;
  justify-content: space-between;
}

h2 {
  font-size: clamp(1.05rem, 1.7vw, 1.5rem);
}

.sentence {
  font: 0.875rem/1.35 var(--font-story);
}

.ways {
  display: flex;
  flex-wrap: wrap;
  gap: 0.3rem;
}

.ways .btn {
  flex: 1 1 auto;
  padding-inline: 0.3rem;
}

.ways .primary {
  flex-basis: 100%;
}

.phone .ways .primary {
  flex-basis: auto;
}

.phone .picture {
  max-height: 5rem;
}

@media (height < 30rem) {
  .phone .picture {
    display: none;
  }
}
</style>
