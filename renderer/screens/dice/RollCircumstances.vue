<!-- The Virtues and Flaws that count only when the GM says so, of those that could bear on the roll. -->
<script setup lang="ts">
import { computed } from 'vue'
import { Characteristic } from '#shared/character'
import type { Roller } from '#shared/contract/casting'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { asList, type Values } from '../../ui/form/values'

const { roll } = defineProps<{ roll: 'ability' | 'casting' | 'target' }>()
const [person, field] = roll === 'target' ? ['target', 'targetApplies'] : ['who', 'applies']
const values = defineModel<Values>({ required: true })
const saga = useSaga()

const words = (value: unknown): string | undefined =>
  (typeof value === 'string' && value.slice(0, 200)) || undefined
const { data: roller } = useQuery('rolls.roller', () => {
  const { characteristic, ability, die, ceremonial } = values.value
  const who = words(values.value[person])
  return who
    ? {
        who,
        at: saga.season,
        roll,
        characteristic: Characteristic.safeParse(characteristic).data,
        ability: words(ability),
        die: words(die),
        ceremonial: Boolean(ceremonial),
      }
    : null
})
const ticked = computed(() => asList(values.value[field]))
const kinds = computed(() =>
  roller.value?.ticks.length === roller.value?.circumstances.length
    ? 'Virtues and Flaws'
    : 'Virtues, Flaws and items',
)

const toggle = ({ value, name }: Roller['ticks'][number]): void => {
  const others = (roller.value?.ticks ?? []).filter(
    (one) => one.name !== name && ticked.value.includes(one.value),
  )
  const applies = [...others.map((one) => one.value), ...(ticked.value.includes(value) ? [] : [value])]
  values.value = { ...values.value, [field]: applies }
}
</script>

<template>
  <fieldset v-if="roller?.ticks.length" class="field">
    <legend>{{ roll === 'target' ? 'The target’s ' : '' }}{{ kinds }} that apply</legend>
    <label v-for="tick in roller.ticks" :key="tick.value" class="check">
      <input type="checkbox" :checked="ticked.includes(tick.value)" @change="toggle(tick)" />
      <span
        >{{ tick.name }} <span class="muted">{{ tick.when }}</span></span
      >
    </label>
  </fieldset>
</template>
