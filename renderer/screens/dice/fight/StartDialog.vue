<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { z } from 'zod'
import type { Args } from '#shared/contract/index'
import type { TonightView } from '#shared/contract/tonight'
import { fieldsOf, pick } from '#shared/fields'
import { Certamen, Occasion } from '#shared/topics/fights'
import { perform } from '../../../commands'
import { useSaga } from '../../../stores/saga'
import AppDialog from '../../../ui/AppDialog.vue'
import FieldsForm from '../../../ui/form/FieldsForm.vue'
import { tidied, type Values } from '../../../ui/form/values'
import PeopleTicks from '../../../parts/timeline/PeopleTicks.vue'

/** It starts from the place and the people of tonight's story, if one is being played. */
const { certamen, tonight } = defineProps<{ certamen: boolean; tonight?: TonightView | null }>()
const emit = defineEmits<{ close: []; started: [] }>()
const saga = useSaga()
const at = Math.min(saga.season, saga.current)

const Duellists = z.object({
  challenger: pick('person', 'Challenger'),
  defender: pick('person', 'Defender', { hint: 'Blank to paste a stat block' }).optional(),
})
const FIELDS = [...fieldsOf(Occasion), ...(certamen ? [...fieldsOf(Duellists), ...fieldsOf(Certamen)] : [])]
const typed = shallowRef<Values>({
  ...(tonight && Occasion.parse(tonight)),
  title: certamen ? 'A certamen' : 'A fight',
})
const people = ref(tonight?.people.flatMap(({ id, dead }) => (dead ? [] : id)) ?? [])

const start = async (): Promise<void> => {
  const { challenger, defender, technique, form, ...occasion } = tidied(FIELDS, typed.value)
  const whose = certamen
    ? { certamen: { technique, form }, people: [challenger, defender].filter(Boolean) }
    : { people: people.value }
  await perform('fights.start', { ...occasion, ...whose, at } as Args<'fights.start'>)
  emit('started')
}
</script>

<template>
  <AppDialog
    :title="certamen ? 'Start a certamen' : 'Start a fight'"
    :description="`In ${saga.label(at)}. You add the other side next. The sheets do not change until it ends.`"
    action="Start"
    wide
    :submit="start"
    @close="$emit('close')"
  >
    <FieldsForm v-model="typed" :fields="FIELDS" :at />
    <PeopleTicks v-if="!certamen" v-model="people" label="The troupe’s side" :at />
  </AppDialog>
</template>
