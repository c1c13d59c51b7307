<script setup lang="ts">
import { computed } from 'vue'
import { useRoute } from 'vue-router'
import type { SagaStatus } from '#shared/contract/session'
import { CONTENTS, useHelp } from '../help/help'
import { useQuery } from '../query'
import { navItems } from '../router'
import { NAV_GROUPS } from '../screen'
import { useTheme } from '../stores/theme'
import DueBadge from './DueBadge.vue'
import SagaMenu from './SagaMenu.vue'

defineProps<{ status: SagaStatus }>()
defineEmits<{ skip: [] }>()
const route = useRoute()
const theme = useTheme()

const { data: inUse } = useQuery('overview.inUse', () => ({}))
const listed = computed(() =>
  navItems.filter(({ to, whileInUse, whileOpen }) =>
    whileOpen ? route.path === to : !whileInUse || inUse.value?.includes(whileInUse),
  ),
)
const groups = computed(() =>
  NAV_GROUPS.map((name) => listed.value.filter(({ group }) => group === name)).filter(
    (items) => items.length,
  ),
)
const here = computed(() => listed.value.findLast(({ to }) => `${route.path}/`.startsWith(`${to}/`))?.to)
</script>

<template>
  <nav aria-label="Saga">
    <button class="item skip" @click="$emit('skip')">Skip to the page</button>
    <SagaMenu :status />
    <ul v-for="(items, place) in groups" :key="place" class="bare-list">
      <li v-for="{ label, to, whileInUse } in items" :key="to" :class="{ under: whileInUse }">
        <RouterLink :to class="item" :aria-current="to === here ? 'page' : undefined"
          >{{ label }}<DueBadge v-if="to === '/overview'"
        /></RouterLink>
      </li>
    </ul>
    <div class="foot small">
      <button class="item" @click="useHelp().page = CONTENTS">Help</button>
      <RouterLink to="/about" class="item">About</RouterLink>
      <button class="item" @click="theme.toggle">{{ theme.dark ? 'Light theme' : 'Dark theme' }}</button>
    </div>
  </nav>
</template>

<style scoped>
nav {
  --accent: #f0c9a0;
  display: flex;
  flex-direction: column;
  padding: 10px;
  overflow-y: auto;
  background: var(--nav);
  color: var(--nav-ink);
}
ul + ul::before {
  display: block;
  margin: 9px 10px;
  border-top: 1px solid var(--nav-line);
  content: '';
}
.item {
  display: block;
  padding: 7px 10px;
  border: 0;
  border-radius: var(--radius);
  background: none;
  color: inherit;
  text-decoration: none;
  white-space: nowrap;
}
.under .item {
  padding: 4px 10px 4px 24px;
  font-size: 0.93em;
}
.item:hover {
  background: #fff1;
}
.item[aria-current] {
  background: var(--accent-fill);
  color: #fff;
}
.skip:not(:focus) {
  position: absolute;
  top: -100px;
}
.foot {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  margin-top: auto;
  padding-top: 12px;
  color: var(--nav-muted);
}
</style>
