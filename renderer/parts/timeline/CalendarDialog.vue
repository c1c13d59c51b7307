<script setup lang="ts">
import { Calendar } from '#shared/topics/stories'
import { fieldsOf } from '#shared/fields'
import { perform } from '../../commands'
import FormDialog from '../../ui/form/FormDialog.vue'
import { useCalendar } from '../../stores/calendar'

defineEmits<{ close: [] }>()
const { settings } = useCalendar()
const fields = fieldsOf(Calendar)
</script>

<template>
  <FormDialog
    title="The calendar"
    description="How the header and the chronicle write dates, and when the Order meets"
    wide
    :fields
    :initial="settings"
    :submit="(calendar) => perform('timeline.setCalendar', { calendar })"
    @close="$emit('close')"
  />
</template>
