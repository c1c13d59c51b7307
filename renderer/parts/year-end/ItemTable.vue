<!-- Items of whatever kind, each with its dice and its tick. -->
<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '#shared/words'
import type { YearEndItem } from '#shared/views/year-end'
import TotalValue from '../../ui/TotalValue.vue'
import CountBox from './CountBox.vue'
import ItemDie from './ItemDie.vue'
import { kindInWords } from './kinds'
import type { Counting } from './pass'
import { isRecovery } from './recoveries'

const { items } = defineProps<{ pass: Counting; items: readonly YearEndItem[]; label: string }>()
const rows = computed(() =>
  items.map((item) => ({
    item,
    // A recovery's many dice have a card of their own.
    ...(!isRecovery(item) && {
      total: item.account.lines[0]?.totals[0],
      purposes: new Set(item.account.rolls.map(({ purpose }) => purpose.replace(/\..*/, ''))),
    }),
  })),
)
</script>

<template>
  <table class="table" :aria-label="label">
    <thead>
      <tr>
        <th>What</th>
        <th>Result</th>
        <th>Dice</th>
        <th class="number">Total</th>
        <th class="number">Counts</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ item, total, purposes } in rows" :key="item.key" :class="{ muted: item.skipped }">
        <th scope="row">{{ capitalised(kindInWords(item)) }}</th>
        <td>{{ item.skipped ? `${item.name}: left off this year` : item.account.summary }}</td>
        <td>
          <template v-if="!item.skipped">
            <ItemDie v-for="purpose in purposes" :key="purpose" :pass :item :purpose />
          </template>
        </td>
        <td class="number"><TotalValue v-if="total && !item.skipped" :total /></td>
        <td class="number"><CountBox :pass :item /></td>
      </tr>
    </tbody>
  </table>
</template>
