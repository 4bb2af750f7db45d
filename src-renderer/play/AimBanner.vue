<script setup lang="ts">
import { counted, listOf } from '@shared/base/text'
import { computed } from 'vue'
import type { Aim } from './aim'

const { aim } = defineProps<{ aim: Aim }>()

const flags = computed(() => {
  if (!aim.view) return ''
  const { path, strays, comesBack } = aim.view
  const lost = listOf(strays.map((leg) => path[leg]!))
  return [lost && `No alley to ${lost}: the round will stray.`, comesBack && 'This path comes back to you.']
    .filter(Boolean)
    .join(' ')
})
</script>

<template>
  <div role="status" aria-label="Aim">
    <div v-if="aim.view" class="aim-banner">
      <p class="path">
        <strong>Revolver drawn</strong>
        <span v-if="aim.view.path.length === 0">
          {{ aim.longest > 1 ? `Up to ${counted(aim.longest, 'room')}` : 'Pick an exit' }}
        </span>
        <template v-else>
          <b
            v-for="(room, leg) in aim.view.path"
            :key="leg"
            :class="{ stray: aim.view.strays.includes(leg) }"
          >
            {{ room }}
          </b>
        </template>
        <slot />
      </p>
      <p v-if="flags" class="trouble">{{ flags }}</p>
    </div>
  </div>
</template>

<style scoped>
/* It keeps to the map's corner, where no room lies. */
.aim-banner {
  width: 9.75rem;
  background: #1d090bd9;
  line-height: 1.2;
  font-size: 0.8125rem;
}

.path {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.2rem;
  padding: 0 0.3rem 0.25rem;
}

strong {
  flex: 1 0 100%;
  margin-inline: -0.3rem;
  padding: 0.2rem 0.6rem;
  background: var(--danger);
  color: var(--night);
  font: 500 0.8125rem/1.3 var(--font-label);
  letter-spacing: 0.12em;
  text-transform: uppercase;
}

b {
  min-width: 1.5rem;
  border: 1px solid var(--text);
  font: 500 0.875rem/1.3 var(--font-label);
  text-align: center;
}

.stray {
  border: 1px dashed;
  color: var(--danger-text);
}

.trouble {
  padding: 0 0.3rem 0.25rem;
}
</style>
