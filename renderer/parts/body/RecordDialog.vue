<!-- The form of an event on a sheet. Those with dice or totals show their outcome before it is entered. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Dice, Faces } from '#shared/dice'
import { Event } from '#shared/events'
import { fieldsOf } from '#shared/fields'
import { perform } from '../../commands'
import DiceInput from '../../ui/DiceInput.vue'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import TotalValue from '../../ui/TotalValue.vue'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useMistypedDice } from '../../ui/mistyped-dice'
import type { Recording } from './recording'

const PREVIEWED: Event['kind'][] = ['recovery', 'initiation']

const { event } = defineProps<Recording>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()
const schema = Event.options.find(({ shape }) => shape.kind.value === event.kind)
const fields = schema ? fieldsOf(schema) : []
const seed = crypto.randomUUID()
const dice = shallowRef<Dice>({})
const mistyped = useMistypedDice()
const typed = shallowRef<Values>()

const { data: account, error } = useQuery('body.preview', () => {
  const whole = PREVIEWED.includes(event.kind) && Event.safeParse(typed.value).data
  return whole ? { event: whole, dice: dice.value, seed, at: saga.season } : null
})
const totals = computed(() => account.value?.lines.flatMap((line) => line.totals) ?? [])

const type = (purpose: string, faces?: Faces): void => {
  const others = Object.entries(dice.value).filter(([key]) => key !== purpose)
  dice.value = Object.fromEntries(faces ? [...others, [purpose, faces]] : others)
}

// The handler checks what was typed, and words the refusal.
const record = (values: Values): Promise<unknown> =>
  perform('body.record', { event: values as Event, dice: dice.value, seed, at: saga.season })

/** Each total has its die, in order, and perhaps botch dice after it. */
const rollsOf = (place: number): NonNullable<typeof account.value>['rolls'] => {
  const rolls = account.value?.rolls ?? []
  const purpose = rolls.filter(({ kind }) => kind !== 'botch')[place]?.purpose
  return rolls.filter((roll) => roll.purpose === purpose || roll.purpose === `${purpose}.botch`)
}
</script>

<template>
  <FormDialog
    :title
    :description="`Entered in ${saga.label(saga.season)}`"
    action="Record"
    :fields
    :initial="event"
    :at="saga.season"
    :submit="record"
    @change="typed = $event"
    @close="emit('close')"
  >
    <ErrorNotice :error />
    <template v-if="account">
      <table v-if="totals.length" class="table" aria-label="Outcome">
        <tbody>
          <tr v-for="(total, place) in totals" :key="rollsOf(place)[0]?.purpose ?? place">
            <td>{{ total.label }}</td>
            <td class="number">
              <DiceInput
                v-for="{ purpose, label, kind, faces } in rollsOf(place)"
                :key="purpose"
                :label
                :kind
                :rolled="faces"
                :model-value="dice[purpose]"
                @update:model-value="type(purpose, $event)"
              />
            </td>
            <td class="number"><TotalValue v-if="!mistyped" :total /></td>
          </tr>
        </tbody>
      </table>
      <p v-if="!mistyped" role="status">
        <b>{{ account.summary }}.</b>
        <span v-if="account.rolls.length" class="muted"> Type over any die thrown at the table.</span>
      </p>
      <WarningList :warnings="account.warnings" />
    </template>
  </FormDialog>
</template>
