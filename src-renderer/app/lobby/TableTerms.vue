<script setup lang="ts">
import { capitalised } from '@shared/base/text'
import { BOT_LEVELS, SPECIES, SPECIES_TITLES, type BotLevel, type Species } from '@shared/lan/terms'
import { computed } from 'vue'
import { useLan } from '../../match/store'
import { useSettings } from '../../bridge/settings'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { cardOf, useScreens } from './screens'

defineProps<{ full: boolean }>()

const LEVEL_CHOICES = BOT_LEVELS.map((value) => ({ value, text: capitalised(value) }))
const SIDE_CHOICES = SPECIES.map((value) => ({ value, text: capitalised(SPECIES_TITLES[value]) }))

const lan = useLan()
const settings = useSettings()
const match = computed(() => lan.match!)
const level = defineModel<BotLevel>('level', { required: true })
const screens = useScreens(() => lan.match?.game)
const sides = computed(() => cardOf(match.value.game).about.sides)
const species = computed({
  get: () => lan.view.species,
  set: (chosen: Species) => settings.change({ species: chosen }),
})
const series = computed({
  get: () => match.value.firstTo !== null,
  set: (on) => lan.request({ do: 'terms', firstTo: on ? 3 : null }),
})
</script>

<template>
  <div v-if="sides || match.opener" class="terms">
    <ChoiceGroup
      v-if="sides"
      v-model="species"
      legend="Your side"
      :choices="SIDE_CHOICES"
      class="wide"
      :title="sides[species]"
    />
    <template v-if="match.opener">
      <component :is="screens.Terms" v-if="screens?.Terms" :terms="match.terms" />
      <ChoiceGroup v-model="level" legend="Add a bot" :choices="LEVEL_CHOICES" class="wider" />
      <button
        v-if="!sides"
        class="btn small"
        data-repeatable
        :disabled="full"
        @click="lan.request({ do: 'bot', level })"
      >
        + Bot
      </button>
      <div v-else class="row">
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
      <label class="tick"><input v-model="series" type="checkbox" />First to three</label>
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
