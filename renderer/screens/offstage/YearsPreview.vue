<!-- How the saga would come out of the years. -->
<script setup lang="ts">
import { computed, ref } from 'vue'
import type { YearsPassed } from '#shared/contract/off-stage'
import { plain } from '#shared/words'
import FigureTile from '../../ui/FigureTile.vue'
import ShowMore from '../../ui/ShowMore.vue'
import WarningList from '../../ui/WarningList.vue'

const { result } = defineProps<{ result: YearsPassed }>()
const dead = computed(() => result.people.filter(({ death }) => death).map(({ name }) => name))
const warningsShown = ref(5)
const yearsShown = ref(10)
</script>

<template>
  <div class="tiles">
    <FigureTile label="Deaths" :figure="dead.length"
      >{{ dead.slice(0, 5).join(', ') }}{{ dead.length > 5 ? '…' : '' }}</FigureTile
    >
    <FigureTile label="Seasons chosen" :figure="result.chosen"
      >for magi and apprentices with no plan</FigureTile
    >
    <FigureTile label="Pawns of vis" :figure="plain(result.pawns.after)"
      >now {{ plain(result.pawns.before) }}</FigureTile
    >
    <FigureTile label="Entries" :figure="result.entries">each can be mended later</FigureTile>
  </div>
  <section v-if="result.warnings.length" class="card stack tight">
    <h2>Warnings</h2>
    <WarningList :warnings="result.warnings.slice(0, warningsShown)" />
    <ShowMore v-model="warningsShown" :of="result.warnings.length" />
  </section>
  <div class="columns">
    <div class="card flush">
      <table class="table" aria-label="How everyone comes out">
        <thead>
          <tr>
            <th>Who</th>
            <th class="number">Age</th>
            <th>What changes</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="{ id, name, title, age, death, changes } in result.people" :key="id">
            <th scope="row">
              {{ name }}
              <div class="muted small">{{ title }}</div>
            </th>
            <td class="number">{{ age }}</td>
            <td>
              <b v-if="death" class="bad">{{ death }}. </b>
              <template v-for="(change, place) in changes" :key="change"
                >{{ place ? ' · ' : ''
                }}<span :class="{ nowrap: change.length < 30 }">{{ change }}</span></template
              >
              <span v-if="!changes.length" class="muted">No score changes</span>
            </td>
          </tr>
          <tr v-if="!result.people.length">
            <td colspan="3" class="muted">Nobody is on stage, so only the date and the covenant move on.</td>
          </tr>
        </tbody>
      </table>
    </div>
    <section class="card stack tight">
      <h2>The years</h2>
      <p v-for="{ year, sentences } in result.news.slice(0, yearsShown)" :key="year">
        <b>{{ year }}.</b> {{ sentences.join(' ') }}
      </p>
      <p v-if="!result.news.length" class="muted">They pass quietly.</p>
      <ShowMore v-model="yearsShown" :of="result.news.length" />
    </section>
  </div>
</template>

<style scoped>
tbody :is(th, td) {
  vertical-align: top;
}
[scope='row'] {
  min-width: 130px;
}
.small {
  font-weight: normal;
}
</style>
