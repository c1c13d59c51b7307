<!-- The page of a turn file: one player's characters, and the seasons that he plans for them. -->
<script setup lang="ts">
import { watch, watchEffect } from 'vue'
import { useRoute } from 'vue-router'
import { run } from '../commands'
import { watchQueries } from '../query'
import ToastList from '../shell/ToastList.vue'
import UnsavedDialog from '../shell/UnsavedDialog.vue'
import { useSaga } from '../stores/saga'
import ErrorNotice from '../ui/ErrorNotice.vue'
import { TABS } from './tabs'
import { useTurn } from './turn'

const saga = useSaga()
const turn = useTurn()
const route = useRoute()
watchQueries()
void saga.refresh()
watchEffect(() => saga.status && (document.title = `${turn.facts.player}’s turn – ${saga.status.name}`))
watch(
  () => route.path,
  () => scrollTo(0, 0),
)
</script>

<template>
  <template v-if="saga.status">
    <header class="top">
      <div class="row spread">
        <div class="title">
          <h1>{{ saga.status.name }}</h1>
          <p>{{ turn.facts.player }}’s turn · {{ saga.label(saga.current) }}</p>
        </div>
        <button
          class="button small"
          :disabled="!saga.status.undo"
          :title="saga.status.undo ? `Undo: ${saga.status.undo}` : undefined"
          @click="run('saga.undo', {})"
        >
          Undo
        </button>
      </div>
    </header>
    <nav aria-label="Your turn">
      <div class="tabs">
        <RouterLink v-for="{ label, to } in TABS" :key="to" :to>
          {{ label }}
          <span v-if="to === '/send' && turn.work.orders.length && !turn.work.sent" class="tag">{{
            turn.work.orders.length
          }}</span>
        </RouterLink>
      </div>
    </nav>
    <main class="stack" tabindex="-1">
      <p v-if="!turn.work.kept" class="notice">
        This browser will not keep your work once the page is closed. Send your orders before you leave.
      </p>
      <RouterView />
    </main>
  </template>
  <ErrorNotice :error="saga.fault" />
  <UnsavedDialog />
  <ToastList />
</template>

<style scoped>
.top {
  background: var(--nav);
  color: var(--nav-ink);
}
.top > div,
nav > div,
main {
  max-width: 1120px;
  margin-inline: auto;
  padding: 10px 14px;
}
.title {
  flex: 1;
  min-width: 0;
  overflow-wrap: anywhere;
}
h1 {
  font-size: 24px;
}
nav {
  position: sticky;
  z-index: 3;
  top: 0;
  border-bottom: 1px solid var(--line);
  background: var(--card);
}
nav > .tabs {
  column-gap: clamp(8px, 3.5vw, 28px);
  padding-block: 0;
}
.tabs > a {
  padding-block: 11px 9px;
}
main {
  padding-block: 14px 32px;
}
main :deep(thead th) {
  position: static;
}
main :deep(.bar) {
  bottom: 0;
}
</style>
