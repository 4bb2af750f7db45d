<script setup lang="ts">
import { INSIDE_MAN_COMMANDS } from '@shared/games/inside-man/commands'
import { previewLine } from '@shared/games/inside-man/line'
import { roleLines } from '@shared/games/inside-man/story/facts'
import type { InsideManAction, Step } from '@shared/games/inside-man/view'
import { refAutoReset } from '@vueuse/core'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { useLan } from '../../match/store'
import TableButtons from '../../match/TableButtons.vue'
import CommandLine from '../../play/CommandLine.vue'
import { useColourFlood } from '../../shell/colour'
import { runCommand, useCommands } from '../../shell/commands'
import { face } from '../../shell/face'
import { keepFocusThrough } from '../../shell/focus'
import { useSettling } from '../../ui/gesture-guard'
import IconButton from '../../ui/IconButton.vue'
import HostLine from './board/HostLine.vue'
import ObituaryPage from './board/ObituaryPage.vue'
import PartyBoard from './board/PartyBoard.vue'
import PartyMap from './board/PartyMap.vue'
import SeatList from './board/SeatList.vue'
import ShowHeader from './board/ShowHeader.vue'
import PlayerHand from './hand/PlayerHand.vue'
import RoleCard from './hand/RoleCard.vue'
import { useLiveShow, useShowSounds } from './live-show'
import RulePictures from './RulePictures.vue'
import { keepScreenOn } from './screen-on'
import { hasReached } from './show'

const REFUSAL_MS = 3000
const ANSWER_MS = 10_000
const HINTS: Partial<Record<Step, string>> = {
  tips: '1, 2 or 3, role',
  vote: 'a room, look, role',
  accuse: 'accuse and a name',
}
/** A phone shows the choices or the board, and one button names the other. */
const VIEWS: Partial<Record<Step, [choices: string, board: string]>> = {
  tips: ['Tips', 'Map'],
  vote: ['Vote', 'Tips'],
}

const lan = useLan()
const live = useLiveShow()
const { match, party, starting, show, secondsLeft } = live
const refusal = refAutoReset('', REFUSAL_MS)
/** What a typed line answered. It may be a role, so it does not stay. */
const answer = refAutoReset<string[]>([], ANSWER_MS)
const listing = ref(false)
const commandLine = useTemplateRef('commandLine')

const me = computed(() => (match.value.atStake ? match.value.me : null))
const choosing = computed(() => !starting.value && party.value.step in HINTS && me.value)
const told = computed(() => live.done.value || hasReached(show.value.beat, 'result'))
/** In the window, the tips stay in view beside the vote. */
const beside = computed(() => !face.phone && party.value.step === 'vote')
const mapAlone = computed(() => party.value.step === 'tips')
const settling = useSettling(() => `${!!match.value.result} ${told.value}`)

async function choose(action: InsideManAction) {
  const reply = await lan.send('lan:request', action)
  refusal.value = reply.ok ? '' : reply.message
}

const leave = () => lan.request({ do: 'walk-out' })

async function takeLine(line: string): Promise<string | null> {
  const reply = await lan.send('lan:line', line)
  if (!reply.ok) return reply.message
  const help = reply.value?.do === 'list-commands' ? reply.value.commands : []
  answer.value =
    reply.value?.do === 'say' ? reply.value.lines : help.map(({ typed, meaning }) => `${typed}: ${meaning}`)
  const command = reply.value?.do === 'run' && reply.value.command
  if (command === 'quit') void leave()
  else if (command) runCommand(command)
  return null
}

watch(
  () => party.value.step,
  (_, before) => {
    listing.value = false
    // A number that was meant for a tip would be taken for a vote.
    if (before in HINTS) commandLine.value?.clear()
  },
)
useCommands(INSIDE_MAN_COMMANDS)
useColourFlood(() => show.value.colour)
keepFocusThrough([() => party.value.step, told])
if (face.browser) keepScreenOn()
// A roomful of phones would echo the big screen.
if (!face.phone) useShowSounds(live)
</script>

