<!-- The rows that earlier imports could not read. -->
<script setup lang="ts">
import type { Source } from '#shared/contract/imports'
import { counted } from '#shared/words'
import { run } from '../../commands'
import { useQuery } from '../../query'
import WarningList from '../../ui/WarningList.vue'

defineEmits<{ mend: [source: Source] }>()
const { data: waiting } = useQuery('import.waiting', () => ({}))
</script>

<template>
  <section v-if="waiting?.length" class="card stack" aria-label="Waiting to be mended">
    <h2>Waiting to be mended</h2>
    <div v-for="{ key, name, text, causes, secret } in waiting" :key="key" class="stack tight">
      <div class="row">
        <b>{{ counted(causes.length, 'row') }} of {{ name }}</b>
        <button
          class="button small push"
          @click="
            $emit('mend', { name: `Rows of ${name.replace(/^Rows of /, '')}`, text, mends: key, secret })
          "
        >
          Mend
        </button>
        <button class="button small" @click="run('import.discard', { key })">Discard</button>
      </div>
      <WarningList :warnings="causes.slice(0, 5)" />
    </div>
  </section>
</template>
