<!-- A season as people type it. While the text is no season, its form cannot be sent. -->
<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { parseSeason, type Season } from '#shared/season'
import { useSaga } from '../stores/saga'

const season = defineModel<Season>({ required: true })
const saga = useSaga()
const input = useTemplateRef('input')
const text = ref(saga.label(season.value))

watch(text, (typed) => {
  // A year alone means its first season.
  const read = parseSeason(typed, saga.opens) ?? parseSeason(`${saga.opens} ${typed}`, saga.opens)
  input.value?.setCustomValidity(read ? '' : `Type a season and a year, such as ${saga.label(saga.current)}.`)
  if (read) season.value = read
})
</script>

<template>
  <input ref="input" v-model="text" autocomplete="off" />
</template>
