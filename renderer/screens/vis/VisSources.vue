<script setup lang="ts">
import { ref } from 'vue'
import type { VisView } from '#shared/contract/journal'
import EventDialog from '../../components/form/EventDialog.vue'

defineProps<{ sources: VisView['sources'] }>()
const adding = ref(false)
const changing = ref<VisView['sources'][number]>()
</script>

<template>
  <section class="card">
    <header class="row spread">
      <h2>Sources</h2>
      <button class="button small" @click="adding = true">Add a source</button>
    </header>
    <p v-if="!sources.length" class="muted">
      Add the places where vis is gathered, and each year’s end harvests them.
    </p>
    <table v-else class="table" aria-label="Sources">
      <thead>
        <tr>
          <th>Source</th>
          <th>Gathered in</th>
          <th class="number">A year</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="source in sources" :key="source.id">
          <th scope="row">
            <button class="row-link" @click="changing = source">{{ source.name }}</button>
          </th>
          <td>{{ source.season }}</td>
          <td class="number">{{ source.pawns }} {{ source.art }}</td>
        </tr>
      </tbody>
    </table>
  </section>
  <EventDialog
    v-if="adding"
    title="Add a vis source"
    action="Add"
    :event="{ kind: 'visSource' }"
    @close="adding = false"
  />
  <EventDialog
    v-if="changing"
    title="Change a vis source"
    action="Save"
    removal="Remove the source"
    :event="{ kind: 'visSource', id: changing.id, source: changing }"
    @close="changing = undefined"
  />
</template>
