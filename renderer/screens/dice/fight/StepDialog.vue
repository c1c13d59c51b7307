<!-- A step that is nobody's turn or, with `place`, one that was played and is to be changed. -->
<script setup lang="ts">
import { shallowRef, useTemplateRef } from 'vue'
import type { FightView } from '#shared/views/fights'
import { perform } from '../../../commands'
import AppDialog from '../../../ui/AppDialog.vue'
import type { Draft } from './step-form'
import StepFields from './StepFields.vue'

const { initial, place } = defineProps<{ view: FightView; title: string; initial: Draft; place?: number }>()
const emit = defineEmits<{ close: [] }>()
const draft = shallowRef(initial)
const fields = useTemplateRef('fields')

const takeBack = async (): Promise<void> => {
  if (place !== undefined) await perform('fights.takeBack', { place })
  emit('close')
}
</script>

<template>
  <AppDialog
    :title
    :description="
      place === undefined ? undefined : 'The steps after it are played again, with the same dice.'
    "
    :action="place === undefined ? 'Record' : 'Change'"
    :submit="() => fields?.record()"
    @close="emit('close')"
  >
    <StepFields ref="fields" v-model="draft" :view :place />
    <template v-if="place !== undefined" #actions="{ attempt }">
      <button type="button" class="button danger" @click="attempt(takeBack)">Take it back</button>
    </template>
  </AppDialog>
</template>
