<!-- What someone missed while the saga went on, to be filled in, and the page to send their player. -->
<script setup lang="ts">
import { computed, ref, shallowRef, watch } from 'vue'
import { type Season, yearOf } from '#shared/season'
import type { Offer } from '#shared/views/seasons'
import type { Sheet } from '#shared/views/sheet'
import { perform, toastError } from '../../commands'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import ActivityDialog from '../../parts/seasons/ActivityDialog.vue'
import CellEditor, { type Then } from '../../parts/seasons/CellEditor.vue'
import type { Filling } from '../../parts/seasons/filling'
import BriefingCard from './BriefingCard.vue'
import MissedRoll from './MissedRoll.vue'

const { sheet } = defineProps<{ sheet: Sheet }>()
const saga = useSaga()
const { data: lag, error } = useQuery('mend.lag', () => ({ who: sheet.id }))
const typing = ref<Season>()
const rolling = ref<Season>()
const form = shallowRef<Omit<Filling, 'activity'> & Partial<Filling>>()
const { data: grid } = useQuery('seasons.grid', () => ({
  year: yearOf(form.value?.season ?? typing.value ?? saga.current),
}))

const missed = computed(() =>
  [
    ...(lag.value?.seasons ?? []).map((season) => ({ season, roll: false })),
    ...(lag.value?.agingRolls ?? []).map((season) => ({ season, roll: true })),
  ].sort((a, b) => a.season - b.season),
)
/** The page begins where the gap did, also once that has been filled. */
const since = ref<Season>()
watch(lag, (now) => (since.value ??= now && (missed.value[0]?.season ?? saga.current - 4)))

// She may type faster than the saga answers, so the next box opens at once and the seasons go in by turns.
let queue: Promise<unknown> = Promise.resolve()
const take = (season: Season, find: () => Promise<Offer | undefined>, then: Then): void => {
  const at = { who: sheet.id, season }
  typing.value = then === 'Form' ? undefined : lag.value?.seasons.find((later) => later > season)
  const fill = async (): Promise<unknown> => {
    const offer = await find()
    const filling = offer && { ...at, activity: offer.activity, replaces: offer.joins }
    if (filling && !offer.incomplete && then !== 'Form') return perform('seasons.fill', filling)
    form.value = filling ?? at
  }
  queue = queue.then(fill).catch(toastError)
}
</script>

<template>
  <ErrorNotice :error />
  <div v-if="lag" class="columns">
    <section class="card stack" aria-label="Missed">
      <h2>Missed</h2>
      <p class="muted">
        {{
          missed.length
            ? 'Each season uses the scores and the books of its own date.'
            : `${sheet.name} has missed no season and no aging roll.`
        }}
      </p>
      <ul class="bare-list">
        <li v-for="{ season, roll } in missed" :key="`${season} ${roll}`">
          <span class="muted nowrap">{{ saga.label(season) }}</span>
          <button
            v-if="roll"
            class="button"
            :aria-label="`Aging roll of ${saga.label(season)}`"
            @click="rolling = season"
          >
            Aging roll…
          </button>
          <CellEditor
            v-else-if="typing === season"
            :who="sheet.id"
            :season
            :label="`${sheet.name}, ${saga.label(season)}`"
            start=""
            :verbs="grid?.verbs ?? []"
            @take="(find, then) => take(season, find, then)"
            @leave="typing = undefined"
            @blur="typing = undefined"
          />
          <button
            v-else
            class="button"
            :aria-label="`Fill in ${saga.label(season)}`"
            @click="typing = season"
          >
            Fill in…
          </button>
        </li>
      </ul>
    </section>
    <BriefingCard v-if="since !== undefined" v-model="since" :sheet />
  </div>
  <MissedRoll v-if="rolling !== undefined" :sheet :season="rolling" @close="rolling = undefined" />
  <ActivityDialog
    v-if="form"
    v-bind="form"
    :rows="grid?.rows ?? []"
    :submit="(filling) => perform('seasons.fill', filling)"
    @close="form = undefined"
  />
</template>

<style scoped>
.columns {
  grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
  align-items: start;
}
li {
  display: grid;
  grid-template-columns: 96px minmax(0, 1fr);
  align-items: center;
  gap: 8px;
  padding-block: 5px;
  border-top: 1px solid var(--line);
}
li > .button {
  justify-self: start;
}
</style>
