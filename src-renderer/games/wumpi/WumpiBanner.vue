<script setup lang="ts">
import type { WumpiView } from '@shared/games/wumpi/view'
import { detectiveLives } from '@shared/games/wumpi/story/facts'
import { mustReenter, REENTER, senseText } from '@shared/chase/story/facts'
import { canAct } from '@shared/chase/view'
import { computed } from 'vue'
import CountDown from '../../match/CountDown.vue'
import { useMatch } from '../../match/store'

const match = useMatch<WumpiView>()
/** The smell that matters most. Bosses are nothing to each other while a detective lives. */
const company = computed(() => {
  if (!canAct(match.value)) return undefined
  const { senses, species } = match.value.me!
  const truce = species === 'wumpus' && detectiveLives(match.value)
  const others = senses.filter(({ kind }) => kind === 'human' || (kind === 'wumpus' && !truce))
  return others.find(({ where }) => where === 'here') ?? others.find(({ room }) => room) ?? others[0]
})
</script>

<template>
  <div v-if="match.phase === 'playing' && match.dawnMs === 0" class="daybreak" />
  <CountDown v-if="match.phase === 'countdown'" />
  <p v-else-if="company" class="company" aria-hidden="true">
    {{ senseText(company) }}{{ mustReenter(match.me!) ? `. ${REENTER}` : '' }}
  </p>
</template>

<style scoped>
.daybreak {
  position: absolute;
  inset: 0 0 auto;
  z-index: -1;
  height: 45vh;
  background: linear-gradient(#e8e2d44d, transparent);
  animation: appear 3s;
}

.company {
  width: fit-content;
  padding: 0.3rem 1.3rem 0.35rem 0.6rem;
  background: var(--danger);
  clip-path: polygon(0 0, 100% 0, calc(100% - 0.7rem) 100%, 0 100%);
  color: var(--night);
  font: 500 clamp(0.8125rem, 1.3vw, 1.125rem) / 1.3 var(--font-label);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}
</style>