<template>
  <div class="party-screen" :class="{ choosing }" :data-step="starting ? 'starting' : party.step">
    <ShowHeader :show :seconds-left>
      <IconButton v-if="face.phone" icon="help" label="How to play" @click="runCommand('instructions')" />
      <IconButton v-if="!match.result" icon="door" label="Leave" @click="leave" />
    </ShowHeader>
    <PartyBoard v-if="!face.phone" :show />
    <section id="facts-in-words" class="facts" aria-label="Facts"><HostLine :show /></section>
    <div class="side">
      <PartyMap v-if="listing && choosing" :class="{ alone: mapAlone }" :show small />
      <RulePictures v-if="starting" />
      <ObituaryPage v-else-if="show.beat.act === 'obituaries'" :show />
      <SeatList
        v-else-if="!choosing || (listing && !mapAlone) || beside"
        :class="{ 'in-full': listing }"
        :show
        tabindex="0"
      />
      <PlayerHand
        v-if="choosing && !listing"
        :class="{ beside }"
        :show
        :me="choosing"
        :ids="match.players.map(({ id }) => id)"
        :closed="party.closing"
        @choose="choose"
      />
      <div
        v-if="answer.length > 0"
        class="answer paper"
        role="log"
        aria-label="Case file"
        tabindex="0"
        @click="answer = []"
      >
        <p v-for="(line, place) in answer" :key="place">{{ line }}</p>
      </div>
      <p class="refusal trouble" role="alert">{{ refusal }}</p>
      <div class="foot" :class="{ settling }">
        <template v-if="!match.result">
          <RoleCard v-if="me" :lines="roleLines(show.cast, party.nights, me)" />
          <p v-else class="watching" role="status">You are watching this match, and can play the next.</p>
          <button
            v-if="choosing && face.phone && VIEWS[party.step]"
            class="btn"
            :aria-pressed="listing"
            @click="listing = !listing"
          >
            {{ VIEWS[party.step]![listing ? 0 : 1] }}
          </button>
        </template>
        <TableButtons v-else-if="told" @leave="leave" />
        <button v-else class="btn quiet" @click="live.skip">Skip to the end</button>
      </div>
      <CommandLine
        v-if="!face.phone"
        ref="commandLine"
        :take="takeLine"
        :preview="(line) => previewLine(line, match)"
        :placeholder="HINTS[party.step] ?? 'rematch, leave, help'"
      />
    </div>
  </div>
</template>

<style scoped>
.party-screen {
  --notice: 0.9375rem;
  display: grid;
  grid-template:
    'header side' auto 'board side' minmax(14rem, 1fr) 'facts side' minmax(7.6em, auto) / minmax(0, 1fr)
    clamp(17rem, 29vw, 30rem);
  gap: 0.4rem var(--gap);
  height: 100%;
  padding: var(--gap) var(--gap) var(--gap) 0;
  font-size: clamp(0.75rem, min(1.1vw, 1.9vh), 1.25rem);
}

.show-header {
  grid-area: header;
}

.party-board {
  grid-area: board;
}

.facts {
  display: grid;
  grid-area: facts;
  font-size: 0.85em;
}

.side {
  position: relative;
  display: flex;
  flex-direction: column;
  grid-area: side;
  gap: 0.4rem;
  min-height: 0;
}

.side > :is(.seat-list, .obituary-page, .player-hand:not(.beside), .rule-pictures) {
  flex: 1;
  overflow-y: auto;
}

.side > .party-map {
  flex: none;
  height: min(13rem, 32vh);
  border: 1px solid var(--line);
  font-size: 0.5rem;
}

.side > .party-map.alone {
  flex: 1;
  height: auto;
  font-size: 0.75rem;
}

.answer {
  position: absolute;
  inset: 0 0 auto;
  z-index: 4;
  max-height: 65%;
  padding: 0.6rem;
  overflow-y: auto;
  font-size: 0.875rem;
  white-space: pre-wrap;
}

.refusal {
  position: absolute;
  inset: auto 0 3.4rem;
  padding: 0.4rem;
  border: 1px solid;
  background: var(--night);
  font-size: 0.9375rem;
  pointer-events: none;
}

.refusal:empty {
  visibility: hidden;
}

.foot {
  position: relative;
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  font-size: 0.9375rem;
}

.watching {
  flex: 1;
  padding: 0.5rem;
  border: 1px solid var(--lamp);
  color: var(--lamp);
  font: 400 1rem/1.2 var(--font-label);
  text-align: center;
}

.foot > :deep(.btn) {
  flex: 1 0 auto;
}

.foot > .role-card + .btn {
  flex: 0 0 4.5rem;
}

.phone .party-screen {
  grid-template: 'header' auto 'facts' minmax(8.5rem, auto) 'side' minmax(0, 1fr) / minmax(0, 1fr);
  padding: 0.3rem 0.5rem 0.5rem;
  font-size: 0.875rem;
}

.phone .party-screen.choosing {
  grid-template-rows: auto 6rem minmax(0, 1fr);
}

.phone .facts {
  font-size: 0.68rem;
}

.phone .choosing .facts {
  overflow: hidden;
  font-size: 0.52rem;
}

@media (orientation: landscape) {
  .phone .party-screen,
  .phone .party-screen.choosing {
    grid-template: 'header side' auto 'facts side' minmax(0, 1fr) / minmax(0, 1fr) minmax(0, 1.1fr);
  }
}
</style>
