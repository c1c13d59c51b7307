<!-- What would come out differently after a change to the past. It is worked out again at every tick. -->
<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import type { Difference, Review } from '#shared/contract/mending'
import type { Dice, Faces } from '#shared/dice'
import { capitalised, counted, matches } from '#shared/words'
import AppDialog from '../ui/AppDialog.vue'
import ErrorNotice from '../ui/ErrorNotice.vue'
import { useQuery } from '../query'
import { useSaga } from '../stores/saga'
import DifferenceRow from './DifferenceRow.vue'
import type { Mend } from '../stores/review'
import DataTable from '../ui/DataTable.vue'

/** So many can be read at a glance. */
const FEW = 8

const { mend, first, answer } = defineProps<{
  mend: Mend
  /** The review with everything ticked. */
  first: Review
  answer: (ticked: Mend | null) => void
}>()
const saga = useSaga()

const kept = reactive<Record<string, string>>({})
const dice = reactive<Record<string, Dice>>({})
const ticked = computed((): Mend => ({ ...mend, kept, dice }))
// Notes change no outcome, so typing one asks nothing.
const { data: review, error } = useQuery('mend.preview', () =>
  Object.keys({ ...kept, ...dice }).length
    ? { ...ticked.value, kept: Object.fromEntries(Object.keys(kept).map((key) => [key, ''])) }
    : null,
)
const differences = computed(() => (review.value ?? first).differences)
const taken = computed(() => differences.value.filter(({ key }) => !(key in kept)).length)

/** Whether more than a figure is at stake: a spell, a life, a broken rule or a die to throw. */
const isGrave = ({ fate, undoes, warnings, rolls }: Difference): boolean =>
  fate === 'removed' || undoes.length + warnings.length + rolls.length > 0
const sought = ref('')
const found = computed(() =>
  differences.value
    .filter(({ season, summary, before, after }) =>
      matches([saga.label(season), summary, ...before, ...after].join(' '), sought.value),
    )
    .toSorted((a, b) => Number(isGrave(b)) - Number(isGrave(a))),
)
const gist = computed(() => {
  const grave = differences.value.filter(isGrave).length
  const all = `${counted(differences.value.length, 'entry differs', 'entries differ')}.`
  return grave
    ? `${all} More than a figure is at stake in the first${grave > 1 ? ` ${grave}` : ''}.`
    : `${all} Only figures change.`
})

const keep = ({ key }: Difference, note: string | undefined): void => {
  if (note === undefined) delete kept[key]
  else kept[key] = note
}
const throwDie = ({ key }: Difference, purpose: string, faces: Faces | undefined): void => {
  const { [purpose]: earlier, ...others } = dice[key] ?? {}
  dice[key] = faces ? { ...others, [purpose]: faces } : others
}
const tickFound = (): void => {
  for (const key of sought.value ? found.value.map((one) => one.key) : Object.keys(kept)) delete kept[key]
}
</script>

<template>
  <AppDialog
    wide
    title="What would come out differently"
    :description="`${capitalised(first.label)}. The dice are those that were thrown. Untick what should stand as played.`"
    :action="taken ? `Take ${counted(taken, 'change')}` : 'Leave the rest as played'"
    :submit="() => answer(ticked)"
    @close="answer(null)"
  >
    <ErrorNotice :error />
    <div v-if="first.differences.length > FEW" class="row spread">
      <p role="status">{{ gist }}</p>
      <input
        v-model="sought"
        type="search"
        aria-label="Find among the differences"
        placeholder="A name, a year or a subject"
        @keydown.enter.prevent
      />
    </div>
    <DataTable
      label="Differences"
      bare
      unfiltered
      :rows="found"
      :row-key="(row) => row.key"
      :columns="[{ label: 'Difference', id: 'difference' }]"
    >
      <template #difference="{ row: difference }"
        ><DifferenceRow
          :difference
          :note="kept[difference.key]"
          :dice="dice[difference.key]"
          @keep="keep(difference, $event)"
          @throw="(purpose, faces) => throwDie(difference, purpose, faces)" /></template
    ></DataTable>
    <p v-if="sought && !found.length" class="muted">None of them mentions “{{ sought }}”.</p>
    <template #actions>
      <button type="button" class="button" @click="tickFound">Tick {{ sought ? 'these' : 'all' }}</button>
      <button type="button" class="button" @click="found.forEach(({ key }) => (kept[key] ??= ''))">
        Untick {{ sought ? 'these' : 'all' }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.data-table :deep(.long) {
  max-height: calc(93vh - 260px);
}
[type='search'] {
  width: 220px;
}
</style>
