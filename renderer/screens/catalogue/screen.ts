import type { Screen } from '../../screen'

export default {
  routes: [
    {
      path: '/characters/catalogue',
      component: () => import('./CatalogueScreen.vue'),
      props: ({ query }) => ({ find: String(query.find ?? '') }),
    },
  ],
} satisfies Screen
