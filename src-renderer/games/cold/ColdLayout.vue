<script setup lang="ts">
import { useWholeWidth } from '../../shell/rail'

defineProps<{ title: string; armed?: boolean; supposing?: boolean }>()

useWholeWidth()
</script>

<template>
  <div class="cold-layout" :class="{ armed, supposing }">
    <header>
      <h1 :class="supposing ? 'sr-only' : 'ellipsis'" :title>{{ title }}</h1>
      <slot name="header" />
    </header>
    <div class="stage"><slot name="stage" /></div>
    <div class="desk"><slot name="desk" /></div>
    <div class="side"><slot name="side" /></div>
  </div>
</template>

<style scoped>
/* No row changes its height during a case, so the plan holds still. */
.cold-layout {
  --trial: #1b62c9;
  display: grid;
  grid-template:
    'header side' 2.1rem
    'stage side' minmax(0, 1fr)
    'desk side' 3.6rem / minmax(0, 1fr) clamp(15rem, 25vw, 26rem);
  gap: 0 0.6rem;
  height: 100%;
  padding: 0.4rem 0.6rem 0.5rem 0;
}

header {
  position: relative;
  display: flex;
  grid-area: header;
  align-items: center;
  gap: 0.5rem;
  min-width: 0;
}

h1 {
  flex: 0 1 auto;
  font: 400 0.9375rem/1.4 var(--font-label);
  letter-spacing: 0.14em;
  text-transform: uppercase;
}

.stage {
  position: relative;
  grid-area: stage;
  border: 1px solid var(--line);
}

.supposing .stage {
  outline: 2px dashed #7db6ff;
}

.armed .stage {
  border-color: var(--danger);
  outline: 2px solid var(--danger);
}

.desk {
  display: flex;
  grid-area: desk;
  align-items: stretch;
  gap: 0.5rem;
  container-type: inline-size;
}

.side {
  display: flex;
  flex-direction: column;
  grid-area: side;
  gap: 0.4rem;
  min-height: 0;
  padding-top: 0.2rem;
}

@media (width < 54rem), (height < 32rem) {
  .cold-layout {
    grid-template: 'header' 2.1rem 'stage' auto 'desk' auto 'side' auto / minmax(0, 1fr);
    height: auto;
    padding: 0.4rem;
  }

  .desk {
    flex-wrap: wrap;
  }

  .side {
    margin-top: 0.4rem;
  }
}
</style>
