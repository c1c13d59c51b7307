<!-- Stands in for the native file dialog in a browser. Saga files are listed only with `sagas`. -->
<script setup lang="ts">
import { ref, watch } from 'vue'
import type { Folder } from '#shared/contract/session'
import { call } from '../client'
import { useAttempt } from '../commands'
import ErrorNotice from '../ui/ErrorNotice.vue'
import { pathIn } from './paths'

defineProps<{ sagas?: boolean }>()
const emit = defineEmits<{ pick: [path: string] }>()
/** The folder or file as typed; `folder` is the last one that could be read. */
const typed = defineModel<string>({ required: true })
const folder = ref<Folder>()
const { error, attempt } = useAttempt()

const go = (path?: string): Promise<boolean> =>
  attempt(async () => {
    const before = typed.value
    folder.value = await call('files.browse', { path })
    if (typed.value === before) typed.value = folder.value.path
  })
watch(typed, () => (error.value = undefined))
void go()

const enter = (): unknown => (/\.saga$/i.test(typed.value) ? emit('pick', typed.value) : go(typed.value))
</script>

<template>
  <div class="stack tight">
    <label class="field">
      <span>{{ sagas ? 'Folder or file' : 'Folder' }}</span>
      <input v-model.trim="typed" required autocomplete="off" @keydown.enter.prevent="enter" />
    </label>
    <ErrorNotice :error />
    <ul v-if="folder" class="bare-list" :class="{ sagas }">
      <li v-if="folder.parent">
        <button type="button" class="muted" @click="go(folder.parent)">↑ Up one folder</button>
      </li>
      <li v-for="name in sagas ? folder.sagas : []" :key="name">
        <button type="button" @click="emit('pick', pathIn(folder, name))">
          <b>{{ name }}</b>
        </button>
      </li>
      <li v-for="name in folder.folders" :key="name">
        <button type="button" @click="go(pathIn(folder, name))">{{ name }}{{ folder.separator }}</button>
      </li>
    </ul>
    <p v-if="sagas && folder && !folder.sagas.length" class="muted">There is no saga in this folder.</p>
  </div>
</template>

<style scoped>
ul {
  height: 124px;
  padding: 3px;
  overflow-y: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
ul.sagas {
  height: 280px;
}
button {
  width: 100%;
  padding: 4px 8px;
  border: 0;
  border-radius: 4px;
  background: none;
  text-align: left;
  outline-offset: -2px;
}
button:hover {
  background: var(--band);
}
</style>
