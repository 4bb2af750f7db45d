<script setup lang="ts">
import type { BotLevel, Pace, Species } from '@shared/lan/terms'
import { computed, ref } from 'vue'
import { LENGTH_CHOICES, LEVEL_CHOICES, PACE_CHOICES, SIDE_CHOICES } from './choices'
import { useLan } from '../../match/store'
import { useSettings } from '../../bridge/settings'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'

defineProps<{ full: boolean }>()

const lan = useLan()
const settings = useSettings()
const match = computed(() => lan.match!)
const level = ref<BotLevel>('easy')
const species = computed({
  get: () => lan.view.species,
  set: (chosen: Species) => settings.change({ species: chosen }),
})
const pace = computed({
  get: () => match.value.pace,
  set: (chosen: Pace) => lan.request({ do: 'pace', pace: chosen }),
})
const seconds = computed({
  get: () => `${match.value.seconds}`,
  set: (chosen) => lan.request({ do: 'terms', seconds: Number(chosen) }),
})
const series = computed({
  get: () => match.value.firstTo !== null,
  set: (on) => lan.request({ do: 'terms', firstTo: on ? 3 : null }),
})
</script>

<template>
  <div class="terms">
    <ChoiceGroup v-model="species" legend="Your side" :choices="SIDE_CHOICES" class="wide" />
    <template v-if="match.opener">
      <ChoiceGroup
        v-if="match.game === 'turf'"
        v-model="seconds"
        legend="Length"
        :choices="LENGTH_CHOICES"
        class="wider"
      />
      <ChoiceGroup v-else v-model="pace" legend="Pace" :choices="PACE_CHOICES" />
      <ChoiceGroup v-model="level" legend="Add a bot" :choices="LEVEL_CHOICES" class="wider" />
      <div class="row">
        <button
          v-for="side in SIDE_CHOICES"
          :key="side.value"
          class="btn small"
          :aria-label="`Add a ${side.text.toLowerCase()} bot`"
          data-repeatable
          :disabled="full"
          @click="lan.request({ do: 'bot', species: side.value, level })"
        >
          + {{ side.text }}
        </button>
      </div>
      <label v-if="match.game === 'turf'" class="tick"
        ><input v-model="series" type="checkbox" />First to three</label
      >
    </template>
  </div>
</template>

<style scoped>
.terms {
  --choice-width: 3.5rem;
  position: relative;
  display: flex;
  flex-wrap: wrap;
  align-items: end;
  justify-content: center;
  gap: 0.5rem clamp(0.5rem, 1.3vw, 1.5rem);
  padding: 0.5rem;
  border: 1px solid var(--line);
  background: var(--panel);
}

.terms fieldset {
  width: 8rem;
}

.terms .wide {
  width: 11rem;
}

.terms .wider {
  width: 13rem;
}

.terms .row {
  gap: 0.3rem;
}

.terms .btn {
  min-height: 1.95rem;
}

.phone .terms {
  --choice-width: 44px;
  align-content: center;
  gap: 0.25rem 0.5rem;
  padding: 0.3rem;
}

.phone .terms > * {
  flex: 1 1 9.5rem;
  width: auto;
}

.phone .terms .btn {
  flex: 1;
  padding: 0;
  letter-spacing: 0.02em;
}

.phone .terms :deep(.choices) {
  gap: 0.2rem;
}

.phone .tick {
  justify-content: center;
}
</style>
