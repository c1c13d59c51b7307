<!-- Chooses among the player's characters, if he has several. -->
<script setup lang="ts">
import { useTurn } from './turn'

const who = defineModel<string>({ required: true })
const turn = useTurn()
</script>

<template>
  <div v-if="turn.facts.people.length > 1" class="tabs" role="group" aria-label="Character">
    <button v-for="{ id, name } in turn.facts.people" :key="id" :aria-pressed="id === who" @click="who = id">
      {{ name }}
    </button>
  </div>
</template>
