<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { LabView } from '#shared/contract/laboratory'
import { LAB_SCORES } from '#shared/lab'
import { signed } from '#shared/words'
import { run } from '../../commands'
import EmptyState from '../../ui/EmptyState.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import EventDialog from '../../ui/form/EventDialog.vue'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import DataTable from '../../ui/DataTable.vue'
import LabDialog from './LabDialog.vue'

const SCORES = Object.keys(LAB_SCORES) as (keyof typeof LAB_SCORES)[]

const saga = useSaga()
const { data: labs, error } = useQuery('lab.list', () => ({ at: saga.season }))
const { data: texts } = useQuery('rules.options', () => ({ from: 'shorthand', at: saga.season }))
const editing = shallowRef<{ view?: LabView }>()
const marking = ref(false)
const unmark = (book: string): unknown =>
  run('journal.record', { event: { kind: 'shorthand', book, on: false }, at: saga.season })
</script>

<template>
  <ErrorNotice :error />
  <section v-if="labs?.length" class="card">
    <header class="row spread">
      <h2>Laboratories</h2>
      <div class="row">
        <RouterLink class="button small" to="/covenant/design-a-spell">Design a spell</RouterLink>
        <button class="button small" @click="editing = {}">Add a laboratory</button>
      </div>
    </header>
    <DataTable
      label="Laboratories"
      :rows="labs"
      :row-key="(view) => view.id ?? view.lab.owner ?? ''"
      :columns="[
        { label: 'Laboratory', id: 'lab', value: (view) => view.lab.name, class: 'wraps' },
        { label: 'Used by', id: 'owner', value: (view) => view.owner, class: 'wraps' },
        ...SCORES.map((id) => ({
          label: LAB_SCORES[id].replace('General ', ''),
          id,
          value: (view: LabView) => view.scores[id].value,
          number: true,
        })),
      ]"
    >
      <template #lab="{ row: view }">
        <button class="row-link" @click="editing = { view }">{{ view.lab.name }}</button>
        <p class="muted small">
          {{ view.specializations.map(({ label, value }) => `${label} ${signed(value)}`).join(', ') }}
          {{ view.id ? '' : 'Standard' }}
        </p>
        <WarningList class="small" :warnings="view.warnings" />
      </template>
      <template #owner="{ row: view }">
        <RouterLink v-if="view.owner" :to="`/characters/${view.lab.owner}/laboratory`">{{
          view.owner
        }}</RouterLink>
        <span v-else class="muted">Spare</span>
      </template>
      <template v-for="id in SCORES" :key="id" #[id]="{ row }"
        ><TotalValue :total="row.scores[id]" sign /></template
    ></DataTable>
  </section>
  <EmptyState
    v-else-if="labs"
    title="No laboratories yet"
    text="Every magus you add is taken to have a standard one. You can also describe one that stands empty."
  >
    <button class="button primary" @click="editing = {}">Add a laboratory</button>
  </EmptyState>
  <section v-if="texts && labs?.length" class="card">
    <header class="row spread">
      <h2>Lab Texts in shorthand</h2>
      <button class="button small" @click="marking = true">Mark a text</button>
    </header>
    <p class="muted">
      {{
        texts.length
          ? 'Only their authors and assistants can follow these, until they are written up or decoded.'
          : 'None. A magus’s own notes come here as they are made. Mark any that were found in a story.'
      }}
    </p>
    <ul class="bare-list texts">
      <li v-for="{ value, label, detail } in texts" :key="value">
        <span
          >{{ label }} <span class="muted small">{{ detail }}</span></span
        >
        <button class="button small quiet" :aria-label="`Unmark ${label}`" @click="unmark(value)">
          Unmark
        </button>
      </li>
    </ul>
  </section>
  <LabDialog v-if="editing" :view="editing.view" @close="editing = undefined" />
  <EventDialog
    v-if="marking"
    title="Mark a Lab Text as shorthand"
    :event="{ kind: 'shorthand' }"
    @close="marking = false"
  />
</template>

<style scoped>
.texts > li {
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: 3px 0;
  border-bottom: 1px solid var(--line);
}
</style>
