import type { Component } from 'vue'
import CharactersTab from './CharactersTab.vue'
import GoalsTab from './GoalsTab.vue'
import LibraryTab from './LibraryTab.vue'
import NewsTab from './NewsTab.vue'
import SeasonsTab from './SeasonsTab.vue'
import SendTab from './SendTab.vue'

export const TABS: { label: string; to: string; path?: string; component: Component }[] = [
  { label: 'Seasons', to: '/', component: SeasonsTab },
  { label: 'Goals', to: '/goals', component: GoalsTab },
  { label: 'Sheets', to: '/characters', path: '/characters/:id?', component: CharactersTab },
  { label: 'Library', to: '/library', component: LibraryTab },
  { label: 'News', to: '/news', component: NewsTab },
  { label: 'Send', to: '/send', component: SendTab },
]
