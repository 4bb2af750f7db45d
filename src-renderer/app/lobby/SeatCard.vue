<script setup lang="ts">
import { absenceText, nameOf } from '@shared/lan/story/facts'
import type { PlayerView } from '@shared/lan/lan-view'
import { capitalised, counted } from '@shared/base/text'
import { useLan } from '../../match/store'
import IconButton from '../../ui/IconButton.vue'
import MugShot from '../../match/MugShot.vue'
import { SPECIES_TITLES } from '@shared/lan/terms'

defineProps<{ player: PlayerView }>()

const lan = useLan()
</script>

<template>
  <li class="seat-card" :class="{ ready: player.ready && player.contact === 'heard' }">
    <MugShot :species="player.species" :lit="player.id === lan.view.id" />
    <div class="plate">
      <p class="name ellipsis" :title="player.label">
        <bdi dir="ltr">{{ nameOf(player.id, lan.match) }}</bdi>
        <span v-if="player.id === lan.view.id" class="muted"> (you)</span>
      </p>
      <p class="role muted">
        {{ player.bot ?? '' }} {{ player.role && SPECIES_TITLES[player.species]
        }}{{ player.bot ? ' bot' : '' }}
      </p>
      <p class="state label" :class="{ trouble: absenceText(player) }">
        {{ capitalised(absenceText(player) ?? (player.ready ? 'ready' : 'not ready')) }}
      </p>
    </div>
    <p
      v-if="player.score > 0"
      class="chip"
      role="img"
      :aria-label="counted(player.score, 'win')"
      :title="counted(player.score, 'win')"
    >
      {{ player.score }}
    </p>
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
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  justify-items: center;
  text-align: center;
  animation: appear 0.3s;
}

.mug-shot {
  outline: 3px solid var(--night);
}

.plate {
  width: 100%;
  max-width: 10.5rem;
  margin-top: -0.35rem;
  padding-top: 0.15rem;
  border: 1px solid var(--line);
  background: var(--night);
  box-shadow: 0 0.3rem 0.8rem #000;
  isolation: isolate;
}

.name {
  padding: 0 0.3rem;
  font: 400 1rem/1.3 var(--font-label);
  letter-spacing: 0.04em;
}

.role {
  font: 400 0.75rem/1.4 var(--font-label);
  letter-spacing: 0.04em;
}

.state {
  margin-top: 0.1rem;
  background: var(--raised);
}

.ready .state {
  background: var(--text);
  color: var(--night);
  font-weight: 500;
}

/* The score, as a poker chip. */
.chip {
  position: absolute;
  top: 0.2rem;
  right: calc(50% + var(--mug) / 2 - 0.6rem);
  width: 1.9rem;
  height: 1.9rem;
  border: 3px dashed var(--night);
  border-radius: 50%;
  outline: 1px solid var(--lamp);
  background: var(--lamp);
  color: var(--night);
  font: 500 0.9375rem/1.5rem var(--font-label);
}

.remove {
  position: absolute;
  top: 0;
  left: calc(50% + var(--mug) / 2 - 0.3rem);
}

.phone .seat-card {
  display: flex;
  align-items: center;
  padding-left: 0.2rem;
  border: 1px solid var(--line);
  background: var(--night);
  text-align: left;
}

.phone .seat-card.ready {
  border-color: var(--lamp);
}

.phone .mug-shot {
  flex: none;
  outline: none;
}

.phone .plate {
  min-width: 0;
  margin: 0;
  padding: 0 0 0 0.3rem;
  border: 0;
  box-shadow: none;
}

.phone .plate p {
  margin: 0;
  padding: 0;
  overflow: hidden;
  background: none;
  letter-spacing: 0;
  line-height: 1.15;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.phone .ready .state {
  color: var(--lamp);
}

.phone .chip {
  top: -0.4rem;
  right: auto;
  left: -0.4rem;
  text-align: center;
  scale: 0.75;
}

.phone .remove {
  position: static;
}
</style>
