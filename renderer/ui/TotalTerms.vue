<!-- A total's terms as a table, for where they should show without a click. -->
<script setup lang="ts">
import type { Total } from '#shared/total'
import { plain, signed } from '#shared/words'
import LookUp from './LookUp.vue'

defineProps<{ total: Total }>()
</script>

<template>
  <table class="table">
    <thead>
      <tr>
        <th colspan="2">{{ total.label }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(term, place) in total.terms" :key="place">
        <td>
          {{ term.label }} <span v-if="term.tag" class="tag">{{ term.tag }}</span><LookUp
            v-if="term.tag !== 'set by you'"
            :id="term.id"
            :words="term.label"
            :within="total.label"
          />
        </td>
        <td class="number">{{ place ? signed(term.value) : plain(term.value) }}</td>
      </tr>
      <tr>
        <th scope="row">Total</th>
        <td class="number">
          <b>{{ plain(total.value) }}</b>
        </td>
      </tr>
    </tbody>
  </table>
</template>
