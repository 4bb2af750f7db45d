<script setup lang="ts">
import type { Diagnostics } from '@shared/network/status'
import { useTimeoutPoll } from '@vueuse/core'
import { shallowRef } from 'vue'
import { ask, copyText } from '../../bridge'
import { useLan } from '../../stores/lan'
import { useSettings } from '../../stores/settings'
import NoirDialog from '../NoirDialog.vue'
import NetworkFindings from './NetworkFindings.vue'
import NetworkTraffic from './NetworkTraffic.vue'
import OneLineForm from './OneLineForm.vue'

const REFRESH_MS = 1000

const lan = useLan()
const settings = useSettings()
const diagnostics = shallowRef<Diagnostics | null>(null)

async function refresh() {
  const reply = await ask('lan:diagnostics')
  if (reply.ok) diagnostics.value = reply.value
}
useTimeoutPoll(refresh, REFRESH_MS, { immediateCallback: true })

const connect = (address: string) => ask('lan:connect', address)
const setPassphrase = (passphrase: string | null) => ask('lan:passphrase', passphrase)
</script>

<template>
  <NoirDialog title="Network diagnostics" width="50rem">
    <div class="stack">
      <NetworkFindings v-if="diagnostics" :findings="diagnostics.findings" :platform="diagnostics.platform" />
      <div class="halves">
        <section class="stack" aria-labelledby="by-address">
          <h3 id="by-address" class="label">Reach a friend by address</h3>
          <p v-if="lan.network.addresses.length === 0" class="muted">You have no address at the moment.</p>
          <p v-else class="row">
            <span class="muted">Yours:</span>
            <button
              v-for="address in lan.network.addresses"
              :key="address"
              class="address"
              :aria-label="`Copy your address, ${address}`"
              title="Copy"
              @click="copyText(address, 'Your address is on the clipboard.')"
            >
              {{ address }}
            </button>
          </p>
          <OneLineForm
            label="A friend’s address"
            placeholder="192.168.1.20"
            action="Connect"
            done="Calling. They will appear on the roster if they answer."
            :send="connect"
          />
        </section>
        <section class="stack" aria-labelledby="private-game">
          <h3 id="private-game" class="label">Private game</h3>
          <p v-if="lan.network.private" class="row">
            On: only your passphrase sees you.
            <button class="btn small" :disabled="lan.atStake" @click="setPassphrase(null)">Go public</button>
          </p>
          <p v-else class="muted">Players who share a passphrase see only each other.</p>
          <OneLineForm
            label="Passphrase"
            action="Go private"
            done="Give your friends the same passphrase."
            secret
            :send="setPassphrase"
          />
        </section>
      </div>
      <NetworkTraffic v-if="diagnostics && lan.network.state !== 'off'" :diagnostics />
    </div>
    <template #actions>
      <label class="tick">
        <input
          type="checkbox"
          :checked="settings.values.discovery"
          @change="settings.change({ discovery: !settings.values.discovery })"
        />
        Look for players on this network
      </label>
      <button
        class="btn primary"
        :disabled="!diagnostics"
        @click="copyText(diagnostics!.report, 'The report is on the clipboard.')"
      >
        Copy the report
      </button>
    </template>
  </NoirDialog>
</template>

<style scoped>
.halves {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
  gap: 1rem 1.5rem;
  font-size: 0.8125rem;
}

.halves .stack {
  gap: 0.4rem;
}

.halves p {
  min-height: 1.75rem;
  align-content: center;
}

h3 {
  color: var(--accent);
}

.address {
  border-bottom: 1px dashed var(--edge);
  font-size: 1rem;
  font-weight: 700;
}

.address:hover {
  color: var(--accent);
}

.tick {
  margin-right: auto;
  font-size: 0.875rem;
}
</style>
