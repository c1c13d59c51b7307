<script setup lang="ts">
import { computed } from 'vue'
import type { EventOf } from '#shared/events'
import { seasonName } from '#shared/season'
import type { YearEndItem } from '#shared/views/year-end'
import { signed } from '#shared/words'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import RolledTotals from '../body/RolledTotals.vue'
import ChoiceNumber from './ChoiceNumber.vue'
import CountBox from './CountBox.vue'
import type { Counting } from './pass'
import { isWaiting } from './recoveries'

const { pass, item } = defineProps<{ pass: Counting; item: YearEndItem }>()
const saga = useSaga()
const input = computed((): Partial<EventOf<'recovery'>> => ({
  ...(item.input.kind === 'recovery' && item.input),
  ...pass.draft.choices[item.key],
}))
const line = computed(() => item.account.lines[0])

const { data: offered } = useQuery('rules.options', () => ({ from: 'medics', at: saga.current }))
const medics = computed(() => offered.value?.filter(({ value }) => value !== input.value.who))
const medic = computed({
  get: () => (input.value.alone ? '' : (input.value.medic ?? '')),
  set: (id) => pass.choose(item, { medic: id || undefined, alone: !id || undefined }),
})
const conditions = computed({
  get: () => input.value.conditions ?? false,
  set: (ticked) => pass.choose(item, { conditions: ticked }),
})
const survives = computed({
  get: () => input.value.survives ?? false,
  set: (ticked) => pass.choose(item, { survives: ticked }),
})
</script>

<template>
  <div class="patient stack tight" role="group" :aria-label="`${item.name}, ${saga.label(item.season)}`">
    <div class="row">
      <h3>{{ item.name }}</h3>
      <span class="muted"
        >{{ seasonName(item.season, saga.opens) }}{{ input.due === 'fresh' ? ', new wounds' : '' }}</span
      >
      <span v-if="item.skipped" class="muted push">Left off, and rolled with the next season</span>
      <span v-else-if="isWaiting(item)" class="muted push">Waiting for the die</span>
      <b v-else class="push" :class="{ bad: item.dies }" role="status">{{ line?.details[0] }}</b>
      <label class="row small muted counts">Counts <CountBox :pass :item /></label>
    </div>
    <template v-if="!item.skipped">
      <div class="row small">
        <label class="row">
          Tended by
          <select v-model="medic">
            <option value="">Nobody</option>
            <option v-for="{ value, label, detail } in medics" :key="value" :value>
              {{ label }} ({{ detail }})
            </option>
          </select>
        </label>
        <span class="row" title="Purification of the Festering Wounds gives 9">
          Magical aid
          <ChoiceNumber
            :pass
            :item
            input="aid"
            :label="`Magical aid for ${item.name}`"
            :min="-50"
            :max="50"
          />
          <span v-if="input.aid && pass.draft.choices[item.key]?.aid === undefined" class="muted"
            >{{ signed(input.aid) }} as before</span
          >
        </span>
        <label class="row" title="The book does not add them"
          ><input v-model="conditions" type="checkbox" /> Add Living Conditions</label
        >
        <label v-if="item.dies || survives" class="row"
          ><input v-model="survives" type="checkbox" /> Lives all the same</label
        >
      </div>
      <RolledTotals
        :model-value="pass.draft.dice[item.key] ?? {}"
        :label="`${item.name}’s Recovery rolls`"
        :rolls="item.account.rolls"
        :totals="line?.totals ?? []"
        @update:model-value="pass.setDice(item, $event)"
      />
    </template>
  </div>
</template>

<style scoped>
.patient + .patient {
  margin-top: 10px;
}
.counts {
  margin-left: 12px;
}
h3 {
  margin: 0;
  overflow-wrap: anywhere;
}
select {
  min-height: 26px;
  max-width: 300px;
  padding-block: 2px;
}
</style>
