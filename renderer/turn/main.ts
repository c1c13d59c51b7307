import './turn.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { createMemoryHistory, createRouter } from 'vue-router'
import { watchPresses } from '../presses'
import { TABS } from './tabs'
import TurnApp from './TurnApp.vue'

// A page that is opened from a mail may not be allowed to change its address.
const router = createRouter({
  history: createMemoryHistory(),
  routes: [
    ...TABS.map(({ to, path = to, component }) => ({ path, component })),
    { path: '/:other(.*)', redirect: '/' },
  ],
})

watchPresses()
createApp(TurnApp).use(createPinia()).use(router).mount('#app')
