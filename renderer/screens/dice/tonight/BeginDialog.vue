<!-- Begins tonight's story or, given it, changes its title, its place and who is in it. -->
<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import type { Args } from '#shared/contract/index'
import { fieldsOf } from '#shared/fields'
import { Occasion } from '#shared/topics/fights'
import type { Tonight } from '#shared/topics/tonight'
import { perform } from '../../../commands'
import { useSaga } from '../../../stores/saga'
import AppDialog from '../../../ui/AppDialog.vue'
import FieldsForm from '../../../ui/form/FieldsForm.vue'
import { tidied, type Values } from '../../../ui/form/values'
import PeopleTicks from '../../../parts/timeline/PeopleTicks.vue'

const { tonight } = defineProps<{ tonight: Tonight | null }>()
const emit = defineEmits<{ close: [] }>()
const saga = useSaga()
const FIELDS = fieldsOf(Occasion)
const typed = shallowRef<Values>(tonight ? Occasion.parse(tonight) : {})
const party = ref([...(tonight?.party ?? [])])

const save = (): Promise<unknown> =>
  perform('tonight.set', { ...tidied(FIELDS, typed.value), party: party.value } as Args<'tonight.set'>)
const discard = async (): Promise<void> => {
  await perform('tonight.discard', {})
  emit('close')
}
</script>

<template>
  <AppDialog
    :title="tonight ? 'Who and where' : 'Begin tonight’s story'"
    description="Rolls and fights are made in this aura until you change it."
    :action="tonight ? 'Save' : 'Begin'"
    wide
    :submit="save"
    @close="emit('close')"
  >
    <FieldsForm v-model="typed" :fields="FIELDS" :at="saga.current" />
    <PeopleTicks v-model="party" label="Who is in it" :at="saga.current" />
    <template v-if="tonight" #actions="{ attempt }">
      <button type="button" class="button danger" @click="attempt(discard)">Discard the page</button>
    </template>
  </AppDialog>
</template>
