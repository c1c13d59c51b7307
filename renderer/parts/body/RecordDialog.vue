<!-- The form of an event on a sheet. Those with dice or totals show their outcome before it is entered. -->
<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import type { Dice } from '#shared/dice'
import { Event } from '#shared/events'
import { fieldsOf } from '#shared/fields'
import { perform } from '../../commands'
import ErrorNotice from '../../ui/ErrorNotice.vue'
import FormDialog from '../../ui/form/FormDialog.vue'
import type { Values } from '../../ui/form/values'
import WarningList from '../../ui/WarningList.vue'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import { useMistypedDice } from '../../ui/mistyped-dice'
import type { Recording } from './recording'
import RolledTotals from './RolledTotals.vue'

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

// The handler checks what was typed, and words the refusal.
const record = (values: Values): Promise<unknown> =>
  perform('body.record', { event: values as Event, dice: dice.value, seed, at: saga.season })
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
      <RolledTotals v-model="dice" label="Outcome" :rolls="account.rolls" :totals :doubtful="mistyped" />
      <p v-if="!mistyped" role="status">
        <b>{{ account.summary }}.</b>
        <span v-if="account.rolls.length" class="muted"> Type over any die thrown at the table.</span>
      </p>
      <WarningList :warnings="account.warnings" />
    </template>
  </FormDialog>
</template>
