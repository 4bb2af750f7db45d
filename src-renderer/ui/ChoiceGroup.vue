<script setup lang="ts" generic="T extends string">
import { useId } from 'vue'

defineProps<{ legend: string; choices: readonly { value: T; text: string; note?: string }[] }>()
const chosen = defineModel<T>({ required: true })
const group = useId()
</script>

<template>
  <fieldset>
    <legend class="label">{{ legend }}</legend>
    <div class="choices">
      <label v-for="choice in choices" :key="choice.value" class="choice">
        <input
          type="radio"
          :name="group"
          :aria-label="choice.text"
          :aria-description="choice.note"
          :checked="chosen === choice.value"
          @change="chosen = choice.value"
        />
        <slot :value="choice.value" />
        <span class="text">{{ choice.text }}</span>
        <small v-if="choice.note" class="muted">{{ choice.note }}</small>
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
fieldset {
  min-width: 0;
  padding: 0;
  border: 0;
}

legend {
  margin-bottom: 0.3rem;
  padding: 0;
}

.choices {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(var(--choice-width, 4rem), 1fr));
  gap: 0.4rem;
}

.choice {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  align-content: start;
  justify-items: center;
  gap: 0.15rem;
  padding: 0.4rem;
  border: 1px solid var(--line);
  text-align: center;
}

.choice:hover {
  border-color: var(--edge);
}

.choice:has(:checked) {
  border-color: var(--accent);
  background: var(--raised);
  box-shadow: inset 0 -3px var(--accent);
  color: var(--accent);
}

input {
  position: absolute;
  inset: 0;
  z-index: 1;
  width: 100%;
  height: 100%;
  appearance: none;
  cursor: pointer;
}

.text {
  font: 400 0.8125rem/1.25 var(--font-label);
  letter-spacing: 0.08em;
  text-transform: uppercase;
}

small {
  font-size: 0.8125rem;
  line-height: 1.25;
}

.phone .choice {
  padding: 0.2rem;
}

.phone .text {
  letter-spacing: 0.02em;
}

.phone legend {
  margin-bottom: 0.1rem;
}

.phone .choice:not(:has(small)) {
  align-content: center;
}

.phone small {
  padding-bottom: 0.15rem;
  font: 400 0.8125rem/1.2 var(--font-label);
}
</style>
