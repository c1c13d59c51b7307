import './jitless'
import './styles/index.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { watchPresses } from './presses'
import { router } from './router'

watchPresses()
createApp(App).use(createPinia()).use(router).mount('#app')
