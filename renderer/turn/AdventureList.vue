<!-- The adventures whose experience the player has yet to spend. -->
<script setup lang="ts">
import { shallowRef } from 'vue'
import { cellKey } from '#shared/orders'
import { placeInYear, yearOf } from '#shared/season'
import type { TurnFacts } from '#shared/views/turn'
import { call } from '../client'
import { orToast, perform } from '../commands'
import ActivityDialog from '../parts/seasons/ActivityDialog.vue'
import { type Filling, fillingOf } from '../parts/seasons/filling'
import { useSaga } from '../stores/saga'
import { useTurn } from './turn'

type Adventure = TurnFacts['adventures'][number]

const saga = useSaga()
const turn = useTurn()
const spent = (adventure: Adventure): string | undefined =>
  turn.work.orders.find((order) => cellKey(order) === cellKey(adventure))?.saw

const form = shallowRef<Filling>()
const open = async ({ who, season }: Adventure): Promise<void> => {
  const { rows } = await call('seasons.grid', { year: yearOf(season) })
  const cell = rows.find(({ id }) => id === who)?.cells[placeInYear(season)]
  if (cell && 'activity' in cell) form.value = fillingOf(who, cell)
}
</script>

<template>
  <section class="card stack tight">
    <h2>Adventure experience to spend</h2>
    <p v-for="one in turn.facts.adventures" :key="cellKey(one)" class="row spread">
      <span
        ><b>{{ turn.nameOf(one.who) }}, {{ saga.label(one.season) }}:</b> {{ spent(one) ?? one.title }}</span
      >
      <button class="button small" @click="orToast(open(one))">
        {{ spent(one) ? 'Change…' : 'Spend…' }}
      </button>
    </p>
    <ActivityDialog
      v-if="form"
      v-bind="form"
      :rows="turn.facts.people"
      :submit="(filling) => perform('seasons.fill', filling)"
      @close="form = undefined"
    />
  </section>
</template>
