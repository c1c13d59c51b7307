<!-- What would come out differently after a change to the past. It is worked out again at every tick. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, reactive, ref } from 'vue'
import type { Difference, Ticks } from '#shared/contract/mending'
import { capitalised, counted, listed, matches } from '#shared/words'
import { useQuery } from '../query'
import type { Question } from '../stores/review'
import { useSaga } from '../stores/saga'
import AppDialog from '../ui/AppDialog.vue'
import DataTable from '../ui/DataTable.vue'
import ErrorNotice from '../ui/ErrorNotice.vue'
import WarningList from '../ui/WarningList.vue'
import DifferenceRow from './DifferenceRow.vue'
import NetResult from './NetResult.vue'

/** So many can be read at a glance. */
const FEW = 8
const PAUSE_MILLISECONDS = 500

const { first, seed, change, answer } = defineProps<Question>()
const saga = useSaga()

const { kept, dice, choices } = reactive<Omit<Ticks, 'seed'>>({ kept: {}, dice: {}, choices: {} })
// Notes change no outcome, so typing one asks nothing.
const { data, error } = useQuery('mend.preview', () =>
  Object.keys({ ...kept, ...dice, ...choices }).length
    ? { change, seed, dice, choices, kept: Object.fromEntries(Object.keys(kept).map((key) => [key, ''])) }
    : null,
)
const review = computed(() => data.value ?? first)
const taken = computed(() => review.value.differences.filter(({ key }) => !(key in kept)).length)
const all = computed(() => [
  ...review.value.own.map((difference) => ({ difference, own: true })),
  ...review.value.differences
    .toSorted((a, b) => Number(b.grave) - Number(a.grave))
    .map((difference) => ({ difference, own: false })),
])

/** Whether she has asked the app to roll the dice that she has not typed. Until then no outcome is told. */
const rolled = ref(false)
const isWaiting = ({ key, rolls }: Difference): boolean =>
  !rolled.value && !(key in kept) && rolls.some(({ typed }) => !typed)
const waiting = computed(() => all.value.some(({ difference }) => isWaiting(difference)))

const sought = ref('')
const isSought = ({ season, summary, before, after }: Difference): boolean =>
  matches([saga.label(season), summary, ...before, ...after].join(' '), sought.value)
const found = computed(() =>
  all.value.filter(({ difference }) => (waiting.value ? difference.rolls.length : isSought(difference))),
)
const gist = computed(() => {
  const { differences } = review.value
  const grave = differences.filter((one) => one.grave).length
  const count = `${counted(differences.length, 'entry differs', 'entries differ')}.`
  return grave
    ? `${count} More than a figure is at stake in the first${grave > 1 ? ` ${grave}` : ''}.`
    : `${count} Only figures change.`
})
const reach = computed(() => {
  const names = review.value.seasons.map((season) => saga.label(season))
  return names.length > FEW ? `from ${names[0]} to ${names.at(-1)}` : listed(names)
})
const description = computed(() =>
  first.differences.length
    ? `${capitalised(first.label)}. The dice are those that were thrown. Untick what should stand as played.`
    : `${capitalised(first.label)}. Nothing has been changed yet.`,
)
const action = computed(() =>
  waiting.value
    ? 'Roll the rest'
    : taken.value
      ? `Take ${counted(taken.value, 'change')}`
      : review.value.differences.length
        ? 'Leave the rest as played'
        : 'Make the change',
)

/** A press that rolled the dice leaves the review open, so that she sees how they fell. */
let isRolling = false
const submit = (): void => {
  isRolling = waiting.value
  if (isRolling) rolled.value = true
  else answer({ seed, kept, dice, choices })
}
const close = (): void => {
  if (!isRolling) answer(null)
  isRolling = false
}

