<!-- The dice that the seasons' activities need, such as a study of vis. -->
<script setup lang="ts">
import { computed } from 'vue'
import { PHASE } from '#shared/entry'
import { seasonName } from '#shared/season'
import { awaited } from '#shared/unthrown'
import type { YearEndItem } from '#shared/views/year-end'
import { useSaga } from '../../stores/saga'
import RollInput from '../seasons/RollInput.vue'
import { vDiceKeys } from './dice-keys'
import type { Counting } from './pass'
import RollRest from './RollRest.vue'

const { items } = defineProps<{ pass: Counting; items: readonly YearEndItem[] }>()
const saga = useSaga()
const thrown = computed(() =>
  items.filter(({ phase, account }) => phase === PHASE.activities && account.rolls.length),
)
</script>

<template>
  <section v-if="thrown.length" v-dice-keys="() => pass" class="card">
    <header class="row spread">
      <h2>The seasons’ dice</h2>
      <RollRest :pass :items="thrown" />
    </header>
    <table class="table">
      <thead>
        <tr>
          <th>Who</th>
          <th>Season</th>
          <th>Die</th>
          <th>Result</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="item in thrown" :key="item.key">
          <th scope="row">{{ item.name }}</th>
          <td>{{ seasonName(item.season, saga.opens) }}: {{ item.account.lines[0]?.title }}</td>
          <td>
            <span class="row">
              <template v-for="roll in item.account.rolls" :key="roll.purpose">
                <span v-if="roll.kind === 'botch'" class="muted">botch</span>
                <RollInput
                  :model-value="pass.draft.dice[item.key] ?? {}"
                  :roll
                  :label="`${item.name}, ${seasonName(item.season, saga.opens)}: ${roll.label}`"
                  @update:model-value="pass.setDice(item, $event)"
                />
              </template>
            </span>
          </td>
          <td v-if="awaited(item.account)" class="muted">Waiting for the die</td>
          <td v-else>{{ item.account.lines[0]?.details.join(' · ') }}</td>
        </tr>
      </tbody>
    </table>
  </section>
</template>
