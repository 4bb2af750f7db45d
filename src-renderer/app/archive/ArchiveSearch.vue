<script setup lang="ts">
import { CASE_PAGES } from '../../games'
import { face } from '../../shell/face'
import { useArchive } from '../../solo/archive'

type Choices = Record<string, string>

const KINDS: Choices = {
  '': 'Everything',
  ...Object.assign({}, ...CASE_PAGES.map(({ filters }) => filters)),
  daily: 'Daily cases',
  ...(!face.browser && { matches: 'Matches' }),
}
const RESULTS: Choices = { '': 'Any result', open: 'Still open', won: 'Closed or won', lost: 'Lost' }

const { search } = useArchive()
</script>

<template>
  <form role="search" @submit.prevent>
    <label class="field words">
      <span class="label">Search</span>
      <input
        v-model="search.words"
        type="search"
        spellcheck="false"
        :placeholder="`A title, code, district${face.browser ? '' : ', player'} or date`"
      />
    </label>
    <label class="field">
      <span class="label">Kind</span>
      <select v-model="search.kind">
        <option v-for="(text, value) in KINDS" :key="value" :value>{{ text }}</option>
      </select>
    </label>
    <label class="field">
      <span class="label">Result</span>
      <select v-model="search.result">
        <option v-for="(text, value) in RESULTS" :key="value" :value>{{ text }}</option>
      </select>
    </label>
  </form>
</template>

<style scoped>
form {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem var(--gap);
  margin-bottom: var(--gap);
}

.field {
  flex: 1 1 9rem;
}

.words {
  flex: 4 1 16rem;
}

.field :is(input, select) {
  height: 2.25rem;
}
</style>
