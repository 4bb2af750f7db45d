<script setup lang="ts">
import { CODE_LENGTH } from '@shared/guests/pass'
import { LONGEST_NAME } from '@shared/base/text'
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import MugShot from '../match/MugShot.vue'
import CitySky from '../scene/weather/CitySky.vue'
import { useSettings } from '../bridge/settings'
import { useVisit } from './visit'

const visit = useVisit()
const settings = useSettings()
const form = useTemplateRef('form')
const name = ref(settings.values.name)
const code = ref('')
const pass = computed(() => visit.key || code.value)

function join() {
  const typed = name.value.trim()
  if (typed) void settings.change({ name: typed })
  visit.knock({ as: 'guest', pass: pass.value, name: typed, species: settings.values.species })
}

onMounted(() => visit.refusal || form.value?.querySelector('input')!.focus())
</script>

<template>
  <main class="join">
    <CitySky class="sky" palette="noir" aria-hidden="true" />
    <header>
      <div class="cast" aria-hidden="true"><MugShot species="human" lit /><MugShot species="wumpus" /></div>
      <h1 class="title">Wumpus <span>Noir</span></h1>
      <p class="muted">Detectives against the mob, in the dark.</p>
    </header>
    <p v-if="visit.stage === 'returning'" class="calling" role="status">Calling the host…</p>
    <form v-else ref="form" class="stack" @submit.prevent="join">
      <p v-if="visit.refusal" class="trouble" role="alert">{{ visit.refusal.message }}</p>
      <button v-if="visit.inAnotherTab" type="button" class="btn primary" @click="visit.moveHere">
        Take my seat from the other tab
      </button>
      <div class="fields">
        <label v-if="!visit.key" class="field code">
          <span class="label">Code</span>
          <input
            v-model="code"
            :maxlength="3 * CODE_LENGTH"
            autocapitalize="characters"
            autocomplete="off"
            autocorrect="off"
            spellcheck="false"
          />
        </label>
        <label class="field">
          <span class="label">Name</span>
          <input v-model="name" :maxlength="LONGEST_NAME" autocomplete="nickname" enterkeyhint="go" />
        </label>
      </div>
      <button
        class="btn"
        :class="{ primary: !visit.inAnotherTab }"
        :aria-disabled="visit.stage === 'knocking'"
      >
        {{ visit.inAnotherTab ? 'Join as somebody new' : 'Join' }}
      </button>
      <button type="button" class="btn quiet small" @click="visit.knock({ as: 'screen', pass })">
        Use this as the big screen
      </button>
    </form>
  </main>
</template>

<style scoped>
.join {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  place-content: center;
  align-items: center;
  gap: 1.25rem 2.5rem;
  min-height: 100%;
  padding: 0.75rem 1rem;
  isolation: isolate;
}

/* High enough to stay clear of a phone's keyboard. */
@media (orientation: portrait) {
  .join {
    align-content: start;
    padding-top: 5vh;
  }
}

.sky {
  position: absolute;
  inset: 0;
  z-index: -1;
  width: 100%;
  height: 100%;
}

header {
  --mug: 4.5rem;
  display: grid;
  justify-items: center;
  gap: 0.4rem;
  width: 19rem;
  font-size: 0.75rem;
}

.cast {
  display: flex;
  gap: 0.75rem;
}

h1 {
  font-size: 2.5rem;
  white-space: nowrap;
}

h1 span {
  color: var(--lamp);
}

form,
.calling {
  width: 20.5rem;
  max-width: 100%;
  padding: 0.9rem;
  border: 1px solid var(--line);
  background: var(--panel);
}

form {
  gap: 0.6rem;
  padding-bottom: 0.3rem;
}

.fields {
  display: flex;
  gap: 0.6rem;
}

.field {
  flex: 1;
}

.code {
  flex: 0 0 5.5rem;
}

.code input {
  text-transform: uppercase;
}

.field input,
.primary {
  min-height: 2.75rem;
}

.trouble {
  font-size: 0.875rem;
}
</style>
