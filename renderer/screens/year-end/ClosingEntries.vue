<!-- All that closes the year, of whatever kind, with its dice and its tick. -->
<script setup lang="ts">
import { computed } from 'vue'
import { capitalised, counted } from '#shared/words'
import TotalValue from '../../ui/TotalValue.vue'
import CountBox from '../../parts/year-end/CountBox.vue'
import ItemDie from '../../parts/year-end/ItemDie.vue'
import { kindInWords } from './kinds'
import type { Pass } from '../../parts/year-end/pass'

const { pass } = defineProps<{ pass: Pass }>()
const rows = computed(() =>
  pass.preview.items
    .filter(({ closes }) => closes)
    .map((item) => ({
      item,
      total: item.account.lines[0]?.totals[0],
      purposes: new Set(item.account.rolls.map(({ purpose }) => purpose.replace(/\..*/, ''))),
    })),
)
</script>

<template>
  <details v-if="rows.length" class="card">
    <summary>
      <b>{{ counted(rows.length, 'entry closes', 'entries close') }} the year.</b> See them all, or leave any
      off
    </summary>
    <table class="table" aria-label="Entries that close the year">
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
  </details>
</template>
