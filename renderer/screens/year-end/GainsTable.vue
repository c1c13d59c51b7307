<script setup lang="ts">
import type { PersonsYear } from '#shared/views/year-end'
import { signed } from '#shared/words'

defineProps<{ people: readonly PersonsYear[] }>()
</script>

<template>
  <table class="table" aria-label="Gains">
    <thead>
      <tr>
        <th>Who</th>
        <th>Gained</th>
        <th class="number">xp</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="{ id, name, xp, gains } in people" :key="id">
        <th scope="row">{{ name }}</th>
        <td>
          <template v-for="(gain, place) in gains" :key="gain.subject">
            {{ place ? ' · ' : '' }}{{ gain.subject }}&nbsp;{{ signed(gain.xp) }}
            <b v-if="gain.to > gain.from" class="good nowrap">{{ gain.from }} → {{ gain.to }}</b>
          </template>
        </td>
        <td class="number">{{ xp }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
th[scope='row'] {
  width: 26%;
  overflow-wrap: anywhere;
}
tbody > tr > * {
  vertical-align: baseline;
}
</style>
