<!-- What a year went without, to be settled as at its end, or waived. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Owed } from '#shared/contract/owed'
import { lastSeasonOf, yearOf } from '#shared/season'
import { untold } from '#shared/unthrown'
import { YearEndDraft } from '#shared/views/year-end'
import { perform } from '../../commands'
import AgingTable from '../../parts/year-end/AgingTable.vue'
import { vDiceKeys } from '../../parts/year-end/dice-keys'
import ItemTable from '../../parts/year-end/ItemTable.vue'
import { type Counting, editsBy } from '../../parts/year-end/pass'
import RollRest from '../../parts/year-end/RollRest.vue'
import YearRows from '../../parts/year-end/YearRows.vue'
import { useQuery } from '../../query'
import AppDialog from '../../ui/AppDialog.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'

const WITH_TABLES = ['harvest', 'aging', 'visUpkeep', 'visWages']

const { year, owed } = defineProps<{ year: number; owed: readonly Owed[] }>()
const emit = defineEmits<{ close: [] }>()
const draft = shallowRef(YearEndDraft.parse({ year, seed: crypto.randomUUID() }))
const { data, error, reload } = useQuery('owed.preview', () => ({ draft: draft.value }))
const { data: doctors } = useQuery('rules.options', () => ({ from: 'doctors', at: lastSeasonOf(year) }))

const items = computed(() => data.value?.map((item) => untold(item, draft.value.rolled)) ?? [])
const aging = computed(() => items.value.filter(({ kind }) => kind === 'aging'))
const others = computed(() => items.value.filter(({ kind }) => !WITH_TABLES.includes(kind)))
const edits = editsBy((changes) => (draft.value = { ...draft.value, ...changes(draft.value) }))
const pass = computed((): Counting => ({
  ...edits,
  draft: draft.value,
  doctors: doctors.value ?? [],
  settled: reload,
}))

const waive = async (which: { year?: number; keys?: string[] }): Promise<void> => {
  await perform('owed.waive', which)
  emit('close')
}
const years = computed(() => new Set(owed.map(({ season }) => yearOf(season))).size)
const ticked = computed(() =>
  owed
    .filter(({ season, key }) => yearOf(season) === year && !draft.value.skipped.includes(key))
    .map(({ key }) => key),
)
</script>

<template>
  <AppDialog
    wide
    :title="`Owed for ${year}`"
    description="Each is entered at its own date. Type the table’s dice, or they are rolled. Untick what should stay owed."
    action="Settle"
    :submit="() => perform('owed.settle', { draft })"
    @close="emit('close')"
  >
    <ErrorNotice :error />
    <YearRows :pass :items kind="harvest" title="Vis harvest" subject="Source" sum="gathered" />
    <section v-if="aging.length" v-dice-keys="() => pass" class="card">
      <header class="row spread">
        <h2>Aging</h2>
        <RollRest :pass :items="aging" />
      </header>
      <AgingTable :pass :items="aging" />
    </section>
    <YearRows :pass :items kind="visUpkeep" title="Standing costs" subject="What for" sum="spent" />
    <YearRows :pass :items kind="visWages" title="Wages and service pay" subject="Owed to" sum="newly owed" />
    <section v-if="others.length" class="card">
      <ItemTable :pass :items="others" label="Also owed" />
    </section>
    <template #actions="{ attempt }">
      <button type="button" class="button" @click="attempt(() => waive({ year, keys: ticked }))">
        Waive the ticked
      </button>
      <button v-if="years > 1" type="button" class="button" @click="attempt(() => waive({}))">
        Waive all {{ years }} years
      </button>
    </template>
  </AppDialog>
</template>
