<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Activity } from '#shared/activities'
import { cellKey, type Order, ORDER_LIMITS } from '#shared/orders'
import { yearOf } from '#shared/season'
import type { Cell } from '#shared/views/seasons'
import ActivityDialog from '../parts/seasons/ActivityDialog.vue'
import type { Filling } from '../parts/seasons/filling'
import SeasonGrid from '../parts/seasons/SeasonGrid.vue'
import { useQuery } from '../query'
import { useSaga } from '../stores/saga'
import ErrorNotice from '../ui/ErrorNotice.vue'
import AdventureList from './AdventureList.vue'
import AgingDice from './AgingDice.vue'
import { useTurn } from './turn'

type Spot = Pick<Order, 'who' | 'season'>

const saga = useSaga()
const turn = useTurn()
const { data: grid, error } = useQuery('seasons.grid', () => ({ year: saga.year }))
const own = new Set(turn.facts.people.map(({ id }) => id))
const ahead = computed(() => saga.year - yearOf(saga.current))
const moveBy = (years: number): void => saga.goTo(saga.season + 4 * years)

const seconds = computed(() => turn.work.orders.filter(({ second }) => second))
const choosing = shallowRef<Spot & { activity?: Activity }>()
const mayHaveSecond = (cell?: Cell): boolean => cell?.status === 'plan'
const choose = ({ who, season }: Spot): void => {
  const activity = seconds.value.find((order) => cellKey(order) === cellKey({ who, season }))?.otherwise
  choosing.value = { who, season, activity }
}
const setSecond = ({ who, season, activity }: Spot & Partial<Filling>): void =>
  turn.change((host) => host.setSecond({ who, season }, activity))
</script>

<template>
  <AdventureList v-if="turn.facts.adventures.length" />
  <div class="row spread">
    <h2>Seasons of {{ saga.year }}</h2>
    <div class="row">
      <button v-if="ahead" class="button small" @click="moveBy(-1)">‹ {{ saga.year - 1 }}</button>
      <button v-if="ahead < ORDER_LIMITS.years - 1" class="button small" @click="moveBy(1)">
        {{ saga.year + 1 }} ›
      </button>
    </div>
    <p class="muted hint">
      Choose a season, and pick from what is offered or type it, as in “read ig”, “taught” or “invent”.
    </p>
  </div>
  <ErrorNotice :error />
  <SeasonGrid v-if="grid?.rows.some(({ id }) => own.has(id))" :grid :only="own">
    <template #actions="{ who, cell }">
      <button
        class="button small"
        :disabled="!mayHaveSecond(cell)"
        @click="cell && choose({ who, season: cell.season })"
      >
        Second choice…
      </button>
    </template>
  </SeasonGrid>
  <p v-else-if="grid" class="notice">None of your characters is at the covenant in {{ grid.year }}.</p>
  <section v-if="seconds.length" class="card stack tight">
    <h2>Second choices</h2>
    <p v-for="order in seconds" :key="cellKey(order)" class="row spread">
      <span
        ><b>{{ order.name }}, {{ saga.label(order.season) }}:</b> {{ order.title }}, or else
        {{ order.second }}</span
      >
      <button class="button small" @click="setSecond({ who: order.who, season: order.season })">
        Remove
      </button>
    </p>
  </section>
  <AgingDice v-if="turn.facts.aging.length" />
  <p><RouterLink class="button primary" to="/send">Send orders…</RouterLink></p>
  <ActivityDialog
    v-if="choosing && grid"
    v-bind="choosing"
    :standing="`Second choice for ${turn.nameOf(choosing.who)}, ${saga.label(choosing.season)}`"
    :rows="grid.rows"
    :submit="setSecond"
    @close="choosing = undefined"
  />
</template>

<style scoped>
.hint {
  flex-basis: 100%;
  margin-top: -4px;
}
</style>
