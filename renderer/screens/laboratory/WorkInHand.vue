<!-- Someone's unfinished projects, original research and fixed Arcane Connections. -->
<script setup lang="ts">
import { shallowRef } from 'vue'
import type { Activity } from '#shared/activities'
import type { Bench } from '#shared/contract/laboratory'
import { BREAKTHROUGH_NAMES } from '#shared/lab'
import { counted } from '#shared/words'
import { run } from '../../commands'
import EventDialog from '../../ui/form/EventDialog.vue'
import type { Values } from '../../ui/form/values'
import XpBar from '../../ui/XpBar.vue'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'

const { who } = defineProps<{ bench: Bench; who: string }>()
const emit = defineEmits<{ plan: [activity: Activity] }>()
const saga = useSaga()

const researching = shallowRef<Values>()
const drop = (list: 'projects' | 'research' | 'connections', key: string, reason: string): unknown =>
  run('journal.record', {
    event: { kind: 'sheet', who, puts: [{ list, key, value: null }], reason: reason.slice(0, 200) },
    at: saga.season,
  })
</script>

<template>
  <section class="card">
    <header class="row spread">
      <h2>Work in hand</h2>
      <button class="button small" @click="researching = {}">Begin original research</button>
    </header>
    <table v-if="bench.projects.length || bench.research.length" class="table" aria-label="Work in hand">
      <tbody>
        <tr v-for="{ key, label, points, needed, resume } in bench.projects" :key>
          <td>{{ label }}</td>
          <td class="number">
            {{ points }} of {{ needed }}
            <XpBar :progress="{ score: 0, extra: points, step: needed }" unit="points" />
          </td>
          <td class="number">
            <button class="button small" :aria-label="`Go on: ${label}`" @click="emit('plan', resume)">
              Go on
            </button>
            <button
              class="button small quiet"
              :aria-label="`Abandon: ${label}`"
              @click="drop('projects', key, `Abandoned: ${label}`)"
            >
              Abandon
            </button>
          </td>
        </tr>
        <tr v-for="{ key, title, size, points, needed, insights, trials } in bench.research" :key>
          <td>
            {{ title }}
            <span class="tag plain"
              >{{ BREAKTHROUGH_NAMES[size] }} Breakthrough{{ points < needed ? '' : ', made' }}</span
            >
            <p v-if="insights" class="muted small">
              {{ counted(insights, 'insight') }} to make into an effect
            </p>
            <p
              v-for="{ effect } in trials.filter(({ stage }) => stage === 'discovered')"
              :key="effect"
              class="small"
            >
              A discovery waits ({{ effect }}).
              <button class="link" @click="emit('plan', { kind: 'stabilize', who, research: title })">
                Stabilize it
              </button>
            </p>
          </td>
          <td class="number">
            {{ points }} of {{ needed }}
            <XpBar :progress="{ score: 0, extra: Math.min(points, needed), step: needed }" unit="points" />
          </td>
          <td class="number">
            <button
              class="button small"
              :aria-label="`Change: ${title}`"
              @click="researching = { title, size, points, needed }"
            >
              Change
            </button>
            <button
              class="button small quiet"
              :aria-label="`Abandon: ${title}`"
              @click="drop('research', key, `Abandoned: ${title}`)"
            >
              Abandon
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else class="muted">
      Nothing is under way. Work of several seasons shows here once its first is played.
    </p>
  </section>
  <section v-if="bench.connections.length" class="card">
    <h2>Fixed Arcane Connections</h2>
    <DataTable
      label="Fixed Arcane Connections"
      bare
      :rows="bench.connections"
      :row-key="(row) => row.key"
      :columns="[
        { label: 'To', value: (row) => row.to },
        { label: 'Fixed', text: (row) => saga.label(row.fixed), class: 'muted' },
        { label: 'Remove', id: 'remove', number: true },
      ]"
    >
      <template #remove="{ row: { key, to } }"
        ><button
          class="button small quiet"
          :aria-label="`Remove the connection to ${to}`"
          @click="drop('connections', key, `Lost the connection to ${to}`)"
        >
          Remove
        </button></template
      ></DataTable
    >
  </section>
  <EventDialog
    v-if="researching"
    title="Original research"
    :event="{ ...researching, kind: 'research', who }"
    @close="researching = undefined"
  />
</template>
