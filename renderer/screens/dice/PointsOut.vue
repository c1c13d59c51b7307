<!-- The Confidence and Passion points that are out, and the ends that give them back. -->
<script setup lang="ts">
import { ref } from 'vue'
import { type Span, SPANS } from '#shared/topics/malinbois'
import { run } from '../../commands'
import { useQuery } from '../../query'
import { useSaga } from '../../stores/saga'
import TransactionDialog from '../../parts/vis/TransactionDialog.vue'

const saga = useSaga()
const { data: out } = useQuery('packs.pointsOut', () => ({ at: saga.season }))
const asking = ref<Span>()

/** How the scene ended matters only if a Passion was activated in it. */
const end = (span: Span): void => {
  if (out.value?.roused) asking.value = span
  else void run('journal.record', { event: { kind: 'spanEnds', span }, at: saga.season })
}
</script>

<template>
  <section v-if="out" class="card row" aria-label="Points out">
    <div class="who">
      <p v-for="line in out.lines" :key="line">{{ line }}</p>
      <p v-if="!out.lines.length" class="muted">No Confidence or Passion points are out.</p>
    </div>
    <button
      v-for="span in SPANS"
      :key="span"
      class="button small"
      :disabled="!out.lines.length"
      @click="end(span)"
    >
      End {{ span }}
    </button>
  </section>
  <TransactionDialog
    v-if="asking"
    :title="`End the ${asking}`"
    :event="{ kind: 'spanEnds', span: asking }"
    :fixed="['span']"
    @close="asking = undefined"
  />
</template>

<style scoped>
.card {
  padding-block: 8px;
}
.who {
  flex: 1;
  overflow-wrap: anywhere;
}
</style>
