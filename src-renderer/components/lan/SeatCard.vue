<script setup lang="ts">
import { nameOf, roleText } from '@shared/narrative/match/facts'
import type { PlayerView } from '@shared/protocol/lan-view'
import { counted } from '@shared/text'
import { useLan } from '../../stores/lan'
import IconButton from '../IconButton.vue'
import MugShot from './MugShot.vue'

defineProps<{ player: PlayerView }>()

const lan = useLan()
</script>

<template>
  <li class="seat-card" :class="{ ready: player.ready }">
    <MugShot :species="player.species" :lit="player.id === lan.view.id" />
    <p class="name ellipsis" :title="player.label">
      <bdi>{{ nameOf(player.id, lan.match) }}</bdi>
    </p>
    <p class="role muted">{{ player.id === lan.view.id ? 'you, ' : '' }}{{ roleText(player) }}</p>
    <p v-if="player.contact !== 'heard'" class="tag trouble">Out of contact</p>
    <p v-else class="tag">{{ player.ready ? 'Ready' : 'Not ready' }}</p>
    <p v-if="player.score > 0" class="score label">{{ counted(player.score, 'win') }}</p>
    <IconButton
      v-if="player.bot && lan.match!.opener"
      class="remove"
      icon="close"
      :label="`Remove ${nameOf(player.id, lan.match)}`"
      @click="lan.request({ do: 'unbot', id: player.id })"
    />
  </li>
</template>

<style scoped>
.seat-card {
  --mug: clamp(2.75rem, 9.5vh, 5.5rem);
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  place-content: center;
  justify-items: center;
  gap: 0.1rem;
  padding: 0.45rem 0.3rem;
  border: 1px solid var(--line);
  background: var(--panel);
  box-shadow: 0 0.4rem 1rem #000a;
  text-align: center;
  animation: appear 0.3s;
}

.ready {
  border-color: var(--edge);
}

.name {
  max-width: 100%;
  font: 400 1rem/1.3 var(--font-label);
  letter-spacing: 0.04em;
}

.role {
  font-size: 0.75rem;
  line-height: 1.2;
}

.ready .tag:not(.trouble) {
  border-color: var(--lamp);
  color: var(--lamp);
}

.score {
  position: absolute;
  top: 0.4rem;
  left: 0.4rem;
  color: var(--lamp);
  letter-spacing: 0.04em;
}

.remove {
  position: absolute;
  top: 0;
  right: 0;
}
</style>
