<script setup lang="ts">
import { useRoute } from 'vue-router'
import { useAttempt } from '../commands'
import ErrorNotice from '../ui/ErrorNotice.vue'
import { useQuery } from '../query'
import { useSaga } from '../stores/saga'
import { useOpening } from './opening'

const saga = useSaga()
const route = useRoute()
const opening = useOpening()
const { busy, error, attempt } = useAttempt()
const { data: recent } = useQuery('files.recent', () => ({}))
const { data: samples } = useQuery('saga.samples', () => ({}))
</script>

<template>
  <main v-if="route.path === '/about'" class="stack">
    <RouterView />
    <RouterLink to="/overview">Back to the start</RouterLink>
  </main>
  <main v-else class="stack">
    <header class="stack tight">
      <img src="../icon.svg" alt="" width="56" height="56" />
      <h1>Saga Keeper</h1>
      <p class="prose muted">Plan the seasons, close the year and print the sheets of an Ars Magica saga.</p>
    </header>
    <ErrorNotice :error="saga.fault ?? error ?? saga.trouble?.message" />
    <div v-if="!saga.fault" class="ways">
      <button class="card" @click="opening.create">
        <span class="name">New saga</span>
        <span class="muted">Found a covenant, or bring in one that you already play.</span>
      </button>
      <button class="card" @click="opening.browse">
        <span class="name">Open a saga</span>
        <span class="muted">Carry on from a file on this computer.</span>
      </button>
      <button class="card" :aria-busy="busy" @click="attempt(() => opening.enter('saga.sample', {}))">
        <span class="name">Try the sample</span>
        <span class="muted">Twelve years of play, to read and to change at will.</span>
      </button>
    </div>
    <div v-if="!saga.fault && samples" class="ways small-samples" role="group" aria-label="Small samples">
      <button
        v-for="{ id, name, played } in samples"
        :key="id"
        class="card"
        @click="attempt(() => opening.enter('saga.sample', { sample: id }))"
      >
        <span class="name">{{ name }}</span>
        <span class="muted">A small sample: {{ played }}.</span>
      </button>
    </div>
    <p v-if="!saga.fault" class="muted">
      On a new computer, or is a file damaged?
      <button class="link" @click="opening.restore({})">Restore from a backup</button>
    </p>
    <p v-if="busy" class="muted" role="status">Opening the saga…</p>
    <section v-if="recent?.length" class="card">
      <h2>Recent sagas</h2>
      <ul class="bare-list">
        <li v-for="{ path, name } in recent" :key="path">
          <button class="row-link" @click="attempt(() => opening.enter('saga.open', { path }))">
            {{ name }}
          </button>
          <span class="muted small" :title="path"
            ><bdi dir="ltr">{{ path }}</bdi></span
          >
        </li>
      </ul>
    </section>
    <p class="muted small">
      A saga is one file, saved at every action. Nothing leaves this computer.
      <RouterLink to="/about">About</RouterLink>
    </p>
  </main>
</template>

<style scoped>
main {
  max-width: 780px;
  margin: auto;
  padding: 9vh 24px 32px;
}
header {
  align-items: center;
  margin-bottom: 18px;
}
h1 {
  font-size: 46px;
}
main > p {
  text-align: center;
}
.ways {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: var(--gap);
}
.ways > button {
  display: flex;
  flex-direction: column;
  gap: 4px;
  padding: 16px 18px 18px;
  text-align: left;
}
.ways > button:hover {
  border-color: var(--accent);
}
.name {
  color: var(--accent);
  font: 500 22px var(--book-face);
}
.small-samples {
  grid-template-columns: repeat(2, 1fr);
}
.small-samples > button {
  gap: 0;
  padding-block: 10px 12px;
}
.small-samples .name {
  font-size: 18px;
}
li {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  gap: 24px;
  padding: 7px 0;
  border-top: 1px solid var(--line);
}
li > span {
  /* A long path loses its start, since its end tells two copies of a saga apart. */
  direction: rtl;
  max-width: 60%;
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}
</style>
