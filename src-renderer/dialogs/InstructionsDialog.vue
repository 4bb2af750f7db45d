<script setup lang="ts">
import { INSTRUCTIONS } from '@shared/narrative/instructions'
import { ref } from 'vue'
import ChoiceGroup from '../components/ChoiceGroup.vue'
import NoirDialog from '../components/NoirDialog.vue'
import { RULE_CHOICES } from '../solo/captions'
import { typedHelp } from '../solo/take-line'
import { useCase } from '../stores/case'

const KEYS: [string[], string][] = [
  [['F1', 'F2', 'F3'], 'take an exit; with Shift, fire down it'],
  [['F5'], 'draw or holster; the exit keys then lay the path'],
  [['Enter'], 'fire along the path'],
  [['Backspace'], 'take a leg back'],
  [['F6', 'F7', 'F8'], 'notebook, hint, watch the detective'],
  [['Home'], 'turn the view back to you'],
]

const rules = ref(useCase().sheet?.view.rules ?? 'noir')
</script>

<template>
  <NoirDialog title="Instructions" width="60rem" paper>
    <div class="columns">
      <div class="stack">
        <ChoiceGroup v-model="rules" legend="Rules" :choices="RULE_CHOICES" />
        <div v-for="{ heading, text } in INSTRUCTIONS[rules].sections" :key="heading">
          <h3>{{ heading }}</h3>
          <p>{{ text }}</p>
        </div>
        <p class="muted">{{ INSTRUCTIONS[rules].credit }}</p>
      </div>
      <div class="stack">
        <div>
          <h3>Mouse</h3>
          <p>
            Click a warehouse next door to walk there. To shoot, draw, click a path and fire. Drag to turn the
            district, scroll to zoom, and right-click to mark a suspicion.
          </p>
        </div>
        <div>
          <h3>Keys</h3>
          <dl>
            <template v-for="[keys, meaning] in KEYS" :key="meaning">
              <dt>
                <kbd v-for="key in keys" :key>{{ key }}</kbd>
              </dt>
              <dd>{{ meaning }}</dd>
            </template>
          </dl>
        </div>
        <div>
          <h3>Typed</h3>
          <dl>
            <template v-for="{ typed, meaning } in typedHelp(rules)" :key="typed">
              <dt>{{ typed }}</dt>
              <dd>{{ meaning }}</dd>
            </template>
          </dl>
        </div>
      </div>
    </div>
  </NoirDialog>
</template>

<style scoped>
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(20rem, 1fr));
  gap: 1rem 2rem;
  font-size: 0.875rem;
  line-height: 1.35;
}

h3 {
  margin-bottom: 0.2rem;
  color: var(--accent);
  font: 500 0.9375rem var(--font-label);
  letter-spacing: 0.14em;
  text-transform: uppercase;
}

dl {
  display: grid;
  grid-template-columns: 6.75rem minmax(0, 1fr);
  gap: 0.15rem 0.6rem;
}

dt {
  font-weight: 700;
}

kbd {
  margin-right: 0.25rem;
  font-size: 0.8125rem;
}
</style>