const keep = ({ key }: Difference, note: string | undefined): void => {
  if (note === undefined) delete kept[key]
  else kept[key] = note
}
const tickable = computed(() => found.value.flatMap(({ difference, own }) => (own ? [] : difference.key)))
const tickFound = (): void => {
  for (const key of sought.value ? tickable.value : Object.keys(kept)) delete kept[key]
}
/** Keys that were typed ahead, for the next cell, must not untick or take a review that she has not seen. */
let deafUntil = performance.now() + PAUSE_MILLISECONDS
const ignoreTypedAhead = (event: KeyboardEvent): void => {
  if (performance.now() > deafUntil || event.key === 'Escape') return
  deafUntil = performance.now() + PAUSE_MILLISECONDS
  event.preventDefault()
  event.stopPropagation()
}
useEventListener('keydown', ignoreTypedAhead, { capture: true })
useEventListener('input', () => (deafUntil = 0), { capture: true })

/** Enter in a die enters that die. It does not take the review. */
const enterDie = (event: KeyboardEvent): void => {
  if (!(event.target instanceof HTMLInputElement) || event.target.type === 'checkbox') return
  if (!event.target.closest('.dice-input, [role="group"]')) return
  event.preventDefault()
  event.target.dispatchEvent(new Event('change'))
}
</script>

<template>
  <AppDialog wide title="What would come out differently" :description :action :submit @close="close">
    <ErrorNotice :error />
    <p v-if="review.seasons.length > 1" class="notice">
      This takes {{ review.seasons.length }} seasons: {{ reach }}.
    </p>
    <p v-if="waiting" class="notice" role="status">
      Dice are needed that were never thrown. Type them, or have them rolled, to see what follows.
    </p>
    <div v-else-if="first.differences.length > FEW" class="row spread">
      <p role="status">{{ gist }}</p>
      <input
        v-model="sought"
        type="search"
        aria-label="Find among the differences"
        placeholder="A name, a year or a subject"
        @keydown.enter.prevent
      />
    </div>
    <div class="sides" :class="{ whole: waiting }" @keydown.enter.exact="enterDie">
      <section class="stack tight" aria-label="Entries">
        <h3>Entries</h3>
        <WarningList v-if="!waiting" :warnings="review.warnings" />
        <DataTable
          label="Differences"
          bare
          unfiltered
          :rows="found"
          :row-key="({ difference, own }) => `${own} ${difference.key}`"
          :columns="[{ label: 'Difference', id: 'difference' }]"
        >
          <template #difference="{ row: { difference, own } }">
            <DifferenceRow
              v-model:dice="dice[difference.key]"
              v-model:choices="choices[difference.key]"
              :difference
              :own
              :waiting="isWaiting(difference)"
              :note="own ? undefined : kept[difference.key]"
              @keep="keep(difference, $event)"
            />
          </template>
        </DataTable>
        <p v-if="sought && !found.length" class="muted">None of them mentions “{{ sought }}”.</p>
      </section>
      <section v-if="!waiting" class="stack tight net" aria-label="Today">
        <h3>The net result today</h3>
        <NetResult v-if="review.net.length" :net="review.net" />
        <p v-else class="muted">Everyone and everything ends up as it is now.</p>
      </section>
    </div>
    <template v-if="!waiting && review.differences.length" #actions>
      <button type="button" class="button" @click="tickFound">Tick {{ sought ? 'these' : 'all' }}</button>
      <button type="button" class="button" @click="tickable.forEach((key) => (kept[key] ??= ''))">
        Untick {{ sought ? 'these' : 'all' }}
      </button>
    </template>
  </AppDialog>
</template>

<style scoped>
.sides {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 280px;
  align-items: start;
  gap: 16px;
}
.sides.whole {
  grid-template-columns: minmax(0, 1fr);
}
.net {
  padding-left: 16px;
  border-left: 1px solid var(--line);
}
.data-table :deep(.long) {
  max-height: calc(93vh - 290px);
}
[type='search'] {
  width: 220px;
}
</style>
