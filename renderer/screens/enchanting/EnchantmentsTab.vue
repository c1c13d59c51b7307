<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Sheet } from '#shared/views/sheet'
import { perform } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import ActivityDialog from '../../parts/seasons/ActivityDialog.vue'
import DeviceCard from './DeviceCard.vue'
import FamiliarCard from './FamiliarCard.vue'
import { formOf, type Work } from '../../parts/seasons/forms'
import ItemDialog from './ItemDialog.vue'
import RitualCard from './RitualCard.vue'
import TalismanCasting from './TalismanCasting.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const { data: view, error } = useQuery('enchanting.of', () => ({ who: sheet.id, at: saga.season }))
const { data: people } = useQuery('people.list', () => ({ at: saga.season }))
const magus = computed(() => Object.keys(sheet.arts).length > 0)
const work = shallowRef<Work>()
const entering = ref(false)

const parts = [{ material: 'wood', size: 'small' }]
const STARTS: Work[] = [
  { kind: 'charge' },
  { kind: 'lesser', parts },
  { kind: 'openItem', parts },
  { kind: 'instil' },
  { kind: 'attune' },
  { kind: 'investigate' },
]
</script>

<template>
  <ErrorNotice :error />
  <template v-if="view">
    <div class="columns">
      <div class="stack">
        <section v-if="magus" class="card">
          <h2>Plan enchanting</h2>
          <div class="row starts">
            <button v-for="start in STARTS" :key="start.kind" class="button small" @click="work = start">
              {{ formOf(start.kind).title }}
            </button>
          </div>
        </section>
        <section
          v-if="view.projects.length || view.planned.length"
          class="card stack tight"
          aria-label="In hand"
        >
          <h2>In hand</h2>
          <div v-for="{ label, points, needed, resume } in view.projects" :key="label" class="row">
            <span>{{ label }}</span>
            <progress class="push" :value="points" :max="needed" :aria-label="label" />
            <span class="nowrap">{{ points }} of {{ needed }} points</span>
            <button class="button small" @click="work = resume as Work">Carry on</button>
          </div>
          <p v-for="{ season, title } in view.planned" :key="season">
            <RouterLink to="/seasons">{{ saga.label(season) }}</RouterLink> {{ title }}
            <span class="tag plain">planned</span>
          </p>
        </section>
        <DeviceCard v-for="device in view.devices" :key="device.id" :device>
          <TalismanCasting v-if="view.talisman?.id === device.id" :talisman="view.talisman" :device />
          <p v-if="device.holder !== sheet.id" class="notice">Held by {{ device.holderName }}.</p>
          <template v-if="magus" #actions>
            <button
              v-if="device.powers.some(({ unknown }) => unknown)"
              class="button small"
              @click="work = { kind: 'investigate', item: device.id }"
            >
              Investigate it
            </button>
            <button
              v-if="device.kind === 'invested'"
              class="button small"
              @click="work = { kind: 'instil', item: device.id }"
            >
              Instil an effect
            </button>
            <button
              v-if="view.talisman?.id === device.id"
              class="button small"
              @click="work = { kind: 'openTalisman', pawns: 1 }"
            >
              Open further
            </button>
          </template>
        </DeviceCard>
        <EmptyState
          v-if="!view.devices.length"
          title="No magic items"
          :text="
            magus
              ? 'Plan a season to make one, or enter one that was found or given.'
              : 'Enter one that was found or given.'
          "
        />
        <FamiliarCard
          v-if="magus || view.familiar"
          :who="sheet.id"
          :familiar="view.familiar"
          @work="work = $event"
        />
      </div>
      <div class="stack">
        <section class="card stack tight">
          <h2>Found, bought or given</h2>
          <p class="muted">An item that takes nobody’s season.</p>
          <p><button class="button small" @click="entering = true">Enter an item</button></p>
        </section>
        <RitualCard :who="sheet.id" :magus :ritual="view.ritual" @work="work = $event" />
      </div>
    </div>
    <ActivityDialog
      v-if="work"
      movable
      :who="sheet.id"
      :activity="{ ...work, who: sheet.id }"
      :season="saga.tense === 'past' ? saga.season : view.nextFree"
      :rows="people ?? []"
      :submit="(filling) => perform('seasons.fill', filling)"
      @close="work = undefined"
    />
    <ItemDialog v-if="entering" action="enter" :holder="sheet.id" @close="entering = false" />
  </template>
</template>

<style scoped>
.starts {
  gap: 6px;
}
progress {
  width: 90px;
  accent-color: var(--accent);
}
</style>
