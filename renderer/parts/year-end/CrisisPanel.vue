<!-- A crisis, settled on the spot: how bad it is, who helps, and the roll to live. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { CrisisReport } from '#shared/entry'
import type { Total } from '#shared/total'
import { awaited } from '#shared/unthrown'
import type { YearEndItem } from '#shared/views/year-end'
import { plain } from '#shared/words'
import ChoiceNumber from './ChoiceNumber.vue'
import ItemDie from './ItemDie.vue'
import type { Choosing } from './pass'

const { pass, item, crisis } = defineProps<{ pass: Choosing; item: YearEndItem; crisis: CrisisReport }>()

/** What follows the die in a sum. */
const added = ({ terms, value }: Total): string =>
  [
    ...terms
      .slice(1)
      .map(
        (term) =>
          `${term.value < 0 ? '−' : '+'} ${term.label.replace(/^Age \d+$/, 'age')} ${Math.abs(term.value)}`,
      ),
    `= ${plain(value)}`,
  ].join(' ')

/** What the die that is waiting is for. Nothing from there on is told. */
const waitsFor = computed(() => awaited(item.account)?.purpose.split('.')[0])
/** A Longevity Ritual carries its bearer through with no help. */
const spared = computed(() => crisis.verdict.includes('Longevity'))
const doctors = computed(() => pass.doctors.filter(({ value }) => !item.people.includes(value)))
const doctor = computed({
  get: () => ({ doctor: null, ...item.input, ...pass.draft.choices[item.key] }).doctor,
  set: (id) => pass.choose(item, { doctor: id }),
})
</script>

<template>
  <p>
    Crisis roll <ItemDie :pass :item purpose="crisis" />
    <span v-if="waitsFor !== 'crisis'"
      >{{ added(crisis.total) }}: <b>{{ crisis.name }}</b></span
    >
  </p>
  <p v-if="waitsFor !== 'crisis' && crisis.cureLevel !== null && !spared">
    <template v-if="crisis.easeFactor !== null">
      Attended by
      <select v-model="doctor" :aria-label="`${item.name}’s doctor`">
        <option :value="null">Nobody</option>
        <option v-for="{ value, label, detail } in doctors" :key="value" :value>
          {{ label }}, {{ detail }}
        </option>
      </select>
      or cured by CrCo level
    </template>
    <template v-else>Only magic can help: CrCo level</template>
    <ChoiceNumber
      :pass
      :item
      input="cure"
      :label="`Creo Corpus level for ${item.name}`"
      :min="0"
      :max="500"
    />
    <span class="muted">({{ crisis.cureLevel }} is needed)</span>
  </p>
  <p v-if="crisis.doctor && waitsFor !== 'crisis'">
    Doctor <ItemDie :pass :item purpose="doctor" />
    <span v-if="waitsFor !== 'doctor'">{{ added(crisis.doctor) }}</span>
  </p>
  <p v-if="crisis.survival && (!waitsFor || waitsFor === 'survival')">
    Survival <ItemDie :pass :item purpose="survival" />
    <span>{{ waitsFor ? '' : added(crisis.survival) }} against {{ crisis.easeFactor }}</span>
  </p>
</template>
