<script setup lang="ts">
import { ref } from 'vue'
import type { VisView } from '#shared/contract/journal'
import { COVENANT, YIELD_DICE } from '#shared/covenant'
import { counted } from '#shared/words'
import SecretSelect from '../../parts/handouts/SecretSelect.vue'
import EventDialog from '../../ui/form/EventDialog.vue'

defineProps<{ sources: VisView['sources']; stores: VisView['stores'] }>()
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
      Add the places where vis is gathered, and each yields as its season closes.
    </p>
    <ul v-else class="bare-list">
      <li v-for="source in sources" :key="source.id" class="row">
        <div class="what">
          <button class="row-link" title="Change" @click="changing = source">{{ source.name }}</button>
          <p class="muted">
            {{ counted(source.pawns, 'pawn') }} of {{ source.art
            }}{{ source.die ? `, plus ${YIELD_DICE[source.die].toLowerCase()},` : '' }} each {{ source.season
            }}{{ source.form ? ` · ${source.form}` : '' }}
            {{
              source.store === COVENANT
                ? ''
                : `· to ${stores.find(({ id }) => id === source.store)?.name ?? 'a private store'}`
            }}
          </p>
        </div>
        <SecretSelect :id="source.id" what="visSource" :aria-label="`Who knows: ${source.name}`" />
      </li>
    </ul>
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

<style scoped>
li {
  padding: 7px 0;
  border-top: 1px solid var(--line);
}
.what {
  flex: 1;
}
</style>
