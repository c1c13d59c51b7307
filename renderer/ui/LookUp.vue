<!-- A small mark that opens the passage behind a name, a term or a warning. -->
<script setup lang="ts">
import { inject } from 'vue'
import type { ItemKind } from '#shared/catalogue'
import { SHELF } from './shelf'

const props = defineProps<{ words: string; id?: string; kind?: ItemKind; within?: string }>()
const shelf = inject(SHELF, undefined)
</script>

<template>
  <button
    v-if="shelf"
    type="button"
    class="look-up no-print"
    title="Look this up"
    @click.stop="shelf.open({ ...props, words: words.slice(0, 500) })"
  />
</template>

<style>
.look-up {
  margin-left: 2px;
  padding: 0 4px;
  border: 0;
  background: none;
  color: var(--muted);
  font-weight: 400;
}
/* At the end of a cell it hangs out, so that it never takes a line of its own. */
td > .look-up:last-child {
  margin-right: -18px;
}
.look-up::after {
  content: '§' / '';
}
.look-up:hover {
  color: var(--accent);
}
/* In a list it would repeat down the page, so it is faint but on the row that she is at. */
@media (hover: hover) {
  :is(tr, .look-up-row):not(:hover, :focus-within) .look-up {
    opacity: 0.3;
  }
}
</style>
